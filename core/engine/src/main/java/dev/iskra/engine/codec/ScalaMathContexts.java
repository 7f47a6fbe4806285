package dev.iskra.engine.codec;

import com.esotericsoftware.kryo.Kryo;
import com.esotericsoftware.kryo.Serializer;
import com.esotericsoftware.kryo.io.Input;
import com.esotericsoftware.kryo.io.Output;
import java.math.MathContext;
import java.math.RoundingMode;

/** Every Scala BigDecimal holds one, and would else take its whole record to Java serialization. */
final class ScalaMathContexts extends Serializer<MathContext> {
    @Override
    public void write(Kryo kryo, Output target, MathContext context) {
        target.writeVarInt(context.getPrecision(), true);
        kryo.writeObject(target, context.getRoundingMode());
    }

    @Override
    public MathContext read(Kryo kryo, Input source, Class<? extends MathContext> type) {
        return new MathContext(source.readVarInt(true), kryo.readObject(source, RoundingMode.class));
    }
}
