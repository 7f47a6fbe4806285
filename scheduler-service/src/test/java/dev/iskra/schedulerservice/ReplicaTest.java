package dev.iskra.schedulerservice;

import static org.assertj.core.api.Assertions.assertThat;

import dev.iskra.protocol.Input;
import dev.iskra.protocol.wire.Wire;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ReplicaTest {
    private static final List<Input> INBOX = IntStream.range(0, 10)
            .<Input>mapToObj(i -> new Input.ExecutorJoined("e" + i, 1, "host" + i, List.of(), 1, 0, 0))
            .toList();

    private Snapshots.Saved latest;

    @Test
    void aLeaderThatWakesBehindATrimmedInboxGoesOnFromItsSuccessorsSnapshot() throws IOException {
        Replica frozen = new Replica(() -> latest);
        read(frozen, 0, 2);
        latest = frozen.save();
        Replica successor = new Replica(() -> latest);
        read(successor, 2, 7);
        latest = successor.save();

        assertThat(read(frozen, 5, 10)).containsExactly(7, 8, 9);

        read(successor, 7, 10);
        assertThat(Wire.encode(Snapshots.Saved.class, frozen.save()))
                .isEqualTo(Wire.encode(Snapshots.Saved.class, successor.save()));
    }

    @Test
    void aNewStoreStartsWhereTheInboxDoes() throws IOException {
        assertThat(read(new Replica(() -> null), 8, 10)).containsExactly(8, 9);
    }

    /** Returns the offsets that it applied. */
    private static List<Integer> read(Replica replica, int from, int to) throws IOException {
        List<Integer> applied = new ArrayList<>();
        for (int offset = from; offset < to; offset++) {
            if (replica.advanceTo(offset)) {
                replica.scheduler().step(List.of(INBOX.get(offset)), 0);
                applied.add(offset);
            }
        }
        return applied;
    }
}
