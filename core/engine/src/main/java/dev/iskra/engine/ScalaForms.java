package dev.iskra.engine;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import scala.Option;
import scala.collection.immutable.Seq;
import scala.jdk.javaapi.CollectionConverters;

/** Java's values as Spark's signatures want them. */
public final class ScalaForms {
    private ScalaForms() {}

    public static <T> Seq<T> seqOf(List<T> items) {
        return CollectionConverters.asScala(items).toList();
    }

    public static Seq<Object> seqOf(int[] numbers) {
        return seqOf(Arrays.stream(numbers).<Object>mapToObj(Integer::valueOf).toList());
    }

    public static <T> Option<T> optionOf(@Nullable T value) {
        return value == null ? Option.empty() : Option.apply(value);
    }
}
