package dev.iskra.benchmarks.jobs;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import org.junit.jupiter.api.Test;

class DigestTest {
    @Test
    void doesNotDependOnWherePartitionsAreCut() {
        assertThat(digest(new long[][] {{1}, {}, {2, 3}, {4}})).isEqualTo(digest(new long[][] {{1, 2, 3, 4}}));
    }

    @Test
    void dependsOnTheOrderOfRecordsAndOfPartitions() {
        assertThat(digest(new long[][] {{1, 2}, {3, 4}}))
                .isNotIn(digest(new long[][] {{2, 1}, {3, 4}}), digest(new long[][] {{3, 4}, {1, 2}}));
    }

    private static String digest(long[][] partitions) {
        Digest whole = new Digest();
        for (long[] records : partitions) {
            Digest partition = new Digest();
            Arrays.stream(records).forEach(record -> partition.add(record, record));
            whole.append(partition);
        }
        return whole.toString();
    }
}
