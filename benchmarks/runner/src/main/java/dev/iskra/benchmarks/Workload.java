package dev.iskra.benchmarks;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;

/** A job of the benchmark jar, with the data that it reads. */
enum Workload {
    WORDCOUNT("WordCount"),
    SORT("Sort"),
    GROUP("GroupByKey"),
    JOIN("Join"),
    DISTINCT("Distinct"),
    PARSE("ParseFilterSave"),
    SMALLFILES("SmallFiles"),
    WHOLEFILES("WholeFiles"),
    DATASETS("Datasets"),
    PAGERANK("PageRank"),
    CLASSKEY("ClassKey"),
    CYRILLIC("WordCount"),
    SESSIONS("Sessions"),
    SKEWEDJOIN("SkewedJoin"),
    SMALLJOIN("SmallJoin"),
    TUPLES("DistinctTuples"),
    KMEANS("KMeans"),
    CHAIN("Chain"),
    TOP("TopN"),
    PARTITIONS("Partitions"),
    SCALAWORDCOUNT("ScalaWordCount"),
    SCALAPAGERANK("ScalaPageRank"),
    SCALACLASSKEY("ScalaClassKey");

    final String className;

    Workload(String className) {
        this.className = className;
    }

    List<Path> generateInputs(Path folder, long size) throws IOException {
        return switch (this) {
            case PAGERANK, SCALAPAGERANK -> List.of(DataSet.LINKS.generate(folder, size));
            case WORDCOUNT, SCALAWORDCOUNT, DATASETS -> List.of(DataSet.TEXT.generate(folder, size));
            case SORT -> List.of(DataSet.RECORDS.generate(folder, size));
            case CYRILLIC -> List.of(DataSet.CYRILLIC.generate(folder, size));
            case KMEANS -> List.of(DataSet.POINTS.generate(folder, size));
            case GROUP, DISTINCT, SESSIONS, CHAIN -> List.of(DataSet.VISITS.generate(folder, size));
            case JOIN, SKEWEDJOIN ->
                List.of(DataSet.ORDERS.generate(folder, size), DataSet.CUSTOMERS.generate(folder, size));
            case PARSE, SMALLJOIN, TUPLES, TOP, PARTITIONS, CLASSKEY, SCALACLASSKEY ->
                List.of(DataSet.ORDERS.generate(folder, size));
            case SMALLFILES, WHOLEFILES -> List.of(DataSet.VISITS.generateSmallFiles(folder, size));
        };
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
