package org.apache.spark;

import dev.iskra.engine.interop.ScalaContainers;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import scala.Option;
import scala.collection.immutable.Seq;

/** How Scala code reaches the static members of {@link SparkContext}. */
public final class SparkContext$ {
    public static final SparkContext$ MODULE$ = new SparkContext$();

    private SparkContext$() {}

    public SparkContext getOrCreate() {
        return SparkContext.getOrCreate();
    }

    public SparkContext getOrCreate(SparkConf conf) {
        return SparkContext.getOrCreate(conf);
    }

    public Option<String> jarOfClass(Class<?> type) {
        return SparkContext.jarOfClass(type);
    }

    public Option<String> jarOfObject(Object object) {
        return SparkContext.jarOfObject(object);
    }

    public @Nullable String $lessinit$greater$default$3() {
        return null;
    }

    public Seq<String> $lessinit$greater$default$4() {
        return ScalaContainers.seq(List.of());
    }

    public scala.collection.Map<String, String> $lessinit$greater$default$5() {
        return ScalaContainers.map(Map.of());
    }
}
