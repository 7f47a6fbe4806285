package dev.iskra.benchmarks;

import java.util.SplittableRandom;

/** Made-up words that are used as a language's are: a few short ones very often, most of them seldom. */
final class Vocabulary {
    private static final int SIZE = 500_000;
    private static final String CONSONANTS = "bcdfghklmnnprrssttvw";
    private static final String VOWELS = "aaeeeiioou";

    private final String[] words = new String[SIZE];

    Vocabulary(SplittableRandom random) {
        for (int rank = 0; rank < SIZE; rank++) {
            int length = 2 + (int) Math.log10(rank + 1) + random.nextInt(3);
            StringBuilder word = new StringBuilder(length);
            for (int i = 0; i < length; i++) {
                String letters = (i + rank) % 2 == 0 ? CONSONANTS : VOWELS;
                word.append(letters.charAt(random.nextInt(letters.length())));
            }
            words[rank] = word.toString();
        }
    }

    /** Draws by Zipf's law. */
    String word(SplittableRandom random) {
        return words[(int) StrictMath.pow(SIZE, random.nextDouble()) - 1];
    }
}
