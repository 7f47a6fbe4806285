package dev.iskra.engine.source;

import dev.iskra.engine.files.FileRange;
import dev.iskra.engine.files.FileRecords;
import dev.iskra.engine.files.FileStores;
import dev.iskra.engine.files.HadoopSettings;
import dev.iskra.engine.files.StoredFile;
import dev.iskra.engine.files.TextFormat;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import scala.Tuple2;

/** Each file as a pair of its name and either its text or a {@link StoredFile}. */
public final class WholeFileSource extends FileSource {
    private static final long serialVersionUID = 1;

    private final boolean asText;

    public WholeFileSource(FileRange[][] partitions, HadoopSettings settings, boolean asText) {
        super(partitions, settings);
        this.asText = asText;
    }

    @Override
    FileRecords open(FileRange range, TextFormat format, FileStores stores) throws IOException {
        Object content = asText ? format.readWhole(range.path, stores) : new StoredFile(range.path, stores.settings());
        Deque<Object> one = new ArrayDeque<>(List.of(new Tuple2<>(FileStores.withScheme(range.path), content)));
        return one::poll;
    }
}
