package dev.iskra.engine.files;

import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Serializable;
import org.apache.hadoop.mapred.FileAlreadyExistsException;

/**
 * A save in progress. Each attempt writes its own file in a hidden folder beside the target. The commit picks the
 * files of the attempts that the scheduler accepted, and one rename makes the output appear whole. Every step may be
 * repeated.
 */
public final class OutputFolder implements Serializable {
    private static final long serialVersionUID = 1;

    private final String target;
    private final String staging;

    /** {@code unique} tells this save from any other to the same target. */
    public OutputFolder(String qualifiedTarget, String unique) {
        target = qualifiedTarget;
        staging = target.substring(0, target.lastIndexOf('/')) + "/.iskra-staging-" + unique;
    }

    public void prepare(FileStores stores) throws IOException {
        FileStore store = stores.of(target);
        if (store.stat(target) != null) {
            throw Taken.output(target);
        }
        store.makeFolders(finished());
    }

    public OutputStream createPart(FileStores stores, long attempt) throws IOException {
        FileStore store = stores.of(target);
        if (store.stat(staging) == null) {
            throw new FileNotFoundException("The folder " + staging + " is not there. On a platform of several"
                    + " machines, save to a file system that all executors see");
        }
        return store.create(attemptFile(attempt));
    }

    /** {@code attempts} has the accepted attempt of each partition. */
    public void commit(FileStores stores, long[] attempts) throws IOException {
        FileStore store = stores.of(target);
        if (store.stat(finished()) != null) {
            for (int partition = 0; partition < attempts.length; partition++) {
                String number = Integer.toString(partition);
                String part = finished() + "/part-" + "0".repeat(Math.max(0, 5 - number.length())) + number;
                store.rename(attemptFile(attempts[partition]), part);
            }
            store.create(finished() + "/_SUCCESS").close();
            if (!store.rename(finished(), target)) {
                throw Taken.output(target);
            }
        } else if (store.stat(target) == null) {
            throw new FileNotFoundException("The folder " + staging + " was deleted before the save ended");
        }
        store.delete(staging);
    }

    /** An attempt that was killed a moment ago may yet add its file, so a failed delete gets more tries. */
    public void abort(FileStores stores) throws IOException {
        for (int triesLeft = 3; ; triesLeft--) {
            try {
                stores.of(target).delete(staging);
                return;
            } catch (java.nio.file.DirectoryNotEmptyException e) {
                if (triesLeft == 0) {
                    throw e;
                }
            }
        }
    }

    private String finished() {
        return staging + "/output";
    }

    private String attemptFile(long attempt) {
        return staging + "/attempt-" + attempt;
    }

    /** Apart, so that verifying the outer class does not open Hadoop's jar. */
    private static final class Taken {
        /** The exception that jobs written for Spark catch. */
        static IOException output(String target) {
            return new FileAlreadyExistsException("Output directory " + target + " already exists");
        }
    }
}
