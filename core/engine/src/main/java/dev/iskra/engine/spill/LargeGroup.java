package dev.iskra.engine.spill;

import static java.util.Objects.requireNonNull;

import dev.iskra.engine.Unchecked;
import dev.iskra.engine.blocks.PageSource;
import dev.iskra.engine.codec.ChangeWatch;
import dev.iskra.engine.codec.Codecs;
import dev.iskra.engine.codec.Decoder;
import dev.iskra.engine.memory.SizeEstimator;
import dev.iskra.protocol.ErrorCode;
import dev.iskra.protocol.IskraException;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.Serializable;
import java.util.AbstractCollection;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.NoSuchElementException;
import org.jspecify.annotations.Nullable;

/**
 * A group on disk, whose values are decoded at each reading. So a change to a value does not last: rather than show
 * the old value, a reading that follows such a change fails.
 */
@SuppressWarnings("serial") // Only its replacement is serialized.
final class LargeGroup extends AbstractCollection<@Nullable Object> implements Serializable, SizeEstimator.Offloaded {
    private final SpillFile file;
    private final long from;
    private final long to;
    private final long count;
    private final Codecs codecs;
    private volatile boolean changed;

    LargeGroup(SpillFile file, long from, long to, long count, Codecs codecs) {
        this.file = file;
        this.from = from;
        this.to = to;
        this.count = count;
        this.codecs = codecs;
    }

    @Override
    public int size() {
        return (int) Math.min(Integer.MAX_VALUE, count);
    }

    @Override
    public Iterator<@Nullable Object> iterator() {
        if (changed) {
            throw new IskraException(
                    ErrorCode.GROUP_TOO_LARGE,
                    "A function changed the values of a group of " + count
                            + " and then read the group again, but a group that large stays on disk, where such changes are lost.",
                    "Copy the values that you change into a collection of your own, or give the executors more memory.");
        }
        return new Reading();
    }

    /** The same values, for a reader that owns them. */
    LargeGroup unread() {
        return new LargeGroup(file, from, to, count, codecs);
    }

    private Object writeReplace() {
        Object pointer = changed ? null : KeptGroups.pointerTo(this);
        return pointer != null ? pointer : new ArrayList<@Nullable Object>(this);
    }

    private final class Reading implements Iterator<@Nullable Object> {
        private final PageSource pages = file.read(from, to);
        private final Decoder decoder = codecs.decoder();
        private final ChangeWatch watch = new ChangeWatch(codecs);
        private long left = count;

        @Override
        public boolean hasNext() {
            try {
                if (watch.hasChanged()) {
                    changed = true;
                }
            } catch (IOException e) {
                throw Unchecked.rethrow(e);
            }
            if (left == 0) {
                decoder.close();
                watch.close();
            }
            return left > 0;
        }

        @Override
        public @Nullable Object next() {
            if (!hasNext()) {
                throw new NoSuchElementException("The group has no more values");
            }
            try {
                if (!decoder.hasMore()) {
                    if (Thread.interrupted()) {
                        throw new InterruptedIOException("The task was killed");
                    }
                    decoder.seek(decoder.parse(requireNonNull(pages.next())), 0);
                }
                left--;
                return watch.start(decoder.read());
            } catch (IOException | ClassNotFoundException e) {
                throw Unchecked.rethrow(e);
            }
        }
    }
}
