package org.apache.spark.util;

import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.Serializable;
import java.util.Map;
import java.util.TreeMap;
import org.apache.hadoop.conf.Configuration;
import org.apache.spark.SparkContext;
import org.apache.spark.broadcast.Broadcast;

/** Lets a closure or a broadcast hold a Hadoop configuration. */
public class SerializableConfiguration implements Serializable {
    private static final long serialVersionUID = 1;

    private transient Configuration value;

    public SerializableConfiguration(Configuration value) {
        this.value = value;
    }

    public static Broadcast<SerializableConfiguration> broadcast(SparkContext context) {
        return broadcast(context, context.hadoopConfiguration());
    }

    public static Broadcast<SerializableConfiguration> broadcast(SparkContext context, Configuration value) {
        return context.iskraDriver().broadcast(new SerializableConfiguration(value));
    }

    public Configuration value() {
        return value;
    }

    public void value_$eq(Configuration value) {
        this.value = value;
    }

    private void writeObject(ObjectOutputStream target) throws IOException {
        target.defaultWriteObject(); // Configuration's own form compresses each property by itself, which every task
        // would pay for.
        Map<String, String> properties = new TreeMap<>();
        value.forEach(property -> properties.put(property.getKey(), property.getValue()));
        target.writeObject(properties);
    }

    private void readObject(ObjectInputStream source) throws IOException, ClassNotFoundException {
        source.defaultReadObject();
        value = new Configuration(false);
        ((Map<?, ?>) source.readObject()).forEach((key, text) -> value.set((String) key, (String) text));
    }
}
