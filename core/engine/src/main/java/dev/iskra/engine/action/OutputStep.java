package dev.iskra.engine.action;

import dev.iskra.engine.blocks.RecordWriter;
import dev.iskra.engine.files.FileStores;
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
    private final Save save;
    private final long[] attempts;

    private OutputStep(Kind kind, Save save, long... attempts) {
        this.kind = kind;
        this.save = save;
        this.attempts = attempts;
    }

    public static Errand prepare(Save save) {
        return new OutputStep(Kind.PREPARE, save);
    }

    public static Errand commit(Save save, long[] attempts) {
        return new OutputStep(Kind.COMMIT, save, attempts);
    }

    public static Errand abort(Save save) {
        return new OutputStep(Kind.ABORT, save);
    }

    @Override
    protected void run(FileStores files, RecordWriter result) throws IOException {
        switch (kind) {
            case PREPARE -> save.prepare(files);
            case COMMIT -> save.commit(files, attempts);
            case ABORT -> save.abort(files);
        }
    }
}
