package dev.iskra.engine.action;

import dev.iskra.engine.blocks.RecordWriter;
import dev.iskra.engine.files.FileStores;
import dev.iskra.engine.files.OutputFolder;
import java.io.IOException;

/** Begins or ends a save. */
public final class OutputStep extends Errand {
    private static final long serialVersionUID = 1;

    private enum Kind {
        PREPARE,
        COMMIT,
        ABORT
    }

    private final Kind kind;
    private final OutputFolder folder;
    private final long[] attempts;

    private OutputStep(Kind kind, OutputFolder folder, long... attempts) {
        this.kind = kind;
        this.folder = folder;
        this.attempts = attempts;
    }

    public static Errand prepare(OutputFolder folder) {
        return new OutputStep(Kind.PREPARE, folder);
    }

    public static Errand commit(OutputFolder folder, long[] attempts) {
        return new OutputStep(Kind.COMMIT, folder, attempts);
    }

    public static Errand abort(OutputFolder folder) {
        return new OutputStep(Kind.ABORT, folder);
    }

    @Override
    protected void run(FileStores files, RecordWriter result) throws IOException {
        switch (kind) {
            case PREPARE -> folder.prepare(files);
            case COMMIT -> folder.commit(files, attempts);
            case ABORT -> folder.abort(files);
        }
    }
}
