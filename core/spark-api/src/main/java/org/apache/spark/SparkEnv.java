package org.apache.spark;

import dev.iskra.engine.task.ApplicationRuntime;
import dev.iskra.engine.task.CurrentApplication;
import org.apache.spark.serializer.JavaSerializer;
import org.apache.spark.serializer.KryoSerializer;
import org.apache.spark.serializer.Serializer;
import org.jspecify.annotations.Nullable;

/** An application as one process sees it. */
public class SparkEnv {
    private final SparkConf conf = new SparkConf(false);

    private final Serializer serializer;
    private final Serializer closureSerializer;

    private SparkEnv(ApplicationRuntime runtime) {
        runtime.settings().asMap().forEach(conf::set);

        closureSerializer = new JavaSerializer(conf).setDefaultClassLoader(runtime.loader());
        serializer = runtime.settings().get("spark.serializer", "").endsWith("KryoSerializer")
                ? new KryoSerializer(conf).setDefaultClassLoader(runtime.loader())
                : closureSerializer;
    }

    /** Null if the calling code belongs to no running application. */
    public static @Nullable SparkEnv get() {
        ApplicationRuntime runtime = CurrentApplication.find();
        return runtime == null ? null : of(runtime);
    }

    static SparkEnv of(ApplicationRuntime runtime) {
        return runtime.singleton(SparkEnv.class, SparkEnv::new);
    }

    public SparkConf conf() {
        return conf;
    }

    /** "driver" in the driver's JVM, where local tasks run too. */
    public String executorId() {
        return CurrentApplication.process();
    }

    public Serializer serializer() {
        return serializer;
    }

    public Serializer closureSerializer() {
        return closureSerializer;
    }
}
