package dev.iskra.engine.codec;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.NotSerializableException;
import java.util.IdentityHashMap;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import scala.Tuple2;

/**
 * Takes snapshots, so that what an operator retains or hands to a reducing function is its own. It runs for every
 * mutable record that is folded, so it copies objects directly, and serializes only those that it must. For one thread.
 */
public final class Copier {
    private static final int MAX_SCANNED = 8;

    private final Encoder encoder;
    private final Decoder decoder;
    private final Predicate<Object> readOnly;
    private final ByteSink sink = new ByteSink();

    // The objects of the current record and their copies. Most records have few, and a scan spares them a hash.
    private final @Nullable Object[] originals = new Object[MAX_SCANNED];
    private final @Nullable Object[] copies = new Object[MAX_SCANNED];
    private int scanned;
    private boolean cloning;
    private @Nullable IdentityHashMap<Object, Object> beyondScan;

    /** {@code readOnly} tells the objects that records may point at and nobody changes, such as broadcast values. */
    public Copier(Encoder encoder, Decoder decoder, Predicate<Object> readOnly) {
        this.encoder = encoder;
        this.decoder = decoder;
        this.readOnly = readOnly;
    }

    /**
     * A value that cannot change, down to its last part, is its own snapshot. So is one that cannot be serialized,
     * which narrow steps must pass.
     */
    public @Nullable Object copy(@Nullable Object value) throws IOException, ReflectiveOperationException {
        if (value == null || Shapes.isScalar(value)) {
            return value;
        }
        scanned = 0;
        beyondScan = null;
        return copyObject(value);
    }

    /** For a zero value. What serialization leaves behind starts anew, so that no two clones share it. */
    public @Nullable Object cloneOf(@Nullable Object value) throws IOException, ReflectiveOperationException {
        cloning = true;
        try {
            return copy(value);
        } finally {
            cloning = false;
        }
    }

    boolean isCloning() {
        return cloning;
    }

    @Nullable
    Object copyPart(@Nullable Object part) throws IOException, ReflectiveOperationException {
        if (part == null || Shapes.isScalar(part)) {
            return part;
        }
        Object earlier = earlierCopyOf(part);
        if (earlier != null) {
            return earlier;
        }
        return readOnly.test(part) ? part : copyObject(part);
    }

    /** The instance around a Scala inner class is no part of the record, unless the record has led through it. */
    @Nullable
    Object copyOuter(@Nullable Object outer) throws IOException, ReflectiveOperationException {
        if (cloning || outer == null) {
            return copyPart(outer);
        }
        Object earlier = earlierCopyOf(outer);
        return earlier != null ? earlier : outer;
    }

    /** Call it before copying the parts, which may lead back to the original. */
    <T> T remember(Object original, T copy) {
        if (scanned < MAX_SCANNED) {
            originals[scanned] = original;
            return settle(scanned++, original, copy);
        }
        return settle(MAX_SCANNED, original, copy);
    }

    /**
     * For an object that may turn out to be its own snapshot. Its plan stands in for the copy, which is made only when
     * a part leads back to it or has changed. Returns its place, for {@link #blankAt} and {@link #settle}.
     */
    int expect(Object original, FieldCopy plan) {
        int place = scanned;
        remember(original, plan);
        return place;
    }

    Object blankAt(int place, Object original) {
        Object known = requireNonNull(
                place < MAX_SCANNED ? copies[place] : requireNonNull(beyondScan).get(original));
        return known instanceof FieldCopy plan ? settle(place, original, plan.blank()) : known;
    }

    <T> T settle(int place, Object original, T copy) {
        if (place < MAX_SCANNED) {
            copies[place] = copy;
        } else {
            if (beyondScan == null) {
                beyondScan = new IdentityHashMap<>();
            }
            beyondScan.put(original, copy);
        }
        return copy;
    }

    @Nullable
    Object copyBySerializing(Object value) throws IOException, ClassNotFoundException {
        try {
            encoder.write(sink, value);
        } catch (NotSerializableException e) {
            sink.size = 0;
            return value;
        }
        decoder.seek(decoder.parse(encoder.seal(sink)), 0);
        Object copy = decoder.read();
        return copy == null ? null : remember(value, copy);
    }

    @SuppressWarnings("ReferenceEquality")
    private @Nullable Object copyObject(Object value) throws IOException, ReflectiveOperationException {
        if (Shapes.isTuple2(value)) {
            Object first = ((Tuple2<?, ?>) value)._1();
            Object second = ((Tuple2<?, ?>) value)._2();
            Object firstCopy = copyPart(first);
            Object secondCopy = copyPart(second);
            return firstCopy == first && secondCopy == second ? value : new Tuple2<>(firstCopy, secondCopy);
        }
        return encoder.codecs().copyPlanOf(value.getClass()).copy(value, this);
    }

    @SuppressWarnings("ReferenceEquality")
    private @Nullable Object earlierCopyOf(Object original) {
        // The latest entry counts.
        Object latest = beyondScan == null ? null : beyondScan.get(original);
        if (latest != null) {
            return latest instanceof FieldCopy ? blankAt(MAX_SCANNED, original) : latest;
        }
        for (int i = scanned - 1; i >= 0; i--) {
            if (originals[i] == original) {
                return blankAt(i, original);
            }
        }
        return null;
    }
}
