package dev.iskra.benchmarks;

import java.util.List;

/** A job of the benchmark jar, with the data that it reads. */
enum Workload {
    WORDCOUNT("word count", "WordCount"),
    SORT("sort", "Sort"),
    GROUP("groupByKey", "GroupByKey"),
    JOIN("join", "Join");

    final String title;
    final String className;

    Workload(String title, String className) {
        this.title = title;
        this.className = className;
    }

    List<DataSet> inputs() {
        return switch (this) {
            case WORDCOUNT -> List.of(DataSet.TEXT);
            case SORT -> List.of(DataSet.RECORDS);
            case GROUP -> List.of(DataSet.VISITS);
            case JOIN -> List.of(DataSet.ORDERS, DataSet.CUSTOMERS);
        };
    }
}
