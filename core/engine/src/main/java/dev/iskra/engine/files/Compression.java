package dev.iskra.engine.files;

import com.github.luben.zstd.ZstdInputStreamNoFinalizer;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Locale;

/** The compression that a file's name asks for. An archive that is cut short is an error with each of them. */
public enum Compression {
    NONE,
    GZIP,
    DEFLATE,
    BZIP2,
    LZ4,
    SNAPPY,
    ZSTD,
    /** A codec that {@code io.compression.codecs} names. */
    INSTALLED;

    private static final int BUFFER_BYTES = 64 << 10;

    public static Compression of(String path, FileStores stores) {
        return switch (path.substring(Math.max(0, path.lastIndexOf('.'))).toLowerCase(Locale.ROOT)) {
            case ".gz", ".gzip" -> GZIP;
            case ".deflate" -> DEFLATE;
            case ".bz2" -> BZIP2;
            case ".lz4" -> LZ4;
            case ".snappy" -> SNAPPY;
            case ".zst", ".zstd" -> ZSTD;
            default ->
                stores.settings().get("io.compression.codecs") != null
                                && stores.hadoopFiles().hasCodec(path)
                        ? INSTALLED
                        : NONE;
        };
    }

    /** Opens a file at its start. */
    public static InputStream open(String path, FileStores stores) throws IOException {
        Compression compression = of(path, stores);
        InputStream raw = stores.openInput(path, 0);
        try {
            return compression == NONE ? raw : Decompressors.over(raw, compression, path, stores);
        } catch (IOException | RuntimeException e) {
            raw.close();
            throw e;
        }
    }

    /** Apart, so that reading a plain file opens none of the libraries. */
    private static final class Decompressors {
        static InputStream over(InputStream file, Compression compression, String path, FileStores stores)
                throws IOException {
            InputStream raw = new BufferedInputStream(file, BUFFER_BYTES);
            // An empty file holds nothing, whatever its name.
            raw.mark(1);
            if (raw.read() < 0) {
                return raw;
            }
            raw.reset();
            return switch (compression) {
                case NONE -> raw;
                case GZIP -> GzipMembers.over(raw, BUFFER_BYTES);
                case DEFLATE -> new DeflateStreams(raw);
                case ZSTD -> new ZstdInputStreamNoFinalizer(raw);
                case LZ4 -> CompressedBlocks.lz4(raw);
                case SNAPPY -> CompressedBlocks.snappy(raw);
                case BZIP2 -> {
                    Bzip2Archives.requireWhole(path, stores);
                    yield stores.hadoopFiles().decompress("any.bz2", raw);
                }
                case INSTALLED -> stores.hadoopFiles().decompress(path, raw);
            };
        }
    }
}
