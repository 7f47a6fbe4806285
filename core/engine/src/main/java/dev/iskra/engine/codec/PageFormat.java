package dev.iskra.engine.codec;

import com.esotericsoftware.kryo.Kryo;
import com.esotericsoftware.kryo.util.DefaultInstantiatorStrategy;
import dev.iskra.engine.Settings;
import dev.iskra.engine.blocks.PageSource;
import dev.iskra.engine.source.PageCursor;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.StreamCorruptedException;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.objenesis.strategy.StdInstantiatorStrategy;

/** The engine's codecs under Spark's Kryo setting. Each object is a page of its own, after its length. */
public final class PageFormat implements ObjectFormat {
    private final Settings settings;
    private final Consumer<Object> onArrival;
    private final Codecs codecs;

    public PageFormat(String registrators, ClassLoader loader, Consumer<Object> onArrival) {
        settings = new Settings(Map.of("spark.serializer", "KryoSerializer", "spark.kryo.registrator", registrators));
        this.onArrival = onArrival;
        codecs = new Codecs(loader, settings, onArrival);
    }

    /** Kryo as it comes, with the registrators run, for a job that drives it by hand. */
    public Kryo plainKryo(ClassLoader loader) {
        Kryo kryo = new Kryo();
        kryo.setClassLoader(loader);
        kryo.setRegistrationRequired(false);
        kryo.setReferences(true);
        kryo.setInstantiatorStrategy(new DefaultInstantiatorStrategy(new StdInstantiatorStrategy()));
        codecsOf(loader).runRegistrators(kryo);
        return kryo;
    }

    @Override
    public Writer writer(OutputStream target) {
        DataOutputStream data = new DataOutputStream(target);
        return new Writer() {
            @Override
            public void write(@Nullable Object value) throws IOException {
                try (Encoder encoder = codecs.encoder()) {
                    ByteSink sink = new ByteSink();
                    encoder.write(sink, value);
                    byte[] page = encoder.seal(sink);
                    data.writeInt(page.length);
                    data.write(page);
                }
            }

            @Override
            public void flush() throws IOException {
                data.flush();
            }
        };
    }

    @Override
    public Reader reader(InputStream source, ClassLoader loader) {
        DataInputStream data = new DataInputStream(source);
        Codecs reading = codecsOf(loader);
        return () -> {
            int length = data.readInt();
            byte[] page = data.readNBytes(Math.max(0, length));
            if (page.length != length) {
                throw new StreamCorruptedException("The bytes are cut short, or not from Iskra's KryoSerializer");
            }
            try (Decoder decoder = reading.decoder()) {
                return new PageCursor(PageSource.of(List.of(page)), decoder).next();
            }
        };
    }

    private Codecs codecsOf(ClassLoader loader) {
        return loader.equals(codecs.loader()) ? codecs : new Codecs(loader, settings, onArrival);
    }
}
