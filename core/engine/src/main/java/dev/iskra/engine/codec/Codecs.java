package dev.iskra.engine.codec;

import com.esotericsoftware.kryo.Kryo;
import dev.iskra.engine.Settings;
import dev.iskra.protocol.ErrorCode;
import dev.iskra.protocol.IskraException;
import java.io.IOException;
import java.util.Deque;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.function.Consumer;
import org.apache.spark.serializer.KryoRegistrator;

/** One application's encoders and decoders. Kryo is loaded only when a value needs it, and then pooled. */
public final class Codecs {
    private final ClassLoader loader;
    private final boolean anyClass;
    private final String registrators;
    private final Map<Class<?>, CopyPlan> copyPlans = new ConcurrentHashMap<>();
    private final Consumer<Object> onArrival;
    private final Deque<KryoGraphs> idle = new ConcurrentLinkedDeque<>();

    /**
     * @param onArrival sees each object that Java serialization reads, to connect handles to this process
     */
    public Codecs(ClassLoader loader, Settings settings, Consumer<Object> onArrival) {
        this.loader = loader;
        anyClass = settings.get("spark.serializer", "").endsWith("KryoSerializer");
        registrators = anyClass ? settings.get("spark.kryo.registrator", "") : "";
        this.onArrival = onArrival;
    }

    public Encoder encoder() {
        return new Encoder(this);
    }

    public Decoder decoder() {
        return new Decoder(this);
    }

    /** A page of one value in Java serialization, which closures and exceptions always use. */
    public byte[] serialize(Object value) throws IOException {
        Encoder encoder = encoder();
        ByteSink sink = new ByteSink();
        encoder.writeSerialized(sink, value, null);
        return encoder.seal(sink);
    }

    ClassLoader loader() {
        return loader;
    }

    /** Whether records need not be {@link Serializable}, as under Spark's Kryo setting. */
    boolean takesAnyClass() {
        return anyClass;
    }

    void runRegistrators(Kryo kryo) {
        for (String name : registrators.split(",", -1)) {
            try {
                if (!name.isBlank()) {
                    Class.forName(name.strip(), true, loader)
                            .asSubclass(KryoRegistrator.class)
                            .getConstructor()
                            .newInstance()
                            .registerClasses(kryo);
                }
            } catch (ReflectiveOperationException | ClassCastException e) {
                throw new IskraException(
                        ErrorCode.INVALID_SETTING,
                        "Cannot run the registrator " + name.strip() + " (" + e + ").",
                        "Set spark.kryo.registrator to public classes that implement KryoRegistrator.",
                        e);
            }
        }
    }

    CopyPlan copyPlanOf(Class<?> type) {
        CopyPlan plan = copyPlans.get(type);
        return plan != null
                ? plan
                : copyPlans.computeIfAbsent(type, unused -> CopyPlan.of(type, anyClass, !registrators.isBlank()));
    }

    void arrived(Object value) {
        onArrival.accept(value);
    }

    KryoGraphs borrow() {
        KryoGraphs kryo = idle.pollFirst();
        return kryo != null ? kryo : new KryoGraphs(this);
    }

    void giveBack(KryoGraphs kryo) {
        kryo.trim();
        idle.addFirst(kryo);
    }
}
