package dev.iskra.engine.hadoop;

import static org.assertj.core.api.Assertions.assertThat;

import dev.iskra.engine.task.ApplicationClassLoader;
import java.lang.ref.WeakReference;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.tools.ToolProvider;
import org.apache.hadoop.io.WritableComparable;
import org.apache.hadoop.io.WritableComparator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class HadoopGlobalsTest {
    @TempDir
    Path folder;

    @Test
    void anEndedApplicationsClassesAreLetGo() throws Exception {
        Path source = Files.writeString(folder.resolve("Key.java"), """
                import org.apache.hadoop.io.*;
                public class Key extends IntWritable {
                    static {
                        WritableComparator.define(Key.class, new WritableComparator(Key.class, true) {});
                        WritableFactories.setFactory(Key.class, Key::new);
                    }
                }
                """);
        assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, "-proc:none", source.toString()))
                .isZero();
        WeakReference<ClassLoader> ended = runApplication();
        for (int tries = 0; tries < 20 && ended.get() != null; tries++) {
            System.gc();
        }
        assertThat(ended.get()).isNull();
    }

    private WeakReference<ClassLoader> runApplication() throws Exception {
        try (ApplicationClassLoader loader = ApplicationClassLoader.onAnExecutor(List.of(folder))) {
            Class<?> key = Class.forName("Key", true, loader);
            assertThat(WritableComparator.get(key.asSubclass(WritableComparable.class))
                            .newKey())
                    .isInstanceOf(key);
            return new WeakReference<>(loader);
        }
    }
}
