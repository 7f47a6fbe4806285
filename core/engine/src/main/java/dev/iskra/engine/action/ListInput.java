package dev.iskra.engine.action;

import static java.util.Objects.requireNonNull;

import dev.iskra.engine.blocks.RecordWriter;
import dev.iskra.engine.files.FileInfo;
import dev.iskra.engine.files.FileStores;
import dev.iskra.engine.files.InputFiles;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import scala.Tuple3;

/** Returns each input file as its path, its size and its block size. */
public final class ListInput extends Errand {
    private static final long serialVersionUID = 1;

    private final String paths;
    private final String workingFolder;

    public ListInput(String paths, String workingFolder) {
        this.paths = paths;
        this.workingFolder = workingFolder;
    }

    public static List<FileInfo> parse(List<@Nullable Object> result) {
        List<FileInfo> files = new ArrayList<>(result.size());
        for (Object record : result) {
            Tuple3<?, ?, ?> file = (Tuple3<?, ?, ?>) requireNonNull(record);
            files.add(new FileInfo((String) file._1(), false, (Long) file._2(), (Long) file._3()));
        }
        return files;
    }

    @Override
    protected void run(FileStores files, RecordWriter result) throws IOException {
        for (FileInfo file : InputFiles.list(paths, workingFolder, files)) {
            result.write(new Tuple3<>(file.path(), file.bytes(), file.blockBytes()));
        }
    }
}
