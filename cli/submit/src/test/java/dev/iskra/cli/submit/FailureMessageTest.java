package dev.iskra.cli.submit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.iskra.protocol.ErrorCode;
import dev.iskra.protocol.IskraException;
import java.io.IOException;
import org.apache.spark.SparkException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FailureMessageTest {
    private static StackTraceElement frame(String module, String type) {
        return new StackTraceElement(null, module, null, type, "run", "File.java", 7);
    }

    @Test
    void showsATasksFramesDownToTheEngine() {
        Exception cause = new NumberFormatException("x");
        cause.setStackTrace(new StackTraceElement[] {
            frame("java.base", "java.lang.Integer"),
            frame(null, "shop.Parser"),
            frame(null, "shop.Job"),
            frame(null, "dev.iskra.engine.operator.MapCursor"),
            frame("java.base", "java.lang.Thread")
        });
        assertThat(FailureMessage.of(new SparkException("Task 0 failed: " + cause, cause)))
                .isEqualTo("""
                Task 0 failed: java.lang.NumberFormatException: x
                \tat java.lang.Integer.run(File.java:7)
                \tat shop.Parser.run(File.java:7)
                \tat shop.Job.run(File.java:7)""");
    }

    @Test
    void namesTheCausesThatTheMessageLacks() {
        Exception root = new IOException("disk");
        Exception cause = new IllegalStateException("wrapped", root);
        assertThat(FailureMessage.of(new SparkException("Task 0 failed: " + cause, cause)))
                .containsOnlyOnce("wrapped")
                .contains("Caused by: java.io.IOException: disk");
    }

    @Test
    void anIskraExceptionIsItsMessage() {
        assertThat(FailureMessage.of(new IskraException(ErrorCode.ACCESS_DENIED, "No.", "Ask.", new IOException("x"))))
                .isEqualTo("[ACCESS_DENIED] No. Ask.");
    }

    @Test
    void namesMissingApiAlsoInsideATasksFailure() {
        Error missing = new NoSuchMethodError("'long org.apache.spark.api.java.JavaRDD.tally(java.util.List, int)'");
        assertThat(FailureMessage.of(new SparkException("Task 0 failed", missing)))
                .startsWith(
                        "The job uses the method org.apache.spark.api.java.JavaRDD.tally(List, int), which Iskra does not have.");
        assertThat(FailureMessage.of(new NoClassDefFoundError("org/apache/spark/sql/Row")))
                .contains("Spark SQL is out of Iskra's scope");
    }

    @ParameterizedTest
    @CsvSource({
        "org/apache/spark/streaming/api/java/JavaStreamingContext,Spark Streaming is out",
        "org/apache/spark/ml/Pipeline,MLlib is out",
        "scala/collection/JavaConversions,of Scala 2.12",
        "scala/Serializable,of Scala 2.12"
    })
    void saysInOneSentenceWhatIsOutOfScope(String missing, String cause) {
        Error error = new NoClassDefFoundError(missing);
        error.setStackTrace(new StackTraceElement[0]);

        assertThat(FailureMessage.of(error))
                .contains(cause)
                .doesNotContain(". ")
                .hasLineCount(1);
    }

    @Test
    void otherLinkageErrorsAreTheJobsOwn() {
        assertThat(FailureMessage.of(new NoClassDefFoundError("scala/xml/Elem")))
                .startsWith("The job threw");
        assertThat(FailureMessage.of(new NoClassDefFoundError("shop/Parser")))
                .startsWith("The job threw java.lang.NoClassDefFoundError: shop/Parser");
        assertThat(FailureMessage.of(new NoSuchMethodError("'org.apache.spark.SparkConf shop.Parser.conf()'")))
                .startsWith("The job threw");
    }
}
