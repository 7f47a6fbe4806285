package dev.iskra.tests.jobs;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.common.cache.CacheBuilder;
import com.google.common.cache.CacheLoader;
import com.google.common.collect.ImmutableList;
import java.util.List;
import java.util.Map;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.tuple.Pair;
import org.apache.log4j.Level;
import org.apache.logging.log4j.LogManager;
import org.apache.spark.api.java.JavaSparkContext;
import org.slf4j.LoggerFactory;

/** Libraries that this jar does not hold, since Spark has them. */
public final class Libraries {
    private Libraries() {}

    record Item(@JsonProperty("item_name") String name) {}

    @Gives("[[A, B]]")
    public static Object guava(JavaSparkContext context) {
        ImmutableList<String> letters = ImmutableList.of("a", "b");
        return context.parallelize(List.of(1), 1)
                .map(n -> ImmutableList.copyOf(CacheBuilder.newBuilder()
                        .build(CacheLoader.<String, String>from(StringUtils::upperCase))
                        .getAll(letters)
                        .values()))
                .repartition(2)
                .collect();
    }

    @Gives("[(txt,A)]")
    public static Object commons(JavaSparkContext context) {
        return context.parallelize(List.of("a.txt"), 1)
                .map(name -> Pair.of(
                        FilenameUtils.getExtension(name), StringUtils.capitalize(FilenameUtils.getBaseName(name))))
                .repartition(2)
                .collect();
    }

    @Gives("[pen]")
    public static Object jackson(JavaSparkContext context) throws Exception {
        String json = new ObjectMapper().writeValueAsString(Map.of("item_name", "pen"));
        return context.parallelize(List.of(json), 1)
                .map(text -> new ObjectMapper().readValue(text, Item.class).name())
                .collect();
    }

    @Gives("[[true, true, true]]")
    public static Object loggersLogErrors(JavaSparkContext context) {
        org.apache.log4j.Logger.getLogger("akka").setLevel(Level.OFF);
        return context.parallelize(List.of(1), 1)
                .map(n -> List.of(
                        org.apache.log4j.Logger.getLogger(Libraries.class).isEnabledFor(Level.ERROR),
                        LogManager.getLogger(Libraries.class).isErrorEnabled(),
                        LoggerFactory.getLogger(Libraries.class).isErrorEnabled()))
                .collect();
    }
}
