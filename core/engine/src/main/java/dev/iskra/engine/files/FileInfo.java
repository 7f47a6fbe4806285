package dev.iskra.engine.files;

import java.util.List;

/**
 * A file or folder in a store.
 *
 * @param blockBytes the size at which the store would split the file
 * @param hostsByBlock the machines that store each block, once the file is listed as an input
 */
public record FileInfo(String path, boolean isFolder, long bytes, long blockBytes, List<List<String>> hostsByBlock) {
    public FileInfo(String path, boolean isFolder, long bytes, long blockBytes) {
        this(path, isFolder, bytes, blockBytes, List.of());
    }

    public String name() {
        return path.substring(path.lastIndexOf('/') + 1);
    }

    /** The range, near the block that holds its middle. */
    FileRange range(long start, long end) {
        long block = (start + Math.min(end, bytes)) / 2 / Math.max(1, blockBytes);
        return new FileRange(
                path,
                start,
                end,
                hostsByBlock.isEmpty() ? List.of() : hostsByBlock.get((int) Math.min(block, hostsByBlock.size() - 1)));
    }
}
