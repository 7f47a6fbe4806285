package dev.iskra.engine.action;

import static java.util.Objects.requireNonNull;

import dev.iskra.engine.blocks.RecordWriter;
import dev.iskra.engine.files.FileInfo;
import dev.iskra.engine.files.FileStores;
import dev.iskra.engine.files.HadoopSettings;
import dev.iskra.engine.files.InputFiles;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import scala.Tuple3;

/** Returns each input file as its path, its size, its block size and its blocks' hosts. */
public final class ListInput extends Errand {
    private static final long serialVersionUID = 1;

    private final String paths;
    private final String workingFolder;
    private final HadoopSettings settings;
    private final Kind kind;

    /** Only whole files may be empty. Spark reads lines with Hadoop's old API, and the rest with the new one. */
    public enum Kind {
        LINES,
        RECORDS,
        WHOLE_FILES
    }

    public ListInput(String paths, String workingFolder, HadoopSettings settings, Kind kind) {
        this.paths = paths;
        this.workingFolder = workingFolder;
        this.settings = settings;
        this.kind = kind;
    }

    public static List<FileInfo> parse(List<@Nullable Object> result) {
        List<FileInfo> files = new ArrayList<>();
        for (Iterator<@Nullable Object> fields = result.iterator(); fields.hasNext(); ) {
            Tuple3<?, ?, ?> file = (Tuple3<?, ?, ?>) requireNonNull(fields.next());
            List<List<String>> hosts = new ArrayList<>();
            for (int blocks = (Integer) requireNonNull(fields.next()); blocks > 0; blocks--) {
                String names = (String) requireNonNull(fields.next());
                hosts.add(names.isEmpty() ? List.of() : List.of(names.split(",", -1)));
            }
            files.add(new FileInfo((String) file._1(), false, (Long) file._2(), (Long) file._3(), hosts));
        }
        return files;
    }

    @Override
    protected void run(FileStores files, RecordWriter result) throws IOException {
        FileStores stores = files.with(settings);
        for (FileInfo file : list(stores)) {
            result.write(new Tuple3<>(file.path(), file.bytes(), file.blockBytes()));
            List<List<String>> hosts = stores.of(file.path()).hostsByBlock(file);
            result.write(hosts.size());
            for (List<String> ofBlock : hosts) {
                result.write(String.join(",", ofBlock));
            }
        }
    }

    private List<FileInfo> list(FileStores stores) throws IOException {
        try {
            return kind == Kind.WHOLE_FILES
                    ? InputFiles.listAll(paths, workingFolder, stores)
                    : InputFiles.list(paths, workingFolder, stores);
        } catch (IOException e) {
            throw kind == Kind.LINES ? e : InputFiles.Missing.inNewApi(e);
        } finally {
            InputFiles.requireDatasets(paths, stores);
        }
    }
}
