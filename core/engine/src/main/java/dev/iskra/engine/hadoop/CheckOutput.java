package dev.iskra.engine.hadoop;

import dev.iskra.engine.action.Errand;
import dev.iskra.engine.action.Save;
import dev.iskra.engine.blocks.RecordWriter;
import dev.iskra.engine.files.FileStores;
import dev.iskra.engine.files.HadoopSettings;
import dev.iskra.engine.files.OutputFolder;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Lets an output format refuse its target, and finds how the save can best be made whole or nothing. */
public final class CheckOutput extends Errand {
    private static final long serialVersionUID = 1;

    private final boolean newApi;
    private final HadoopSettings settings;
    private final @Nullable String folder;
    private final boolean validates;

    /** {@code folder} is qualified, or null for a format that writes no files. */
    public CheckOutput(boolean newApi, HadoopSettings settings, @Nullable String folder, boolean validates) {
        this.newApi = newApi;
        this.settings = folder == null ? settings : SaveHadoop.into(folder, settings);
        this.folder = folder;
        this.validates = validates;
    }

    /** The save for what the errand returned. */
    public Save parse(List<@Nullable Object> result, String unique) {
        boolean isNew = Boolean.TRUE.equals(result.get(0));
        boolean plain = Boolean.TRUE.equals(result.get(1));
        if (folder != null && isNew && plain && FileStores.renamesAtOnce(folder)) {
            OutputFolder staged = new OutputFolder(folder, unique, settings);
            return new SaveHadoop(newApi, SaveHadoop.into(staged.finished(), settings), folder, staged, false);
        }
        return new SaveHadoop(newApi, settings, folder, null, isNew);
    }

    @Override
    protected void run(FileStores files, RecordWriter result) throws IOException {
        // First, since it explains a missing connector better than the format would.
        result.write(folder != null && files.with(settings).of(folder).stat(folder) == null);
        HadoopOutput output =
                HadoopOutput.of(newApi, files.hadoop().newConfiguration(settings), new JobIdentity(), 0, 0);
        if (validates) {
            output.check();
        }
        result.write(validates && output.writesPlainFolder());
    }
}
