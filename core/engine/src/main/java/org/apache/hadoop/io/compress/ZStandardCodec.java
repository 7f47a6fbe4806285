package org.apache.hadoop.io.compress;

import com.github.luben.zstd.ZstdInputStreamNoFinalizer;
import com.github.luben.zstd.ZstdOutputStreamNoFinalizer;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import org.apache.hadoop.conf.Configured;
import org.jspecify.annotations.Nullable;

/**
 * Takes the place of Hadoop's class of this name, which needs Hadoop's native library. It must have that name, since
 * sequence files record it; the engine's jar comes before Hadoop's on every class path.
 */
public class ZStandardCodec extends Configured implements CompressionCodec {
    @Override
    public String getDefaultExtension() {
        return ".zst";
    }

    @Override
    public CompressionOutputStream createOutputStream(OutputStream target) throws IOException {
        int level = getConf() == null ? 3 : getConf().getInt("io.compression.codec.zstd.level", 3);
        OutputStream frames = new ZstdOutputStreamNoFinalizer(target, level).setCloseFrameOnFlush(true);
        return new CompressionOutputStream(target) {
            @Override
            public void write(int value) throws IOException {
                frames.write(value);
            }

            @Override
            public void write(byte[] bytes, int offset, int length) throws IOException {
                frames.write(bytes, offset, length);
            }

            @Override
            public void finish() throws IOException {
                frames.flush();
            }

            @Override
            public void resetState() {}

            @Override
            public void close() throws IOException {
                frames.close();
            }
        };
    }

    @Override
    public CompressionInputStream createInputStream(InputStream source) throws IOException {
        return new CompressionInputStream(source) {
            private InputStream frames = framesOf(source);

            @Override
            public int read() throws IOException {
                return frames.read();
            }

            @Override
            public int read(byte[] bytes, int offset, int length) throws IOException {
                return frames.read(bytes, offset, length);
            }

            @Override
            public void resetState() throws IOException {
                frames.close();
                frames = framesOf(source);
            }

            @Override
            public void close() throws IOException {
                frames.close();
                super.close();
            }
        };
    }

    @Override
    public CompressionOutputStream createOutputStream(OutputStream target, @Nullable Compressor unused)
            throws IOException {
        return createOutputStream(target);
    }

    @Override
    public CompressionInputStream createInputStream(InputStream source, @Nullable Decompressor unused)
            throws IOException {
        return createInputStream(source);
    }

    // The streams need neither, and Hadoop's pool accepts that.

    @Override
    public @Nullable Class<? extends Compressor> getCompressorType() {
        return null;
    }

    @Override
    public @Nullable Compressor createCompressor() {
        return null;
    }

    @Override
    public @Nullable Class<? extends Decompressor> getDecompressorType() {
        return null;
    }

    @Override
    public @Nullable Decompressor createDecompressor() {
        return null;
    }

    private static InputStream framesOf(InputStream source) throws IOException {
        return new ZstdInputStreamNoFinalizer(new FilterInputStream(source) {
            @Override
            public void close() {}
        });
    }
}
