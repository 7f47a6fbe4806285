package dev.iskra.engine.keys;

import static org.assertj.core.api.Assertions.assertThat;

import dev.iskra.engine.Settings;
import dev.iskra.engine.codec.Codecs;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class KeyTableTest {
    @Test
    void numbersKeysAsALinkedHashMapOrdersThem() throws Exception {
        for (int seed = 0; seed < 28; seed++) {
            Random random = new Random(seed);
            KeyTable table = new KeyTable(
                    new Collisions(new Codecs(getClass().getClassLoader(), new Settings(Map.of()), unused -> {})));
            Map<Object, Integer> reference = new LinkedHashMap<>();
            for (int keys = 0; keys < 10_000; ) {
                List<Object> batch = new ArrayList<>();
                do {
                    // Objects may first arrive when the table has long been filled with numbers.
                    batch.add(key(random, keys < 200 * seed ? 2 : 12, 1 << (seed % 14)));
                } while (table.stage(batch.size() - 1, batch.get(batch.size() - 1)));
                assertThat(numbers(table, batch))
                        .as("seed %d", seed)
                        .isEqualTo(batch.stream()
                                .map(key -> reference.computeIfAbsent(key, unused -> reference.size()))
                                .toList());
                keys += batch.size();
            }
            assertThat(IntStream.range(0, table.size()).mapToObj(table::key).toList())
                    .as("seed %d", seed)
                    .isEqualTo(new ArrayList<>(reference.keySet()));
            assertThat(IntStream.range(0, table.size())).allMatch(number -> table.payload(number) == ~number);
        }
    }

    private static List<Integer> numbers(KeyTable table, List<Object> batch) throws Exception {
        table.prefetch(batch.size());
        List<Integer> numbers = new ArrayList<>();
        for (int i = 0; i < batch.size(); i++) {
            int number = table.find(i);
            if (number == KeyTable.ABSENT) {
                number = table.add(i, () -> batch.get(batch.size() - 1));
                table.setPayload(number, ~number);
            }
            numbers.add(number);
        }
        return numbers;
    }

    /** Keys of different kinds share their hashes, and strings lie on both sides of what fits an entry. */
    private static Object key(Random random, int kinds, int range) {
        int number = random.nextInt(2 * range) - range;
        return switch (random.nextInt(kinds)) {
            case 0 -> Integer.valueOf(number);
            case 1 -> Long.valueOf(Integer.toUnsignedLong(number));
            case 2 -> Long.valueOf(number);
            case 3 -> Long.valueOf((long) number << 32);
            case 4 -> (random.nextBoolean() ? "Aa" : "BB") + number;
            case 5 -> "\0".repeat(random.nextInt(19));
            case 6 -> "ÿ".repeat(random.nextInt(18)) + (char) (number & 0x1FF);
            case 7 -> Double.valueOf(random.nextBoolean() ? 0.0 * number : 0.0 / number);
            case 8 -> Character.valueOf((char) number);
            case 9, 10 -> text(random);
            default -> null;
        };
    }

    /** Characters from ASCII and two other runs of 128, at the runs' edges. */
    private static String text(Random random) {
        int[] runs = {0, 0x80, 0x100, 0x400, 0x480, 0x4E00, 0xD800, 0xFF80};
        int[] chosen = {0, runs[random.nextInt(runs.length)], runs[random.nextInt(runs.length)]};
        int mixed = 2 + random.nextInt(2);
        StringBuilder text = new StringBuilder();
        for (int length = random.nextInt(18); length > 0; length--) {
            text.append((char) (chosen[random.nextInt(mixed)] + (random.nextBoolean() ? 0 : 0x7F)));
        }
        return text.toString();
    }
}
