package dev.iskra.engine.datasets;

import dev.iskra.engine.files.FileInfo;
import dev.iskra.engine.files.FileStore;
import dev.iskra.engine.files.FileStores;
import dev.iskra.engine.files.HadoopSettings;
import dev.iskra.engine.files.StoreFormat;
import dev.iskra.protocol.ErrorCode;
import dev.iskra.protocol.IskraException;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The datasets of one durable store. The folders are the only record, so executors, gateways and local runs agree with
 * no service between them. A version comes and goes by one rename.
 *
 * <pre>
 * datasets/NAME/3/manifest, datasets/NAME/3/files/part-00000
 * datasets/NAME/numbers/3/    {@link VersionNumbers}
 * datasets/_drafts/ID/        {@link Draft}
 * datasets/_trash/ID/         what is being deleted
 * </pre>
 */
public final class DatasetStore {
    /** The setting that names the durable store, which the process that runs an application's tasks fills in. */
    public static final String SETTING = "iskra.store";

    static final String FILES = "/files";
    static final String MANIFEST = "/manifest";
    private static final String REMEDY = "`iskra datasets` lists what there is.";

    final FileStore files;
    final String root;
    final StoreFormat format;

    /** One of a version's files. Its path is relative. */
    public record Content(String path, long bytes) {}

    /** {@code store} is a folder or a Hadoop URI. */
    public DatasetStore(String store, FileStores stores) {
        if (!store.startsWith("/") && !store.contains(":/")) {
            throw new IskraException(
                    ErrorCode.INVALID_SETTING,
                    SETTING + " is '" + store + "'.",
                    "Set it to an absolute path or a URI.");
        }
        root = stores.with(HadoopSettings.NONE).qualify(store + (store.endsWith("/") ? "" : "/") + "datasets", "/");
        files = stores.of(root);
        format = new StoreFormat(files, root.substring(0, root.lastIndexOf('/') + 1));
    }

    /** In order. A dataset whose versions have all been deleted is among them. */
    public List<String> names() throws IOException {
        return namesIn(root).stream()
                .filter(name -> name.matches(DatasetAddress.NAME_PATTERN))
                .sorted()
                .toList();
    }

    /** Oldest first, and none for an unknown dataset. */
    public List<Integer> versions(String name) throws IOException {
        return numbersIn(root + "/" + name);
    }

    /** The same address with the number of a version that exists. */
    public DatasetAddress pin(DatasetAddress address) throws IOException {
        if (address.version() != DatasetAddress.LATEST) {
            if (files.stat(folderOf(address)) == null) {
                throw unknown(address);
            }
            return address;
        }
        List<Integer> versions = versions(address.name());
        if (versions.isEmpty()) {
            throw unknown(address);
        }
        return address.at(versions.get(versions.size() - 1));
    }

    public void requireFormat() throws IOException {
        format.check();
    }

    /** As {@link #pin}, for a job that is about to read the files: they must be in a format that it knows. */
    public DatasetAddress pinToRead(DatasetAddress address) throws IOException {
        requireFormat();
        DatasetAddress pinned = pin(address);
        if (manifest(pinned) == null) {
            throw unknown(pinned);
        }
        return pinned;
    }

    /** The qualified path that the address stands for. */
    public String locate(DatasetAddress address) throws IOException {
        return folderOf(pin(address)) + FILES + address.within();
    }

    /** Null if the version has been deleted. */
    public @Nullable Manifest manifest(DatasetAddress pinned) throws IOException {
        try {
            return Manifest.read(files, folderOf(pinned) + MANIFEST);
        } catch (FileNotFoundException e) {
            if (files.stat(folderOf(pinned)) == null) {
                return null;
            }
            throw e;
        }
    }

    /** In the order of their paths. */
    public List<Content> contents(DatasetAddress pinned) throws IOException {
        try {
            return contentsOf(folderOf(pinned) + FILES);
        } finally {
            // A listing beside a delete may be short, or fail with no word of the dataset.
            pin(pinned);
        }
    }

