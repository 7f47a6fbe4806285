package dev.iskra.engine.codec;

import com.esotericsoftware.kryo.Kryo;
import com.esotericsoftware.kryo.Serializer;
import com.esotericsoftware.kryo.io.Input;
import com.esotericsoftware.kryo.io.Output;
import scala.Enumeration;

/** A value of a Scala Enumeration, which is found again by its id. */
final class ScalaConstants extends Serializer<Object> {
    @Override
    public void write(Kryo kryo, Output target, Object value) {
        Enumeration.Value constant = (Enumeration.Value) value;
        kryo.writeClassAndObject(target, constant.scala$Enumeration$$outerEnum());
        target.writeVarInt(constant.id(), false);
    }

    @Override
    public Object read(Kryo kryo, Input source, Class<?> type) {
        return ((Enumeration) kryo.readClassAndObject(source)).apply(source.readVarInt(false));
    }
}
