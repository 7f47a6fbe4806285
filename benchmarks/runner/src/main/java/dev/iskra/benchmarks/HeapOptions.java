package dev.iskra.benchmarks;

import java.io.IOException;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The heap and collector options of Iskra's JVMs. They are read from a running job, and Spark gets the same. */
record HeapOptions(List<String> driver, List<String> executor) {
    private static final Pattern OF_THE_HEAP = Pattern.compile(
            "-Xm[sn].*|-XX:\\S*?(GC|Heap|New|Young|Survivor|Tenuring|SizePolicy|TLAB|Pages|PreTouch|ProcessorCount).*");
    // Spark always gets ParallelGC, and its maximum heap from its own settings.
    private static final Pattern SET_APART = Pattern.compile("-XX:(\\+Use\\w+GC|MaxHeapSize=.*)");

    static HeapOptions of(Contender iskra) throws IOException, InterruptedException {
        String report = iskra.run("JvmOptions", List.of()).output();
        return new HeapOptions(select(report, "driver "), select(report, "task "));
    }

    private static List<String> select(String report, String prefix) {
        Stream<String> options = report.lines()
                .filter(line -> line.startsWith(prefix))
                .map(line -> line.substring(prefix.length()))
                .filter(OF_THE_HEAP.asMatchPredicate())
                .filter(SET_APART.asMatchPredicate().negate());
        return Stream.concat(Stream.of("-XX:+UseParallelGC"), options).toList();
    }
}
