package dev.iskra.benchmarks;

import java.io.BufferedOutputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.HexFormat;
import java.util.Locale;
import java.util.StringJoiner;

/** A kind of generated text file. The same size always gives the same bytes. */
enum DataSet {
    /** Sentences of 4 to 19 words. */
    TEXT {
        @Override
        String line(long number, Draws draws) {
            StringBuilder line = new StringBuilder(draws.word());
            for (int more = 3 + draws.below(16); more > 0; more--) {
                line.append(' ').append(draws.word());
            }
            return line.toString();
        }
    },
    /** {@link #TEXT} in letters of two bytes. */
    CYRILLIC {
        @Override
        String line(long number, Draws draws) {
            StringBuilder line = new StringBuilder();
            TEXT.line(number, draws)
                    .chars()
                    .forEach(letter -> line.appendCodePoint(letter == ' ' ? letter : letter - 'a' + 0x430));
            return line.toString();
        }
    },
    /** Ten whole numbers, around one of ten centres. */
    POINTS {
        @Override
        String line(long number, Draws draws) {
            int centre = draws.below(10);
            StringJoiner line = new StringJoiner(" ");
            for (int axis = 1; axis <= 10; axis++) {
                line.add(Integer.toString(centre * axis % 11 * 1000 + draws.below(4000)));
            }
            return line.toString();
        }
    },
    /** Lines of 100 bytes that start with a random key of ten. */
    RECORDS {
        @Override
        String line(long number, Draws draws) {
            StringBuilder line = new StringBuilder();
            for (int i = 0; i < 10; i++) {
                line.append((char) ('!' + draws.below('~' - '!' + 1)));
            }
            line.append(' ').append(HexFormat.of().toHexDigits(number));
            while (line.length() < 99) {
                line.append(' ').append(draws.word());
            }
            return line.substring(0, 99);
        }
    },
    /** A web server's log, in which some users are far busier than others. */
    VISITS {
        @Override
        String line(long number, Draws draws) {
            return (1_700_000_000_000L + number * 40 + draws.below(40)) + ",user-" + draws.person() + ",/"
                    + draws.word() + "/" + draws.word() + ".html," + (draws.below(50) == 0 ? 404 : 200);
        }
    },
    ORDERS {
        @Override
        String line(long number, Draws draws) {
            return (10_000_000 + number) + "," + draws.person() + "," + LocalDate.ofEpochDay(19_000 + draws.below(1000))
                    + "," + draws.word() + " " + draws.word() + "," + (99 + draws.below(50_000));
        }
    },
    /** A page and one that it links to. Some pages are far more linked than others. */
    LINKS {
        @Override
        String line(long number, Draws draws) {
            return draws.person() + " " + draws.person();
        }
    },

    /** One line for each person whom {@link #ORDERS} of the same size can name. */
    CUSTOMERS {
        @Override
        String line(long number, Draws draws) {
            return Draws.personId(number) + "," + draws.word() + " " + draws.word() + "," + draws.word();
        }

        @Override
        boolean isComplete(long lines, long bytes, long size) {
            return lines >= Draws.people(size);
        }
    };

    abstract String line(long number, Draws draws);

    boolean isComplete(long lines, long bytes, long size) {
        return bytes >= size;
    }

    /** Writes the file of about {@code size} bytes, unless {@code folder} has it from an earlier run. */
    Path generate(Path folder, long size) throws IOException {
        Path file = Files.createDirectories(folder).resolve(name().toLowerCase(Locale.ROOT) + "-" + size + ".txt");
        if (Files.exists(file)) {
            return file;
        }
        Path partial = folder.resolve("partial");
        Draws draws = new Draws(name().hashCode(), size);
        try (FileOutputStream stream = new FileOutputStream(partial.toFile());
                OutputStream out = new BufferedOutputStream(stream, 1 << 16)) {
            for (long lines = 0, bytes = 0; !isComplete(lines, bytes, size); lines++) {
                byte[] line = (line(lines, draws) + "\n").getBytes(StandardCharsets.UTF_8);
                out.write(line);
                bytes += line.length;
            }
            out.flush();
            stream.getFD().sync(); // Or the first engine would be timed while the disk catches up.
        }
        return Files.move(partial, file);
    }

    /** Writes a folder with 100 files to the megabyte, unless {@code folder} has it from an earlier run. */
    Path generateSmallFiles(Path folder, long size) throws IOException {
        Path files = folder.resolve(name().toLowerCase(Locale.ROOT) + "-" + size);
        if (Files.exists(files)) {
            return files;
        }
        Path partial = Files.createTempDirectory(Files.createDirectories(folder), "partial");
        Draws draws = new Draws(name().hashCode(), size);
        long count = (100 * size) >> 20;
        for (long file = 0, lines = 0; file < count; file++) {
            StringBuilder text = new StringBuilder();
            while (text.length() < size / count) {
                text.append(line(lines++, draws)).append('\n');
            }
            Files.writeString(partial.resolve(file + ".txt"), text);
        }
        return Files.move(partial, files);
    }
}
