package dev.iskra.engine.files;

import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Serializable;
import java.nio.file.DirectoryNotEmptyException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.apache.hadoop.mapred.FileAlreadyExistsException;

/**
 * A save in progress. Each attempt writes its own file in a hidden folder. The commit picks the files of the attempts
 * that the scheduler accepted, and one rename makes the output appear whole. An object store has no such rename, so
 * there the files move one by one and {@code _SUCCESS} comes last. Every step may be repeated. The names in the hidden folder are hidden too, since a glob
 * with two stars leads into it.
 */
public final class OutputFolder implements Serializable {
    private static final long serialVersionUID = 1;
    private static final int PARALLEL_COPIES = 16;

    private final String target;
    private final String staging;
    private final HadoopSettings settings;

    /** {@code unique} tells this save from any other to the same target. */
    public OutputFolder(String qualifiedTarget, String unique, HadoopSettings settings) {
        target = qualifiedTarget;
        staging =
                (appearsAtOnce() ? target.substring(0, target.lastIndexOf('/')) : target) + "/.iskra-staging-" + unique;
        this.settings = settings;
    }

    public String target() {
        return target;
    }

    /** The folder that becomes the target. */
    public String finished() {
        return staging + "/_output";
    }

    public void prepare(FileStores stores) throws IOException {
        FileStore store = store(stores);
        if (store.stat(target) != null && (appearsAtOnce() || store.stat(staging) == null)) {
            throw Taken.output(target);
        }
        store.makeFolders(staging);
        store.create(open()).close();
    }

    /** False once the save has ended, and on a machine that does not see its folder. */
    public boolean isOpen(FileStores stores) throws IOException {
        return store(stores).stat(open()) != null;
    }

    public void requireOpen(FileStores stores) throws IOException {
        if (!isOpen(stores)) {
            throw new FileNotFoundException("This executor does not see the folder " + staging
                    + ". On a platform of several machines, save to a file system that all executors see");
        }
    }

    public OutputStream createPart(FileStores stores, long attempt) throws IOException {
        requireOpen(stores);
        return store(stores).create(attemptFile(attempt));
    }

    /** For an attempt that failed: its retry may need the room, and it may have outlived the save's own cleanup. */
    public void discardPart(FileStores stores, long attempt) throws IOException {
        store(stores).delete(attemptFile(attempt));
        if (!isOpen(stores)) {
            abort(stores);
        }
    }

    /** {@code accepted} has the attempt of each partition, and {@code extension} ends each file's name. */
    public void commit(FileStores stores, long[] accepted, String extension) throws IOException {
        FileStore store = store(stores);
        if (!appearsAtOnce()) {
            commitByCopying(store, accepted, extension);
            return;
        }
        if (!isFinished(stores)) {
            store.makeFolders(finished());
            for (int partition = 0; partition < accepted.length; partition++) {
                store.rename(attemptFile(accepted[partition]), partFile(finished(), partition, extension));
            }
            store.create(finished() + "/_SUCCESS").close();
        }
        publish(stores);
    }

    /** Makes {@link #finished} the target. */
    public void publish(FileStores stores) throws IOException {
        FileStore store = store(stores);
        if (store.stat(finished()) != null) {
            store.create(published()).close();
            if (!store.rename(finished(), target)) {
                throw Taken.output(target);
            }
        } else if (store.stat(target) == null) {
            throw new FileNotFoundException("The folder " + staging + " was deleted before the save ended");
        }
        store.delete(staging);
    }

    /** Whether {@link #finished} is complete, so that a repeated commit must not fill it again. */
    public boolean isFinished(FileStores stores) throws IOException {
        return !isOpen(stores) || store(stores).stat(published()) != null;
    }

    /** An attempt that was killed a moment ago may yet add its file, so a failed delete gets more tries. */
    public void abort(FileStores stores) throws IOException {
        FileStore store = store(stores);
        boolean ownsTarget = !appearsAtOnce() && store.stat(staging) != null;
        boolean copying = ownsTarget && store.stat(published()) != null && store.stat(target + "/_SUCCESS") == null;
        for (int triesLeft = 3; ; triesLeft--) {
            try {
                store.delete(open());
                store.delete(copying ? target : staging);
                break;
            } catch (DirectoryNotEmptyException e) {
                if (triesLeft == 0) {
                    throw e;
                }
            }
        }
        if (ownsTarget) {
            deleteIfEmpty(store, target);
        }
    }

    public static void deleteIfEmpty(FileStore store, String folder) throws IOException {
        if (store.stat(folder) != null && store.list(folder).isEmpty()) {
            store.delete(folder);
        }
    }

    private void commitByCopying(FileStore store, long[] accepted, String extension) throws IOException {
        if (store.stat(staging) == null && store.stat(target + "/_SUCCESS") != null) {
            return;
        }
        if (store.stat(published()) == null) {
            // Two saves that began at the same moment have both found the target free.
            if (store.list(target).stream().anyMatch(file -> !file.name().startsWith("."))) {
                throw Taken.output(target);
            }
            store.create(published()).close();
        }
        ExecutorService copiers = Executors.newFixedThreadPool(PARALLEL_COPIES);
        try {
            List<Callable<Boolean>> copies = new ArrayList<>();
            for (int partition = 0; partition < accepted.length; partition++) {
                String source = attemptFile(accepted[partition]);
                String part = partFile(target, partition, extension);
                copies.add(() -> store.rename(source, part));
            }
            for (Future<Boolean> copy : copiers.invokeAll(copies)) {
                copy.get();
            }
        } catch (InterruptedException | ExecutionException e) {
            throw new IOException("Cannot move the parts into " + target + ": " + e.getMessage(), e);
        } finally {
            copiers.shutdownNow();
        }
        store.create(target + "/_SUCCESS").close();
        store.delete(staging);
    }

    private boolean appearsAtOnce() {
        return FileStores.renamesAtOnce(target);
    }

    private FileStore store(FileStores stores) {
        return stores.with(settings).of(target);
    }

    private String open() {
        return staging + "/_open";
    }

    /** A mark that the last step has begun. */
    private String published() {
        return staging + "/_publishing";
    }

    private String attemptFile(long attempt) {
        return staging + "/_attempt-" + attempt;
    }

    private static String partFile(String folder, int partition, String extension) {
        String number = Integer.toString(partition);
        return folder + "/part-" + "0".repeat(Math.max(0, 5 - number.length())) + number + extension;
    }

    /** Apart, so that verifying the outer class does not open Hadoop's jar. */
    private static final class Taken {
        /** The exception that jobs written for Spark catch. */
        static IOException output(String target) {
            return new FileAlreadyExistsException("Output directory " + target + " already exists");
        }
    }
}
