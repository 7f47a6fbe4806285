package dev.iskra.driver;

import dev.iskra.engine.Unchecked;
import dev.iskra.engine.action.LocateDraft;
import dev.iskra.engine.action.PinDatasets;
import dev.iskra.engine.action.Save;
import dev.iskra.engine.action.SaveDataset;
import dev.iskra.engine.datasets.Author;
import dev.iskra.engine.datasets.DatasetAddress;
import dev.iskra.engine.datasets.DatasetStore;
import dev.iskra.engine.datasets.Draft;
import dev.iskra.engine.datasets.Leftovers;
import dev.iskra.engine.task.ApplicationRuntime;
import dev.iskra.protocol.ApplicationSpec;
import dev.iskra.protocol.Secrets;
import dev.iskra.protocol.events.Texts;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;

/** An application's use of {@code catalog://}. Executors do the work, so the driver need not reach the store. */
final class Datasets {
    private final JobRunner runner;
    private final ApplicationRuntime runtime;
    private final ApplicationSpec application;
    private final boolean local;

    Datasets(JobRunner runner, ApplicationRuntime runtime, ApplicationSpec application, boolean local) {
        this.runner = runner;
        this.runtime = runtime;
        this.application = application;
        this.local = local;
    }

    /** The list of paths, with each dataset held to the version that is its latest now. */
    String pin(String paths) {
        return pin(List.of(paths)).get(0);
    }

    List<String> pin(List<String> lists) {
        for (String paths : lists) {
            if (DatasetAddress.isAmong(paths)) {
                return runner.run(new PinDatasets(lists), "find datasets").stream()
                        .map(String::valueOf)
                        .toList();
            }
        }
        return lists;
    }

    /**
     * Publishes the next version.
     *
     * @param planning makes the save that fills a qualified folder
     * @param running takes a save through its steps
     */
    void publish(
            String path,
            java.util.function.Function<String, Save> planning,
            java.util.function.Consumer<Save> running) {
        String name = DatasetAddress.nameToSave(path);
        String draft = Draft.newId();
        String folder = String.valueOf(
                runner.run(new LocateDraft(draft), "find datasets").get(0));
        String author = Texts.clip(Secrets.in(application.settings()).hide(application.name()), Texts.NAME_CHARS);
        try (Closeable unused = local ? guard(draft) : null) {
            running.accept(
                    new SaveDataset(planning.apply(folder), name, draft, new Author(application.id(), author, -1, "")));
        } catch (IOException e) {
            throw Unchecked.rethrow(e);
        }
    }

    private Closeable guard(String draft) throws IOException {
        Path own = Path.of(ClientHome.store());
        if (!application.settings().containsKey(DatasetStore.SETTING) && !Files.isDirectory(own)) {
            Files.createDirectories(
                    own, PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------")));
        }
        Leftovers leftovers = new Leftovers(runtime.files().datasets());
        leftovers.sweep();
        return leftovers.guard(draft);
    }
}
