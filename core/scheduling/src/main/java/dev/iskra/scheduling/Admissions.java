package dev.iskra.scheduling;

import dev.iskra.protocol.ApplicationSpec;
import dev.iskra.protocol.Input;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Who was let in lately, so that a late repeat of an opening or a registration revives nobody who has gone since. */
final class Admissions {
    private static final int REMEMBERED = 2000;

    /** Oldest first. */
    private final Set<String> names = new LinkedHashSet<>();

    void restore(Snapshot snapshot) {
        names.addAll(snapshot.admitted());
    }

    List<String> snapshot() {
        return List.copyOf(names);
    }

    boolean admit(ApplicationSpec application) {
        return admit(application.id());
    }

    boolean admit(Input.ExecutorJoined joined) {
        return admit(joined.executor() + "/" + joined.epoch());
    }

    private boolean admit(String name) {
        boolean first = names.add(name);
        if (names.size() > REMEMBERED) {
            names.remove(names.iterator().next());
        }
        return first;
    }
}
