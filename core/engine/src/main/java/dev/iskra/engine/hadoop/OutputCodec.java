package dev.iskra.engine.hadoop;

import dev.iskra.engine.files.FileStores;
import dev.iskra.engine.files.HadoopSettings;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Serializable;
import org.apache.hadoop.io.compress.CompressionCodec;
import org.apache.hadoop.io.compress.GzipCodec;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.util.ReflectionUtils;

/** The Hadoop codec that compresses a save's text. */
public final class OutputCodec implements Serializable {
    public static final String COMPRESS = "mapreduce.output.fileoutputformat.compress";
    public static final String CODEC = COMPRESS + ".codec";

    private static final long serialVersionUID = 1;

    private final HadoopSettings settings;

    public OutputCodec(HadoopSettings settings) {
        this.settings = settings;
    }

    public String extension(FileStores files) {
        return create(files).getDefaultExtension();
    }

    public OutputStream compress(OutputStream file, FileStores files) throws IOException {
        return create(files).createOutputStream(new BufferedOutputStream(file, 64 << 10));
    }

    private CompressionCodec create(FileStores files) {
        JobConf configuration = files.hadoop().newConfiguration(settings);
        return ReflectionUtils.newInstance(
                configuration.getClass(CODEC, GzipCodec.class, CompressionCodec.class), configuration);
    }
}
