package dev.iskra.driver;

import static java.util.Objects.requireNonNull;

import dev.iskra.engine.action.Errand;
import dev.iskra.engine.action.ListInput;
import dev.iskra.engine.action.ListInput.Kind;
import dev.iskra.engine.datasets.DatasetAddress;
import dev.iskra.engine.files.FileInfo;
import dev.iskra.engine.files.FileStores;
import dev.iskra.engine.files.HadoopSettings;
import dev.iskra.engine.files.InputFiles;
import dev.iskra.engine.files.Splits;
import dev.iskra.engine.files.TextFormat;
import dev.iskra.engine.hadoop.HadoopInput;
import dev.iskra.engine.hadoop.HadoopSource;
import dev.iskra.engine.hadoop.ListSplits;
import dev.iskra.engine.lineage.Lineage;
import dev.iskra.engine.lineage.Node;
import dev.iskra.engine.operator.Source;
import dev.iskra.engine.source.FixedRecordSource;
import dev.iskra.engine.source.TextSource;
import dev.iskra.engine.source.WholeFileSource;
import dev.iskra.engine.task.ApplicationRuntime;
import dev.iskra.protocol.ErrorCode;
import dev.iskra.protocol.IskraException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Makes the RDDs that read files and Hadoop's formats. Each is listed when its partitions are first needed, but gets its datasets' versions at once. */
public final class FileSources {
    private final Lineage lineage;
    private final JobRunner runner;
    private final ApplicationRuntime runtime;
    private final HadoopSetup hadoop;
    private final Datasets datasets;

    /** An RDD of pairs, and one with the same partitions that holds the split of each. */
    public record WithSplits(Node pairs, Supplier<Node> splits) {}

    private interface Planning {
        Source of(List<FileInfo> files, FileStores stores);
    }

    FileSources(Lineage lineage, JobRunner runner, ApplicationRuntime runtime, HadoopSetup hadoop, Datasets datasets) {
        this.datasets = datasets;
        this.lineage = lineage;
        this.runner = runner;
        this.runtime = runtime;
        this.hadoop = hadoop;
    }

    public Node textFile(String paths, int minPartitions) {
        return source(
                paths,
                Kind.LINES,
                (files, stores) -> new TextSource(
                        Splits.perBlock(files, minPartitions, format(stores), stores), stores.settings()));
    }

    /** Lists the files at once, and packs small ones together. */
    public Node packedTextFiles(List<String> paths, int parallelism) {
        FileStores stores = hadoop.files();
        List<FileInfo> files = new ArrayList<>();
        for (String path : datasets.pin(paths)) {
            files.addAll(list(path, stores, Kind.LINES));
        }
        Source source = new TextSource(Splits.packed(files, parallelism, format(stores), stores), stores.settings());
        return lineage.source(() -> source);
    }

    public Node wholeTextFiles(String paths, int minPartitions) {
        return source(
                paths,
                Kind.WHOLE_FILES,
                (files, stores) ->
                        new WholeFileSource(Splits.ofWholeTexts(files, minPartitions), stores.settings(), true));
    }

    /** Pairs of a name and a {@code StoredFile}. */
    public Node binaryFiles(String paths, int parallelism) {
        return source(
                paths,
                Kind.WHOLE_FILES,
                (files, stores) ->
                        new WholeFileSource(Splits.ofWholeFiles(files, parallelism), stores.settings(), false));
    }

    public Node binaryRecords(String paths, int length) {
        return binaryRecords(paths, length, hadoop.snapshot());
    }

    public Node binaryRecords(String paths, int length, HadoopSettings settings) {
        if (length < 1) {
            throw new IllegalArgumentException("A record needs a positive length, not " + length);
        }
        return source(
                paths,
                settings,
                Kind.RECORDS,
                (files, stores) ->
                        new FixedRecordSource(Splits.ofFixedRecords(files, length, stores), stores.settings(), length));
    }

    /** {@code given} is null if the configuration says what to read. */
    public WithSplits hadoop(HadoopInput input, @Nullable String given) {
        String configured = input.configuredPaths();
        String named = given == null && DatasetAddress.isAmong(configured) ? configured : given;
        String paths = named == null ? null : datasets.pin(named);
        ListSplits listing = new ListSplits(input, paths, HadoopSetup.workingFolder());
        AtomicReference<@Nullable HadoopSource> listed = new AtomicReference<>();
        Node pairs = lineage.source(() -> {
            HadoopSource source = listing.parse(run(listing, paths == null ? "" : paths, hadoop.files()));
            listed.set(source);
            return source;
        });
        return new WithSplits(
                pairs,
                () -> lineage.source(() -> {
                    pairs.partitionCount(); // Lists the input, unless that has been done.
                    return requireNonNull(listed.get()).splits();
                }));
    }

    private Node source(String paths, Kind kind, Planning planning) {
        return source(paths, hadoop.snapshot(), kind, planning);
    }

    /** As on Spark, the RDD keeps the settings of its making, yet may be given those that it lacked until its listing. */
    private Node source(String given, HadoopSettings atFirst, Kind kind, Planning planning) {
        String paths = datasets.pin(given);
        return lineage.source(() -> {
            FileStores stores = runtime.files().with(atFirst.over(hadoop.snapshot()));
            return planning.of(list(paths, stores, kind), stores);
        });
    }

    private TextFormat format(FileStores stores) {
        return TextFormat.of(runtime.settings(), stores.settings());
    }

    private List<FileInfo> list(String paths, FileStores stores, Kind kind) {
        return ListInput.parse(
                run(new ListInput(paths, HadoopSetup.workingFolder(), stores.settings(), kind), paths, stores));
    }

    private List<@Nullable Object> run(Errand listing, String paths, FileStores stores) {
        try {
            return runner.run(listing, "list input");
        } catch (Exception e) {
            if (e.getClass().getSimpleName().equals("InvalidInputException") && isOnlyHere(paths, stores)) {
                throw new IskraException(
                        ErrorCode.UNREADABLE_INPUT,
                        "The driver sees " + paths + ", but an executor does not.",
                        "Put it on a file system that all executors see, or send a small file with --files.",
                        e);
            }
            throw e;
        }
    }

    private static boolean isOnlyHere(String paths, FileStores stores) {
        try {
            return !paths.isEmpty()
                    && FileStores.isLocal(stores.qualify(paths, HadoopSetup.workingFolder()))
                    && !paths.replace("file:", "").contains(":/")
                    && InputFiles.listAll(paths, HadoopSetup.workingFolder(), stores).stream()
                            .anyMatch(file ->
                                    !file.name().startsWith("_") && !file.name().startsWith("."));
        } catch (IOException e) {
            return false;
        }
    }
}
