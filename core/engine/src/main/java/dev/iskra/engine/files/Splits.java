package dev.iskra.engine.files;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Cuts files into partitions, as many as Spark would make. */
public final class Splits {
    /** A last piece of up to a tenth joins the one before it. */
    private static final double SLOP = 1.1;

    private static final long MAX_PACKED_BYTES = 128L << 20;
    private static final long OPEN_COST_BYTES = 4L << 20;

    private Splits() {}

    /** For {@code SparkContext.textFile}: a partition per block, or smaller ones to reach the minimum. */
    public static FileRange[][] perBlock(List<FileInfo> files, int minPartitions, TextFormat format) {
        long goal = totalBytes(files) / Math.max(1, minPartitions);
        List<FileRange[]> partitions = new ArrayList<>();
        for (FileInfo file : files) {
            long size = Math.max(1, Math.min(goal, file.blockBytes()));
            for (FileRange range : cut(file, size, SLOP, format)) {
                partitions.add(new FileRange[] {range});
            }
        }
        return partitions.toArray(new FileRange[0][]);
    }

    /** For {@code SparkSession.read().textFile}: large files are cut and small ones packed, largest first. */
    public static FileRange[][] packed(List<FileInfo> files, int parallelism, TextFormat format) {
        long share = (totalBytes(files) + OPEN_COST_BYTES * files.size()) / parallelism;
        long size = Math.min(MAX_PACKED_BYTES, Math.max(OPEN_COST_BYTES, share));
        record Piece(FileRange range, long bytes) {}
        List<Piece> pieces = new ArrayList<>();
        for (FileInfo file : files) {
            for (FileRange range : cut(file, size, 1, format)) {
                pieces.add(new Piece(range, Math.min(range.end, file.bytes()) - range.start));
            }
        }
        pieces.sort(Comparator.comparingLong(Piece::bytes).reversed());
        List<List<FileRange>> partitions = new ArrayList<>();
        long used = 0;
        for (Piece piece : pieces) {
            if (partitions.isEmpty() || used + piece.bytes() > size) {
                partitions.add(new ArrayList<>());
                used = 0;
            }
            partitions.get(partitions.size() - 1).add(piece.range());
            used += piece.bytes() + OPEN_COST_BYTES;
        }
        return partitions.stream()
                .map(ranges -> ranges.toArray(new FileRange[0]))
                .toArray(FileRange[][]::new);
    }

    private static List<FileRange> cut(FileInfo file, long size, double slop, TextFormat format) {
        // A pipe or a file of /proc has no size, and lines all the same.
        if (file.bytes() == 0 || !format.canSplit(file.path())) {
            return List.of(new FileRange(file.path(), 0, FileRange.WHOLE_FILE));
        }
        List<FileRange> ranges = new ArrayList<>();
        long start = 0;
        for (; (double) (file.bytes() - start) / size > slop; start += size) {
            ranges.add(new FileRange(file.path(), start, start + size));
        }
        ranges.add(new FileRange(file.path(), start, file.bytes()));
        return ranges;
    }

    private static long totalBytes(List<FileInfo> files) {
        long total = 0;
        for (FileInfo file : files) {
            total += file.bytes();
        }
        return total;
    }
}
