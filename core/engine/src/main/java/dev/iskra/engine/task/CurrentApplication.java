package dev.iskra.engine.task;

import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** Finds the application behind Spark's static calls. A driver's JVM has one, and an executor has many. */
public final class CurrentApplication {
    private static final AtomicReference<@Nullable ApplicationRuntime> DRIVEN = new AtomicReference<>();
    private static final Map<ClassLoader, ApplicationRuntime> HOSTED = new ConcurrentHashMap<>();

    private static volatile String executor = "driver";

    private CurrentApplication() {}

    /** Makes it the application of the whole JVM, until it is closed. */
    public static void drive(ApplicationRuntime runtime) {
        DRIVEN.set(runtime);
    }

    /** Makes it the application of all code from its class loader, until it is closed. */
    public static void host(ApplicationRuntime runtime) {
        HOSTED.put(runtime.loader(), runtime);
    }

    public static void becomeExecutor(String id) {
        executor = id;
    }

    /** The name of this process: an executor's id, or "driver". */
    public static String process() {
        return executor;
    }

    public static @Nullable ApplicationRuntime find() {
        if (HOSTED.isEmpty()) {
            return DRIVEN.get();
        }
        ApplicationRuntime found = ownerOf(Thread.currentThread().getContextClassLoader());
        // A thread of the JDK's common pool belongs to nobody, but the code that it runs does.
        return found != null
                ? found
                : StackWalker.getInstance(StackWalker.Option.RETAIN_CLASS_REFERENCE)
                        .walk(frames -> frames.map(frame ->
                                        ownerOf(frame.getDeclaringClass().getClassLoader()))
                                .filter(Objects::nonNull)
                                .findFirst())
                        .orElse(null);
    }

    /** Connects a handle that the job itself has deserialized, such as a broadcast. */
    public static void connect(Object arrived) {
        ApplicationRuntime runtime = arrived instanceof BroadcastValue<?> ? find() : null;
        if (runtime != null) {
            ((BroadcastValue<?>) arrived).connect(runtime);
        }
    }

    static void forget(ApplicationRuntime runtime) {
        DRIVEN.compareAndSet(runtime, null);
        HOSTED.remove(runtime.loader(), runtime);
    }

    private static @Nullable ApplicationRuntime ownerOf(@Nullable ClassLoader loader) {
        for (ClassLoader each = loader; each != null; each = each.getParent()) {
            ApplicationRuntime runtime = HOSTED.get(each);
            if (runtime != null) {
                return runtime;
            }
        }
        return null;
    }
}
