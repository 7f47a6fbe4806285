package dev.iskra.engine.shuffle;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.iskra.engine.Settings;
import dev.iskra.engine.codec.Codecs;
import java.io.Serializable;
import java.util.Map;
import org.junit.jupiter.api.Test;

class KeyProbeTest {
    private static final Codecs CODECS =
            new Codecs(KeyProbeTest.class.getClassLoader(), new Settings(Map.of()), unused -> {});

    /** Stands for what differs between JVMs. It is even, so with two partitions no key changes its place. */
    private static int salt;

    record Key(int number, boolean salted) implements Serializable {
        @Override
        public boolean equals(Object other) {
            return other instanceof Key key && key.number == number && key.salted == salted;
        }

        @Override
        public int hashCode() {
            return number + (salted ? salt : 0);
        }
    }

    @Test
    void findsAnUnstableHashBehindManyRepeatsEvenIfItsKeyLandedRight() throws Exception {
        salt = 0;
        KeyProbe probe = new KeyProbe(CODECS.encoder(), true);
        for (int i = 0; i <= 1000 && probe.wantsMore(); i++) {
            probe.offer(i < 1000 ? new Key(1, false) : new Key(2, true));
        }
        byte[] sent = probe.finish();
        KeyProbe.check(sent, CODECS.decoder(), 2);

        salt = 2;
        assertThatThrownBy(() -> KeyProbe.check(sent, CODECS.decoder(), 2)).hasMessageContaining(Key.class.getName());
    }
}
