package org.apache.spark.serializer;

import dev.iskra.engine.codec.JavaFormat;
import dev.iskra.engine.task.CurrentApplication;
import java.io.Externalizable;
import java.io.ObjectInput;
import java.io.ObjectOutput;
import org.apache.spark.SparkConf;

/** Standard Java serialization, which any ObjectInputStream reads. */
public class JavaSerializer extends Serializer implements Externalizable {
    public JavaSerializer() {}

    public JavaSerializer(SparkConf conf) {}

    @Override
    public SerializerInstance newInstance() {
        return new FormatInstance(new JavaFormat(CurrentApplication::connect), loader());
    }

    @Override
    public void writeExternal(ObjectOutput target) {}

    @Override
    public void readExternal(ObjectInput source) {}
}
