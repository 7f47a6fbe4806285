package dev.iskra.engine.shuffle;

import static java.util.Objects.requireNonNull;

import dev.iskra.engine.codec.ByteSink;
import dev.iskra.engine.codec.Decoder;
import dev.iskra.engine.codec.Encoder;
import dev.iskra.engine.codec.Page;
import dev.iskra.engine.keys.Keys;
import dev.iskra.protocol.ErrorCode;
import dev.iskra.protocol.IskraException;
import java.io.IOException;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Finds key classes whose hash depends on the JVM or on the copy, and which would therefore split their groups. A
 * reducer sees that for a key that came to the wrong place, but not for one that each executor sent to itself; so a
 * map task on each executor also shows every reader its first few distinct keys with their hashes.
 */
public final class KeyProbe {
    private static final int KEYS = 32;
    private static final int MAX_BYTES = 4096;

    private final Encoder encoder;
    private final ByteSink sink = new ByteSink();
    private final Set<Integer> hashes = new HashSet<>();
    private boolean wantsMore;

    public KeyProbe(Encoder encoder, boolean enabled) {
        this.encoder = encoder;
        wantsMore = enabled;
    }

    boolean wantsMore() {
        return wantsMore;
    }

    void offer(@Nullable Object key) throws IOException {
        if (key == null || key instanceof String || key instanceof Integer || key instanceof Long) {
            return;
        }
        int hash = Keys.hash(key);
        if (hashes.add(hash)) {
            encoder.write(sink, key);
            encoder.write(sink, hash);
            wantsMore = hashes.size() < KEYS && sink.size() < MAX_BYTES / 2;
        }
    }

    byte[] finish() {
        return sink.size() == 0 || sink.size() > MAX_BYTES ? new byte[0] : encoder.seal(sink);
    }

    public static void check(byte[] probe, Decoder decoder, int hashPartitions)
            throws IOException, ClassNotFoundException {
        if (probe.length == 0) {
            return;
        }
        Page page = decoder.parse(probe);
        for (decoder.seek(page, 0); decoder.hasMore(); ) {
            int start = decoder.position();
            Object key = decoder.read();
            decoder.seek(page, start);
            int hash = Keys.hash(key);
            checkCopy(key, decoder.read());
            int writersHash = (Integer) requireNonNull(decoder.read());
            // This key may have landed right by luck; the next of its class need not.
            if (hashPartitions > 1 && hash != writersHash) {
                throw unstable(key);
            }
        }
    }

    static void checkCopy(@Nullable Object key, @Nullable Object copy) {
        if (Keys.hash(key) != Keys.hash(copy)) {
            throw unstable(key);
        }
    }

    static void checkPlacement(@Nullable Object key, int hash, int hashPartitions, int partition) {
        if (hashPartitions > 0 && Keys.partitionOf(hash, hashPartitions) != partition) {
            throw unstable(key);
        }
    }

    private static IskraException unstable(@Nullable Object key) {
        return new IskraException(
                ErrorCode.UNSTABLE_KEY_HASH,
                "Keys of " + Keys.describe(key)
                        + " have a hashCode that differs between copies or between JVMs, so equal"
                        + " keys would not meet.",
                "Define equals and hashCode on the key's content; for an enum field hash its name(), for an array its"
                        + " elements.");
    }
}
