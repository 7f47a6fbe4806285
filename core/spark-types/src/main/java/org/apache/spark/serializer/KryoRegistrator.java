package org.apache.spark.serializer;

import com.esotericsoftware.kryo.Kryo;

/** Named in {@code spark.kryo.registrator}, it sets up each Kryo instance of the application. */
public interface KryoRegistrator {
    void registerClasses(Kryo kryo);
}
