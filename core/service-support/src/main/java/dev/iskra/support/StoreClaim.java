package dev.iskra.support;

import dev.iskra.protocol.Format;
import dev.iskra.protocol.IskraException;
import dev.iskra.support.settings.Setting;
import java.io.IOException;
import java.util.List;

/** Marks a durable store as one platform's. Two that shared it would each sweep the other's files as leftovers. */
final class StoreClaim {
    private static final String FOLDER = "platform";

    private StoreClaim() {}

    /** It always writes, so that a store which takes no writes stops the start. */
    static DurableStore open(String location, String prefix) {
        DurableStore store;
        List<String> owners;
        try {
            store = new DurableStore(location);
            store.format().checkOrMark();
            owners = store.list(FOLDER);
            if (owners.isEmpty() || owners.contains(prefix)) {
                store.put(FOLDER + "/" + prefix, empty -> {});
                return store;
            }
        } catch (IOException | RuntimeException e) {
            if (e instanceof IskraException refusal && Format.isRefusal(refusal)) {
                throw refusal;
            }
            throw Setting.STORE.wrong("is " + location + ", which cannot be written (" + e + ")", e);
        }
        throw Setting.STORE.wrong(
                "is " + location + ", whose folder " + FOLDER
                        + " says that it belongs to the platform with the iskra.kafka.prefix " + owners.get(0),
                null);
    }
}
