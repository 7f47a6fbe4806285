package dev.iskra.scheduling;

import dev.iskra.protocol.ApplicationSpec;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The jars that no open application uses. The latest stay in the store, for the next submission of the same. */
final class IdleJars {
    private static final int KEPT = 100;

    /** Oldest first. */
    private final Set<String> hashes = new LinkedHashSet<>();

    void restore(Snapshot snapshot) {
        hashes.addAll(snapshot.idleJars());
    }

    List<String> snapshot() {
        return List.copyOf(hashes);
    }

    void opened(ApplicationSpec application) {
        application.jars().forEach(hashes::remove);
    }

    void closed(ApplicationSpec application, Collection<Application> open) {
        for (String hash : application.jars()) {
            if (open.stream().noneMatch(other -> other.spec.jars().contains(hash))) {
                hashes.add(hash);
            }
        }
    }

    /** Null while there are few. */
    @Nullable
    String takeSurplus() {
        String oldest = hashes.size() > KEPT ? hashes.iterator().next() : null;
        hashes.remove(oldest);
        return oldest;
    }
}
