package dev.iskra.driver;

import dev.iskra.engine.Unchecked;
import dev.iskra.engine.action.ListInput;
import dev.iskra.engine.codec.Encoder;
import dev.iskra.engine.files.FileInfo;
import dev.iskra.engine.files.FileRange;
import dev.iskra.engine.files.Splits;
import dev.iskra.engine.files.TextFormat;
import dev.iskra.engine.lineage.Lineage;
import dev.iskra.engine.lineage.Node;
import dev.iskra.engine.operator.Source;
import dev.iskra.engine.source.SliceSource;
import dev.iskra.engine.source.TextSource;
import dev.iskra.engine.task.ApplicationRuntime;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.spark.SparkException;
import org.jspecify.annotations.Nullable;

/** Makes the RDDs that have no parent. */
public final class Sources {
    private final Lineage lineage;
    private final JobRunner runner;
    private final Holdings holdings;
    private final ApplicationRuntime runtime;

    Sources(Lineage lineage, JobRunner runner, Holdings holdings, ApplicationRuntime runtime) {
        this.lineage = lineage;
        this.runner = runner;
        this.holdings = holdings;
        this.runtime = runtime;
    }

    public Node parallelize(List<?> list, int slices) {
        if (slices < 1) {
            throw new IllegalArgumentException("Positive number of partitions required, not " + slices);
        }
        @Nullable Object[] records = list.toArray();
        return lineage.source(() -> {
            int blob = holdings.newBlob();
            try (Encoder encoder = runtime.codecs().encoder()) {
                SliceSource source = SliceSource.of(records, slices, encoder, runtime.blocks(), blob);
                if (source.usesBlob()) {
                    holdings.trackGroup(source, blob);
                }
                return source;
            } catch (IOException e) {
                throw Unchecked.rethrow(new SparkException("Cannot send the parallelized records to tasks: " + e, e));
            }
        });
    }

    public Node empty() {
        return lineage.source(() -> new TextSource(new FileRange[0][]));
    }

    /** Lists the files when the RDD's partitions are first needed. */
    public Node textFile(String paths, int minPartitions) {
        TextFormat format = TextFormat.of(runtime.settings());
        return lineage.source(() -> new TextSource(Splits.perBlock(list(paths), minPartitions, format)));
    }

    /** Lists the files at once, and packs small ones together. */
    public Node packedTextFiles(List<String> paths, int parallelism) {
        List<FileInfo> files = new ArrayList<>();
        for (String path : paths) {
            files.addAll(list(path));
        }
        Source source = new TextSource(Splits.packed(files, parallelism, TextFormat.of(runtime.settings())));
        return lineage.source(() -> source);
    }

    private List<FileInfo> list(String paths) {
        return ListInput.parse(runner.run(new ListInput(paths, System.getProperty("user.dir")), "list input"));
    }
}
