package dev.iskra.engine.hadoop;

import dev.iskra.engine.files.CompressedBlocks;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.compress.CompressionInputStream;
import org.apache.hadoop.io.compress.Decompressor;
import org.apache.hadoop.io.compress.Lz4Codec;
import org.apache.hadoop.io.compress.SnappyCodec;

/** Makes Hadoop's formats read LZ4 and Snappy files through {@link CompressedBlocks}, which notices a missing end. */
public final class StrictCodecs {
    private static final String CODECS = "io.compression.codecs";

    private StrictCodecs() {}

    /** Of two codecs for an extension, the later one counts. */
    static void install(Configuration configuration) {
        List<String> codecs = new ArrayList<>(configuration.getTrimmedStringCollection(CODECS));
        codecs.replaceAll(name -> name.equals(Lz4Codec.class.getName())
                ? Lz4.class.getName()
                : name.equals(SnappyCodec.class.getName()) ? Snappy.class.getName() : name);
        codecs.addAll(0, List.of(Lz4.class.getName(), Snappy.class.getName()));
        configuration.set(CODECS, String.join(",", codecs));
    }

    public static final class Lz4 extends Lz4Codec {
        @Override
        public CompressionInputStream createInputStream(InputStream file, Decompressor unused) throws IOException {
            return new Plain(file, CompressedBlocks.lz4(new BufferedInputStream(file)));
        }
    }

    public static final class Snappy extends SnappyCodec {
        @Override
        public CompressionInputStream createInputStream(InputStream file, Decompressor unused) throws IOException {
            return new Plain(file, CompressedBlocks.snappy(new BufferedInputStream(file)));
        }
    }

    private static final class Plain extends CompressionInputStream {
        private final InputStream plain;

        Plain(InputStream file, InputStream plain) throws IOException {
            super(file);
            this.plain = plain;
        }

        @Override
        public int read() throws IOException {
            return plain.read();
        }

        @Override
        public int read(byte[] bytes, int offset, int length) throws IOException {
            return plain.read(bytes, offset, length);
        }

        /** Nothing carries over from one block to the next. */
        @Override
        public void resetState() {}
    }
}
