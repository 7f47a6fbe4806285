package dev.iskra.engine.codec;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.esotericsoftware.kryo.Kryo;
import com.esotericsoftware.kryo.KryoSerializable;
import com.esotericsoftware.kryo.Serializer;
import com.esotericsoftware.kryo.io.Input;
import com.esotericsoftware.kryo.io.Output;
import dev.iskra.engine.Settings;
import java.io.Serializable;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.UUID;
import org.apache.spark.serializer.KryoRegistrator;
import org.junit.jupiter.api.Test;
import scala.Tuple2;

/** Under Spark's Kryo setting, users' own serializers run wherever their classes stand. */
class UsersKryoTest {
    public static final class SelfWriting implements KryoSerializable, Serializable {
        transient int state;

        @Override
        public void write(Kryo kryo, Output output) {
            output.writeInt(state);
        }

        @Override
        public void read(Kryo kryo, Input input) {
            state = input.readInt();
        }

        @Override
        public String toString() {
            return "self " + state;
        }
    }

    static final class Registered implements Serializable {
        transient int state;

        @Override
        public String toString() {
            return "registered " + state;
        }
    }

    public static final class Registrator implements KryoRegistrator {
        @Override
        public void registerClasses(Kryo kryo) {
            kryo.register(TreeMap.class);
            kryo.register(Registered.class, new Serializer<Registered>() {
                @Override
                public void write(Kryo unused, Output output, Registered value) {
                    output.writeInt(value.state);
                }

                @Override
                public Registered read(Kryo unused, Input input, Class<? extends Registered> type) {
                    Registered value = new Registered();
                    value.state = input.readInt();
                    return value;
                }
            });
        }
    }

    @Test
    void usersSerializersRunAloneAndInsideWhatNeedsJava() throws Exception {
        Codecs codecs = withRegistrator(Registrator.class.getName());
        SelfWriting self = new SelfWriting();
        self.state = 7;
        Registered registered = new Registered();
        registered.state = 8;

        for (Object value : List.of(self, registered)) {
            for (Object record : List.of(value, new TreeMap<>(Map.of(1, value)), new Tuple2<>(new UUID(1, 2), value))) {
                assertThat(RoundTrip.copy(codecs, record)).hasToString(record.toString());
            }
        }
    }

    @Test
    void aRegistratorThatIsNotThereIsNamed() {
        assertThatThrownBy(() -> RoundTrip.copy(withRegistrator("no.Such"), new Registered()))
                .hasMessageContainingAll("no.Such", "spark.kryo.registrator");
    }

    private static Codecs withRegistrator(String name) {
        Settings settings = new Settings(Map.of("spark.serializer", "KryoSerializer", "spark.kryo.registrator", name));
        return new Codecs(UsersKryoTest.class.getClassLoader(), settings, unused -> {});
    }
}