    /** Null unless the address names one of a version's {@link #contents}. */
    public @Nullable Content content(DatasetAddress pinned) throws IOException {
        FileInfo file = files.stat(locate(pinned));
        return file == null || file.isFolder() || isBookkeeping(file)
                ? null
                : new Content(pinned.within().substring(1), file.bytes());
    }

    public InputStream open(DatasetAddress pinned) throws IOException {
        return files.open(locate(pinned), 0);
    }

    public void delete(DatasetAddress pinned) throws IOException {
        discard(folderOf(pinned));
    }

    /** Throws if the qualified path is that of a file in a version that has gone. */
    public void requireVersionOf(String path) throws IOException {
        String[] parts =
                path.startsWith(root + "/") ? path.substring(root.length() + 1).split("/", 3) : new String[0];
        if (parts.length == 3 && DatasetAddress.isNumber(parts[1])) {
            pin(new DatasetAddress(parts[0], Integer.parseInt(parts[1]), ""));
        }
    }

    public IskraException unknown(DatasetAddress address) throws IOException {
        int highest = new VersionNumbers(this, address.name()).highest();
        String dataset = "dataset '" + address.name() + "'";
        String problem;
        if (highest == 0) {
            problem = "There is no " + dataset + ".";
        } else if (address.version() == DatasetAddress.LATEST) {
            problem = "The " + dataset + " has been deleted.";
        } else if (address.version() > highest) {
            problem = "The " + dataset + " has no version " + address.version() + ".";
        } else {
            problem = "Version " + address.version() + " of the " + dataset + " has been deleted.";
        }
        return new IskraException(ErrorCode.UNKNOWN_DATASET, problem, REMEDY);
    }

    String folderOf(DatasetAddress pinned) {
        return root + "/" + pinned.name() + "/" + pinned.version();
    }

    String drafts() {
        return root + "/_drafts";
    }

    String trash() {
        return root + "/_trash";
    }

    /** Deletes a folder so that nobody finds a part of it, even if this process dies meanwhile. */
    void discard(String folder) throws IOException {
        String doomed = trash() + "/" + Draft.newId();
        files.makeFolders(trash());
        if (moveUnlessGone(folder, doomed)) {
            files.delete(doomed);
        }
    }

    /** Returns false if another process has moved the source. */
    boolean moveUnlessGone(String source, String target) throws IOException {
        try {
            if (!files.rename(source, target)) {
                throw new IOException("Cannot move " + source + " to " + target + ", which exists");
            }
            return true;
        } catch (IOException e) {
            if (files.stat(source) == null) {
                return false;
            }
            throw e;
        }
    }

    List<Content> contentsOf(String folder) throws IOException {
        List<Content> contents = new ArrayList<>();
        addContents(folder, "", contents);
        contents.sort(Comparator.comparing(Content::path));
        return contents;
    }

    List<String> namesIn(String folder) throws IOException {
        return files.stat(folder) == null
                ? List.of()
                : files.list(folder).stream().map(FileInfo::name).toList();
    }

    List<Integer> numbersIn(String folder) throws IOException {
        return namesIn(folder).stream()
                .filter(DatasetAddress::isNumber)
                .map(Integer::valueOf)
                .sorted()
                .toList();
    }

    private void addContents(String folder, String prefix, List<Content> contents) throws IOException {
        for (FileInfo file : files.list(folder)) {
            if (file.isFolder()) {
                addContents(file.path(), prefix + file.name() + "/", contents);
            } else if (!isBookkeeping(file)) {
                contents.add(new Content(prefix + file.name(), file.bytes()));
            }
        }
    }

    /** Hadoop's checksums and its mark of success. */
    private static boolean isBookkeeping(FileInfo file) {
        return file.name().equals("_SUCCESS")
                || (file.name().startsWith(".") && file.name().endsWith(".crc"));
    }
}
