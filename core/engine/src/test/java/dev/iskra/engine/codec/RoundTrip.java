package dev.iskra.engine.codec;

import dev.iskra.engine.Settings;
import java.util.Map;

/** Sends one value through a page. */
final class RoundTrip {
    static final Codecs JAVA = new Codecs(RoundTrip.class.getClassLoader(), new Settings(Map.of()), unused -> {});
    static final Codecs KRYO = new Codecs(
            RoundTrip.class.getClassLoader(), new Settings(Map.of("spark.serializer", "KryoSerializer")), unused -> {});

    private RoundTrip() {}

    static <T> T copy(T value) throws Exception {
        return copy(JAVA, value);
    }

    @SuppressWarnings("unchecked")
    static <T> T copy(Codecs codecs, T value) throws Exception {
        try (Encoder encoder = codecs.encoder();
                Decoder decoder = codecs.decoder()) {
            ByteSink sink = new ByteSink();
            encoder.write(sink, value);
            decoder.seek(decoder.parse(encoder.seal(sink)), 0);
            return (T) decoder.read();
        }
    }
}
