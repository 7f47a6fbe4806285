package dev.iskra.engine.task;

import dev.iskra.engine.Unchecked;
import dev.iskra.protocol.Command;
import java.io.IOException;
import java.io.InvalidObjectException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import org.apache.spark.SparkException;
import org.apache.spark.broadcast.Broadcast;
import org.jspecify.annotations.Nullable;

/** A broadcast. What travels in closures is only its name; each process fetches the blob once. */
public final class BroadcastValue<T extends @Nullable Object> extends Broadcast<T> {
    private static final long serialVersionUID = 1;

    private final BroadcastBlob blob;
    private transient @Nullable ApplicationRuntime runtime;
    private transient @Nullable Fetched fetched;
    private transient volatile boolean destroyed;

    /** Only the driver's instance has it. */
    private transient @Nullable Consumer<Command> scheduler;

    /** One process's copy of the value. */
    static final class Fetched {
        private volatile @Nullable List<@Nullable Object> value;

        @SuppressWarnings("ReferenceEquality")
        boolean is(Object object) {
            List<@Nullable Object> loaded = value;
            return loaded != null && loaded.get(0) == object;
        }

        private @Nullable Object get(ApplicationRuntime runtime, BroadcastBlob blob)
                throws IOException, ClassNotFoundException {
            List<@Nullable Object> loaded = value;
            if (loaded == null) {
                synchronized (this) {
                    loaded = value;
                    if (loaded == null) {
                        loaded = Collections.singletonList(blob.read(runtime));
                        value = loaded;
                    }
                }
            }
            return loaded.get(0);
        }
    }

    /** Writes the blob. On the driver, the value stays the very object that was given. */
    public BroadcastValue(long id, int blob, T value, ApplicationRuntime runtime, Consumer<Command> scheduler)
            throws IOException {
        super(id);
        this.scheduler = scheduler;
        this.blob = BroadcastBlob.write(blob, value, runtime);
        this.runtime = runtime;

        fetched = new Fetched();
        fetched.value = Collections.singletonList(value);
    }

    @Override
    @SuppressWarnings({"unchecked", "NullAway"}) // Null comes back only if null was broadcast.
    public T getValue() {
        requireIntact();
        if (runtime == null || fetched == null) {
            throw new IllegalStateException(this + " was deserialized outside its application");
        }
        try {
            return (T) fetched.get(runtime, blob);
        } catch (IOException | ClassNotFoundException e) {
            throw Unchecked.rethrow(e);
        }
    }

    /** Never needs to block: executors get the order ahead of any later task. */
    @Override
    public void doUnpersist(boolean blocking) {
        requireIntact();
        if (scheduler != null) {
            scheduler.accept(new Command.Unpersist(blob.group));
        } else if (runtime != null) {
            runtime.release(blob.group);
        }
    }

    @Override
    public void doDestroy(boolean blocking) {
        requireIntact();
        if (scheduler == null) {
            throw new IllegalStateException("Only the driver can destroy " + this);
        }
        destroyed = true;
        fetched = null;
        scheduler.accept(new Command.Release(new int[] {blob.group}, new int[0]));
    }

    private void requireIntact() {
        if (destroyed) {
            throw Unchecked.rethrow(new SparkException(usedAfterDestroy()));
        }
    }

    private String usedAfterDestroy() {
        return "Attempted to use " + this + " after it was destroyed";
    }

    private void writeObject(ObjectOutputStream target) throws IOException {
        if (destroyed) {
            throw new InvalidObjectException(usedAfterDestroy());
        }
        target.defaultWriteObject();
    }

    /** Having this hook keeps a broadcast inside a record from Kryo, which would not {@link #connect} it. */
    private void readObject(ObjectInputStream source) throws IOException, ClassNotFoundException {
        source.defaultReadObject();
    }

    void connect(ApplicationRuntime local) {
        runtime = local;
        fetched = local.broadcast(blob.group);
    }
}
