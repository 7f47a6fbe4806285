package dev.iskra.engine.files;

import dev.iskra.protocol.ErrorCode;
import dev.iskra.protocol.IskraException;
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
    public static FileRange[][] perBlock(
            List<FileInfo> files, int minPartitions, TextFormat format, FileStores stores) {
        long least = leastBytes(stores);
        long goal = totalBytes(files) / Math.max(1, minPartitions);
        List<FileRange[]> partitions = new ArrayList<>();
        for (FileInfo file : files) {
            long size = Math.max(least, Math.min(goal, file.blockBytes()));
            for (FileRange range : cut(file, size, SLOP, format.canSplit(file.path(), stores))) {
                partitions.add(new FileRange[] {range});
            }
        }
        return partitions.toArray(new FileRange[0][]);
    }

    /** For {@code SparkSession.read().textFile}: large files are cut and small ones packed, largest first. */
    public static FileRange[][] packed(List<FileInfo> files, int parallelism, TextFormat format, FileStores stores) {
        long size = packedBytes(files, parallelism);
        record Piece(FileRange range, long bytes) {}
        List<Piece> pieces = new ArrayList<>();
        for (FileInfo file : files) {
            for (FileRange range : cut(file, size, 1, format.canSplit(file.path(), stores))) {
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

    /** For {@code wholeTextFiles}: about as many partitions as asked for, of equal size. */
    public static FileRange[][] ofWholeTexts(List<FileInfo> files, int minPartitions) {
        return combined(files, (long) Math.ceil((double) totalBytes(files) / Math.max(1, minPartitions)));
    }

    /** For {@code binaryFiles}. */
    public static FileRange[][] ofWholeFiles(List<FileInfo> files, int parallelism) {
        return combined(files, packedBytes(files, parallelism));
    }

    /** For {@code binaryRecords}: a partition per block, cut between two records. */
    public static FileRange[][] ofFixedRecords(List<FileInfo> files, int length, FileStores stores) {
        List<FileRange[]> partitions = new ArrayList<>();
        for (FileInfo file : files) {
            if (Compression.of(file.path(), stores) != Compression.NONE) {
                throw new IskraException(
                        ErrorCode.UNREADABLE_INPUT,
                        file.path() + " is compressed, and binaryRecords reads plain files.",
                        "Decompress it first.");
            }
            if (file.bytes() % length != 0) {
                throw new IskraException(
                        ErrorCode.UNREADABLE_INPUT,
                        file.path() + " has " + file.bytes() + " bytes, which is no whole number of records of "
                                + length + ".",
                        "Check the record length, and that the file is complete.");
            }
            for (FileRange range : file.bytes() == 0
                    ? List.<FileRange>of()
                    : cut(file, Math.max(1, file.blockBytes() / length) * length, SLOP, true)) {
                partitions.add(new FileRange[] {range});
            }
        }
        return partitions.toArray(new FileRange[0][]);
    }

    /** A partition takes whole files until it has reached the size. */
    private static FileRange[][] combined(List<FileInfo> files, long size) {
        List<FileRange[]> partitions = new ArrayList<>();
        List<FileRange> open = new ArrayList<>();
        long used = 0;
        for (FileInfo file : files) {
            open.add(file.range(0, FileRange.WHOLE_FILE));
            used += file.bytes();
            if (size > 0 && used >= size) {
                partitions.add(open.toArray(new FileRange[0]));
                open.clear();
                used = 0;
            }
        }
        if (!open.isEmpty()) {
            partitions.add(open.toArray(new FileRange[0]));
        }
        return partitions.toArray(new FileRange[0][]);
    }

    private static long packedBytes(List<FileInfo> files, int parallelism) {
        long share = (totalBytes(files) + OPEN_COST_BYTES * files.size()) / parallelism;
        return Math.min(MAX_PACKED_BYTES, Math.max(OPEN_COST_BYTES, share));
    }

    private static long leastBytes(FileStores stores) {
        return Math.max(
                1,
                stores.settings().bytes("mapreduce.input.fileinputformat.split.minsize", "mapred.min.split.size", 1));
    }

    private static List<FileRange> cut(FileInfo file, long size, double slop, boolean splittable) {
        // A pipe or a file of /proc has no size, and lines all the same.
        if (file.bytes() == 0 || !splittable) {
            return List.of(file.range(0, FileRange.WHOLE_FILE));
        }
        List<FileRange> ranges = new ArrayList<>();
        long start = 0;
        for (; (double) (file.bytes() - start) / size > slop; start += size) {
            ranges.add(file.range(start, start + size));
        }
        ranges.add(file.range(start, file.bytes()));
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
