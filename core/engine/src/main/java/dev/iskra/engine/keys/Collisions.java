package dev.iskra.engine.keys;

import dev.iskra.engine.Unchecked;
import dev.iskra.engine.codec.ByteSink;
import dev.iskra.engine.codec.Codecs;
import dev.iskra.engine.codec.Decoder;
import dev.iskra.engine.codec.Encoder;
import dev.iskra.protocol.ErrorCode;
import dev.iskra.protocol.IskraException;
import java.io.IOException;
import java.io.NotSerializableException;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Hears of keys that have one hash and yet differ. That is how a group splits when its key does not equal its own
 * copy, so such a key is refused here, where a job whose groups are whole pays nothing. For one thread.
 */
public final class Collisions {
    // A poor hash collides all the time, and each check serializes.
    private static final int FIRST_CHECKED = 64;
    private static final int THEN_EVERY = 1024;

    private final Codecs codecs;
    private long count;

    public Collisions(Codecs codecs) {
        this.codecs = codecs;
    }

    /** {@link Keys#equal}, for keys of one hash. */
    public boolean areEqual(@Nullable Object key, @Nullable Object other) {
        if (Keys.equal(key, other)) {
            return true;
        }
        if (key != null && !(key instanceof String) && (count++ < FIRST_CHECKED || count % THEN_EVERY == 0)) {
            check(key);
        }
        return false;
    }

    private void check(Object key) {
        if (!equalsItsCopy(key) && !holdsNaN(key)) {
            throw new IskraException(
                    ErrorCode.UNSTABLE_KEY_HASH,
                    "A key of " + Keys.describe(key) + " does not equal its own copy, so equal keys would not meet.",
                    "Define equals on the key's content. In Scala, declare its class at the top level or in an object,"
                            + " since one inside a class or trait also compares the instance around it.");
        }
    }

    private boolean equalsItsCopy(Object key) {
        try (Encoder encoder = codecs.encoder();
                Decoder decoder = codecs.decoder()) {
            ByteSink sink = new ByteSink();
            encoder.write(sink, key);
            decoder.seek(decoder.parse(encoder.seal(sink)), 0);
            return Keys.equal(key, decoder.read());
        } catch (NotSerializableException e) {
            return true; // It is never copied.
        } catch (IOException | ClassNotFoundException e) {
            throw Unchecked.rethrow(e);
        }
    }

    /** An {@code equals} that compares numbers with {@code ==} says that such keys differ, and so they do. */
    private static boolean holdsNaN(Object key) {
        Set<Object> seen = Collections.newSetFromMap(new IdentityHashMap<>());
        Deque<Object> waiting = new ArrayDeque<>(List.of(key));
        while (!waiting.isEmpty()) {
            Object next = waiting.remove();
            if ((next instanceof Double number && number.isNaN()) || (next instanceof Float small && small.isNaN())) {
                return true;
            }
            if (seen.add(next)) {
                partsOf(next).stream().filter(Objects::nonNull).forEach(waiting::add);
            }
        }
        return false;
    }

    private static Collection<?> partsOf(Object value) {
        if (value instanceof Collection<?> elements) {
            return elements;
        }
        List<@Nullable Object> parts = new ArrayList<>();
        for (int i = 0; value.getClass().isArray() && i < Array.getLength(value); i++) {
            parts.add(Array.get(value, i));
        }
        for (Class<?> level = value.getClass();
                level != null && !level.getName().startsWith("java.");
                level = level.getSuperclass()) {
            for (Field field : level.getDeclaredFields()) {
                boolean isContent = (field.getModifiers() & (Modifier.STATIC | Modifier.TRANSIENT)) == 0
                        && !field.getName().equals("$outer");
                try {
                    parts.add(isContent && field.trySetAccessible() ? field.get(value) : null);
                } catch (IllegalAccessException e) {
                    throw new IllegalStateException(e);
                }
            }
        }
        return parts;
    }
}
