package dev.iskra.benchmarks;

import java.util.SplittableRandom;

/** The seeded random choices behind one data set. */
final class Draws {
    private static final int BYTES_PER_PERSON = 250;

    private final SplittableRandom random;
    private final Vocabulary vocabulary;
    private final long people;

    Draws(long seed, long size) {
        random = new SplittableRandom(seed);
        vocabulary = new Vocabulary(random);
        people = people(size);
    }

    static long people(long size) {
        return Math.max(1, size / BYTES_PER_PERSON);
    }

    /** Scatters the ids, one to one, since consecutive numbers would flatter a hash table. */
    static long personId(long person) {
        return (person + 1) * 48_271 % Integer.MAX_VALUE;
    }

    int below(int bound) {
        return random.nextInt(bound);
    }

    String word() {
        return vocabulary.word(random);
    }

    /** The busiest hundredth of the people gets a tenth of the draws. */
    long person() {
        double uniform = random.nextDouble();
        return personId((long) (uniform * uniform * people));
    }
}
