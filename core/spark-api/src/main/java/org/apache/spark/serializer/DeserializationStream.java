package org.apache.spark.serializer;

import dev.iskra.engine.Unchecked;
import java.io.Closeable;
import java.io.EOFException;
import java.util.Collections;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import scala.Tuple2;
import scala.collection.AbstractIterator;
import scala.collection.Iterator;
import scala.reflect.ClassTag;

/** Reads what a {@link SerializationStream} wrote. */
public abstract class DeserializationStream implements Closeable {
    /** Throws {@link EOFException} after the last object. */
    public abstract <T extends @Nullable Object> T readObject(ClassTag<T> tag);

    @Override
    public abstract void close();

    public <T extends @Nullable Object> T readKey(ClassTag<T> tag) {
        return readObject(tag);
    }

    public <T extends @Nullable Object> T readValue(ClassTag<T> tag) {
        return readObject(tag);
    }

    /** Closes the stream at its end. */
    public Iterator<Object> asIterator() {
        return new UntilEnd<>(() -> readObject(ClassTag.Any()));
    }

    public Iterator<Tuple2<Object, Object>> asKeyValueIterator() {
        return new UntilEnd<>(() -> new Tuple2<>(readKey(ClassTag.Any()), readValue(ClassTag.Any())));
    }

    private final class UntilEnd<T> extends AbstractIterator<T> {
        private final Callable<T> read;

        /** Null until the next object is read, and empty at the end. */
        private @Nullable List<T> ahead;

        UntilEnd(Callable<T> read) {
            this.read = read;
        }

        @Override
        public boolean hasNext() {
            return !lookAhead().isEmpty();
        }

        @Override
        public T next() {
            List<T> found = lookAhead();
            if (found.isEmpty()) {
                throw new NoSuchElementException("End of stream");
            }
            ahead = null;
            return found.get(0);
        }

        private List<T> lookAhead() {
            if (ahead == null) {
                try {
                    ahead = Collections.singletonList(read.call());
                } catch (EOFException end) {
                    ahead = List.of();
                    close();
                } catch (Exception e) {
                    throw Unchecked.rethrow(e);
                }
            }
            return ahead;
        }
    }
}
