package dev.iskra.driver;

import dev.iskra.engine.Unchecked;
import dev.iskra.engine.codec.Encoder;
import dev.iskra.engine.files.FileRange;
import dev.iskra.engine.files.HadoopSettings;
import dev.iskra.engine.lineage.Lineage;
import dev.iskra.engine.lineage.Node;
import dev.iskra.engine.operator.Source;
import dev.iskra.engine.source.PlacedSource;
import dev.iskra.engine.source.SliceSource;
import dev.iskra.engine.source.TextSource;
import dev.iskra.engine.task.ApplicationRuntime;
import java.io.IOException;
import java.util.List;
import java.util.function.IntFunction;
import org.apache.spark.SparkException;
import org.jspecify.annotations.Nullable;

/** Makes the RDDs whose records come from the driver. */
public final class Sources {
    private final Lineage lineage;

    private final Holdings holdings;
    private final ApplicationRuntime runtime;

    Sources(Lineage lineage, Holdings holdings, ApplicationRuntime runtime) {
        this.lineage = lineage;

        this.holdings = holdings;
        this.runtime = runtime;
    }

    public Node parallelize(List<?> list, int slices) {
        if (slices < 1) {
            throw new IllegalArgumentException("Positive number of partitions required, not " + slices);
        }
        @Nullable Object[] records = list.toArray();
        return lineage.source(() -> sliced(records, slices));
    }

    /** A partition for each record, which prefers the given machines. */
    public Node placed(List<?> list, IntFunction<List<String>> hosts) {
        @Nullable Object[] records = list.toArray();
        return records.length == 0
                ? empty()
                : lineage.source(() -> new PlacedSource(sliced(records, records.length), hosts));
    }

    public Node empty() {
        return lineage.source(() -> new TextSource(new FileRange[0][], HadoopSettings.NONE));
    }

    private Source sliced(@Nullable Object[] records, int slices) {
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
    }
}
