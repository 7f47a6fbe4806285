package dev.iskra.gateway.drivers;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ReplyTailTest {
    private static final byte[] FIRST = {1};
    private static final byte[] SECOND = {2};

    @Test
    void givesAnApplicationItsOwnRecordsFromTheCursorOn() throws Exception {
        ReplyTail tail = new ReplyTail(10, 1 << 20);
        tail.add("a", 10, FIRST);
        tail.add("b", 11, new byte[] {9});
        tail.add("a", 12, SECOND);
        tail.add("b", 13, new byte[] {9});

        assertThat(tail.await("a", 10, Duration.ZERO).records()).containsExactly(FIRST, SECOND);
        assertThat(tail.await("a", 11, Duration.ZERO).records()).containsExactly(SECOND);
        assertThat(tail.await("a", 11, Duration.ZERO).cursor()).isEqualTo(14);
    }

    @Test
    void wakesAPollWhenItsRecordComes() throws Exception {
        ReplyTail tail = new ReplyTail(0, 1 << 20);
        FutureTask<ReplyTail.Found> poll = new FutureTask<>(() -> tail.await("a", 0, Duration.ofHours(1)));
        Thread poller = new Thread(poll);
        poller.start();
        while (poller.getState() != Thread.State.TIMED_WAITING) {
            Thread.onSpinWait();
        }
        tail.add("a", 0, FIRST);

        assertThat(poll.get(1, TimeUnit.MINUTES).records()).containsExactly(FIRST);
    }

    @Test
    void neverTurnsBackACursorFromAReplicaThatIsAhead() throws Exception {
        ReplyTail tail = new ReplyTail(0, 1 << 20);
        tail.add("a", 0, FIRST);

        assertThat(tail.await("a", 7, Duration.ZERO)).isEqualTo(new ReplyTail.Found(7, List.of()));
    }

    @Test
    void saysWhenItNoLongerReachesBackToTheCursor() throws Exception {
        ReplyTail tail = new ReplyTail(5, 2500);
        assertThat(tail.await("a", 4, Duration.ZERO)).isNull();

        for (int offset = 5; offset < 8; offset++) {
            tail.add("a", offset, new byte[1000]);
        }
        assertThat(tail.await("a", 5, Duration.ZERO)).isNull();
        assertThat(tail.await("a", 6, Duration.ZERO).records()).hasSize(2);
    }

    @Test
    void cutsALargeAnswerAndLosesNothing() throws Exception {
        ReplyTail tail = new ReplyTail(0, 1 << 30);
        for (int offset = 0; offset < 40; offset++) {
            tail.add("a", offset, new byte[(256 << 10) + offset]);
        }
        List<Integer> seen = new ArrayList<>();
        int answers = 0;
        for (long cursor = 0; cursor < 40; answers++) {
            ReplyTail.Found found = tail.await("a", cursor, Duration.ZERO);
            found.records().forEach(record -> seen.add(record.length - (256 << 10)));
            cursor = found.cursor();
        }
        assertThat(answers).isEqualTo(3);
        assertThat(seen).isEqualTo(IntStream.range(0, 40).boxed().toList());
    }
}
