package dev.iskra.engine.task;

import dev.iskra.engine.Settings;
import dev.iskra.engine.blocks.Blocks;
import dev.iskra.engine.blocks.PageSink;
import dev.iskra.engine.blocks.PageSource;
import dev.iskra.engine.codec.Codecs;
import dev.iskra.engine.codec.Decoder;
import dev.iskra.engine.files.FileStores;
import dev.iskra.engine.operator.CallSites;
import dev.iskra.engine.operator.Cursor;
import dev.iskra.engine.source.PageCursor;
import dev.iskra.protocol.BlockRef;
import dev.iskra.protocol.Payload;
import java.io.Closeable;
import java.io.IOException;
import java.io.Serializable;
import java.nio.file.Path;
import java.security.PrivilegedExceptionAction;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** All that one application owns in one process. */
public final class ApplicationRuntime implements Closeable {
    private final Settings settings;
    private final JarLoader loader;
    private final AddedFiles added;
    private final Blocks blocks;
    private final Codecs codecs;
    private final FileStores files;
    private final @Nullable HadoopIdentity identity;
    private final CallSites callSites = new CallSites();
    private final Map<Class<?>, Object> singletons = new ConcurrentHashMap<>();
    private final Map<Integer, BroadcastValue.Fetched> broadcasts = new ConcurrentHashMap<>();

    /** It owns the loader from now on, and keeps added files below {@code scratch}. */
    public ApplicationRuntime(Settings settings, JarLoader loader, Blocks blocks, Path scratch) {
        added = new AddedFiles(scratch, loader, blocks);
        this.settings = settings;
        this.loader = loader;
        this.blocks = blocks;
        identity = loader instanceof ApplicationClassLoader own ? own.identity : null;
        codecs = new Codecs(loader, settings, this::connect);
        files = new FileStores(settings, loader);
    }

    public Settings settings() {
        return settings;
    }

    public JarLoader loader() {
        return loader;
    }

    public AddedFiles added() {
        return added;
    }

    public Blocks blocks() {
        return blocks;
    }

    public Codecs codecs() {
        return codecs;
    }

    public FileStores files() {
        return files;
    }

    /** The application's one instance of a class of Spark's API in this process. */
    public <T> T singleton(Class<T> type, Function<ApplicationRuntime, T> create) {
        return type.cast(singletons.computeIfAbsent(type, unused -> create.apply(this)));
    }

    /** Writes code or an exception, into the named block if it is too large for a message. */
    public Payload writeSerialized(Serializable value, BlockRef overflow) throws IOException {
        byte[] page = codecs.serialize(value);
        if (page.length <= Payload.INLINE_LIMIT_BYTES) {
            return new Payload.Inline(List.of(page));
        }
        PageSink sink = blocks.create(overflow);
        sink.append(0, page);
        sink.finish();
        return new Payload.Stored(overflow);
    }

    public List<@Nullable Object> read(Payload payload) throws IOException, ClassNotFoundException {
        try (PageSource pages = blocks.read(payload);
                Decoder decoder = codecs.decoder()) {
            List<@Nullable Object> records = new ArrayList<>();
            PageCursor cursor = new PageCursor(pages, decoder);
            for (Object record = cursor.next(); record != Cursor.END; record = cursor.next()) {
                records.add(record);
            }
            return records;
        }
    }

    @Override
    public void close() throws IOException {
        CurrentApplication.forget(this);
        try (added;
                loader;
                HadoopIdentity own = identity) {
            files.close();
        }
    }

    /** Runs a task's work as this application's user of Hadoop. */
    <T> T asApplication(PrivilegedExceptionAction<T> work) throws Exception {
        return identity == null ? work.run() : identity.run(work);
    }

    CallSites callSites() {
        return callSites;
    }

    /** Tells the values of the broadcasts that tasks have reached so far. */
    boolean isBroadcastValue(Object object) {
        if (!broadcasts.isEmpty()) {
            for (BroadcastValue.Fetched fetched : broadcasts.values()) {
                if (fetched.is(object)) {
                    return true;
                }
            }
        }
        return false;
    }

    BroadcastValue.Fetched broadcast(int blob) {
        return broadcasts.computeIfAbsent(blob, unused -> new BroadcastValue.Fetched());
    }

    void release(int group) {
        broadcasts.remove(group);
    }

    private void connect(Object arrived) {
        if (arrived instanceof BroadcastValue<?> broadcast) {
            broadcast.connect(this);
        }
    }
}
