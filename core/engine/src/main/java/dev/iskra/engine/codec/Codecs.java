package dev.iskra.engine.codec;

import java.io.IOException;
import java.util.Deque;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.function.Consumer;

/** One application's encoders and decoders. Kryo is loaded only when a value needs it, and then pooled. */
public final class Codecs {
    private final ClassLoader loader;
    private final boolean anyClass;
    private final Consumer<Object> onArrival;
    private final Deque<KryoGraphs> idle = new ConcurrentLinkedDeque<>();

    /**
     * @param anyClass whether records need not be {@link Serializable}
     * @param onArrival sees each object that Java serialization reads, to connect handles to this process
     */
    public Codecs(ClassLoader loader, boolean anyClass, Consumer<Object> onArrival) {
        this.loader = loader;
        this.anyClass = anyClass;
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
        encoder.writeSerialized(sink, value);
        return encoder.seal(sink);
    }

    ClassLoader loader() {
        return loader;
    }

    boolean takesAnyClass() {
        return anyClass;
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
