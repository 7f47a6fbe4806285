package dev.iskra.engine.files;

/** {@code blockBytes} is the size at which the store would split the file. */
public record FileInfo(String path, boolean isFolder, long bytes, long blockBytes) {
    public String name() {
        return path.substring(path.lastIndexOf('/') + 1);
    }
}
