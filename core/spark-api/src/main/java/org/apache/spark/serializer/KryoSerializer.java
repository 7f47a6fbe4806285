package org.apache.spark.serializer;

import com.esotericsoftware.kryo.Kryo;
import com.esotericsoftware.kryo.io.Output;
import dev.iskra.engine.codec.PageFormat;
import dev.iskra.engine.task.CurrentApplication;
import java.io.Serializable;
import org.apache.spark.SparkConf;
import org.jspecify.annotations.Nullable;

/** Takes classes that are not Serializable, and runs the job's registrators. Only Iskra reads the bytes. */
public class KryoSerializer extends Serializer implements Serializable {
    private final String registrators;
    private transient @Nullable PageFormat format;

    public KryoSerializer(SparkConf conf) {
        registrators = conf.getAllAsJavaMap().getOrDefault("spark.kryo.registrator", "");
    }

    @Override
    public SerializerInstance newInstance() {
        return new FormatInstance(format(), loader());
    }

    public Kryo newKryo() {
        return format().plainKryo(loader());
    }

    public Output newKryoOutput() {
        return new Output(1 << 16, -1);
    }

    @Override
    public boolean supportsRelocationOfSerializedObjects() {
        return true;
    }

    private synchronized PageFormat format() {
        if (format == null) {
            format = new PageFormat(registrators, loader(), CurrentApplication::connect);
        }
        return format;
    }
}
