package dev.iskra.protocol.wire;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.iskra.protocol.Command;
import dev.iskra.protocol.ErrorCode;
import dev.iskra.protocol.Event;
import dev.iskra.protocol.Fetch;
import dev.iskra.protocol.Format;
import dev.iskra.protocol.Input;
import dev.iskra.protocol.IskraException;
import dev.iskra.protocol.Order;
import dev.iskra.protocol.Outcome;
import dev.iskra.protocol.Output;
import dev.iskra.protocol.Payload;
import dev.iskra.protocol.Positioned;
import dev.iskra.protocol.Replies;
import dev.iskra.protocol.Reply;
import dev.iskra.protocol.batches.BatchCall;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class WireTest {
    private final RandomMessages messages = new RandomMessages(1);

    @Test
    void everyKindOfMessageComesBackTheSame() {
        for (int i = 0; i < 600; i++) {
            List.of(Input.class, Input.FromDriver.class, Order.class, Positioned.class, Replies.class, Fetch.class)
                    .forEach(this::roundTrip);
        }
        for (Class<?> family : List.of(
                Input.class,
                Command.class,
                Outcome.class,
                Output.class,
                Order.class,
                Reply.class,
                Event.class,
                BatchCall.class,
                Payload.class)) {
            for (int i = 0; i < 200; i++) {
                roundTrip(family);
            }
            assertThat(messages.made).contains(family.getPermittedSubclasses());
        }
    }

    @Test
    void packFillsRecordsUpToTheLimitAndKeepsOrder() {
        List<Order> orders =
                IntStream.range(0, 300).<Order>mapToObj(i -> openRun(i, 10_000)).toList();

        List<byte[]> records = Wire.pack(Order.class, orders);

        assertThat(records).hasSize(12).allMatch(record -> record.length <= Wire.RECORD_BYTES);
        assertThat(records.stream()
                        .flatMap(record -> Wire.unpack(Order.class, record).stream())
                        .map(order -> ((Order.OpenRun) order).run()))
                .containsExactlyElementsOf(
                        IntStream.range(0, 300).mapToObj(i -> (long) i).toList());
    }

    @Test
    void aMessageOverTheLimitTravelsAlone() {
        List<byte[]> records =
                Wire.pack(Order.class, List.of(openRun(1, 1), openRun(2, Wire.RECORD_BYTES), openRun(3, 1)));

        assertThat(records)
                .extracting(record -> ((Order.OpenRun) Wire.decode(Order.class, record)).run())
                .containsExactly(1L, 2L, 3L);
    }

    @Test
    void noMessagesMakeNoRecord() {
        assertThat(Wire.pack(Order.class, List.of())).isEmpty();
    }

    @Test
    void anotherVersionIsNamed() {
        byte[] bytes = Wire.encode(Input.class, new Input.Tick());
        bytes[0]++;

        assertThatThrownBy(() -> Wire.decode(Input.class, bytes))
                .isInstanceOf(IskraException.class)
                .hasMessageContainingAll(
                        "OTHER_FORMAT",
                        "type Input",
                        "format " + bytes[0] + " of a newer Iskra",
                        "same version of Iskra");
    }

    @Test
    void strayTextIsNoVersion() {
        assertThatThrownBy(() -> Wire.decode(Input.class, "hello".getBytes(StandardCharsets.UTF_8)))
                .hasMessageContaining("UNREADABLE_MESSAGE");
    }

    @Test
    void aMessageCutShortIsRefused() {
        for (int i = 0; i < 50; i++) {
            byte[] whole = Wire.encode(Input.class, messages.next(Input.class));
            for (int length = 0; length < whole.length; length++) {
                byte[] cut = Arrays.copyOf(whole, length);
                assertThatThrownBy(() -> Wire.decode(Input.class, cut)).hasMessageContaining("UNREADABLE_MESSAGE");
            }
        }
    }

    @Test
    void damageGivesNoErrorButTheClearOne() {
        Random random = new Random(2);
        int refused = 0;
        for (int i = 0; i < 3000; i++) {
            byte[] bytes = Wire.encode(Positioned.class, messages.next(Positioned.class));
            bytes[1 + random.nextInt(bytes.length - 1)] = (byte) random.nextInt();
            try {
                Wire.decode(Positioned.class, bytes);
            } catch (IskraException e) {
                assertThat(e.code()).isEqualTo(ErrorCode.UNREADABLE_MESSAGE);
                refused++;
            }
        }
        assertThat(refused).isPositive();
    }

    @Test
    void aDamagedLengthAllocatesNothing() {
        WireOutput output = new WireOutput();
        output.write(Format.WIRE.version());
        output.writeNumber(Integer.MAX_VALUE - 8);

        assertThatThrownBy(() -> Wire.decode(Fetch.class, output.toByteArray())).hasMessageContaining("damaged");
    }

    private <T> void roundTrip(Class<T> type) {
        T message = messages.next(type);
        assertThat(Wire.decode(type, Wire.encode(type, message)))
                .usingRecursiveComparison()
                .isEqualTo(message);
    }

    private static Order openRun(long run, int codeBytes) {
        return new Order.OpenRun(
                run, "a", 0, 1, new Payload.Inline(List.of(new byte[codeBytes])), Map.of(), false, new int[0]);
    }
}
