package dev.iskra.engine.hadoop;

import static java.util.Objects.requireNonNull;

import dev.iskra.engine.Unchecked;
import dev.iskra.engine.action.Errand;
import dev.iskra.engine.blocks.RecordWriter;
import dev.iskra.engine.codec.Writables;
import dev.iskra.engine.files.FileStores;
import dev.iskra.engine.files.InputFiles;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.util.StringUtils;
import org.jspecify.annotations.Nullable;
import scala.Tuple3;

/** Returns each split of an input as its class, its bytes and its hosts. */
public final class ListSplits extends Errand {
    private static final long serialVersionUID = 1;
    static final String INPUT = "mapreduce.input.fileinputformat.inputdir";

    private final HadoopInput input;
    private final @Nullable String paths;
    private final String workingFolder;

    /** {@code paths} is null if the configuration says what to read. */
    public ListSplits(HadoopInput input, @Nullable String paths, String workingFolder) {
        this.input = input;
        this.paths = paths;
        this.workingFolder = workingFolder;
    }

    /** The source for what the errand returned. */
    public HadoopSource parse(List<@Nullable Object> result) {
        String patterns = (String) result.get(0);
        List<HadoopSource.Part> parts = new ArrayList<>();
        for (Object record : result.subList(1, result.size())) {
            Tuple3<?, ?, ?> split = (Tuple3<?, ?, ?>) requireNonNull(record);
            String hosts = (String) split._3();
            parts.add(new HadoopSource.Part(
                    ((String) split._1()).intern(),
                    (byte[]) split._2(),
                    hosts.isEmpty() ? List.of() : List.of(hosts.split(",", -1))));
        }
        return new HadoopSource(
                input,
                patterns == null ? input.settings : input.settings.with(INPUT, patterns),
                parts.toArray(new HadoopSource.Part[0]));
    }

    @Override
    protected void run(FileStores files, RecordWriter result) throws IOException {
        FileStores stores = files.with(input.settings);
        JobConf configuration = stores.hadoop().newConfiguration(input.settings);
        String patterns = paths == null
                ? null
                : InputFiles.asPatterns(paths, workingFolder, stores).stream()
                        .map(StringUtils::escapeString)
                        .collect(Collectors.joining(","));
        if (patterns != null) {
            configuration.set(INPUT, patterns);
        }
        result.write(patterns);
        try {
            for (HadoopInput.Split split : input.splits(configuration)) {
                // Spark drops every split of no length, but a table's region may have rows all the same.
                if (split.bytes() > 0 || HadoopInput.asFileSplit(split.split()) == null) {
                    result.write(new Tuple3<>(
                            split.split().getClass().getName(),
                            Writables.toBytes(split.split()),
                            String.join(",", HadoopFiles.realHosts(split.hosts()))));
                }
            }
        } catch (InterruptedException e) {
            throw Unchecked.rethrow(e);
        } finally {
            if (paths != null) {
                InputFiles.requireDatasets(paths, stores);
            }
        }
    }
}
