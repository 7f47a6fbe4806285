package dev.iskra.cli.submit;

import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A heap size as Spark writes it: 512m, 4g, or a bare number of mebibytes. */
public record MemorySize(long mebibytes) {
    private static final long MIN_MEBIBYTES = 64;

    public static MemorySize parse(String text) {
        Matcher size = Pattern.compile("([1-9]\\d{0,8})([kmgt]?)b?").matcher(text.toLowerCase(Locale.ROOT));
        if (!size.matches()) {
            throw CommandException.misuse("'" + text + "' is not a memory size. Write it like 512m or 4g.");
        }
        long number = Long.parseLong(size.group(1));
        long mebibytes =
                switch (size.group(2)) {
                    case "k" -> number >> 10;
                    case "g" -> number << 10;
                    case "t" -> number << 20;
                    default -> number;
                };
        if (mebibytes < MIN_MEBIBYTES) {
            throw CommandException.misuse(text + " of memory is too little. Give at least " + MIN_MEBIBYTES + "m.");
        }
        return new MemorySize(mebibytes);
    }

    @Override
    public String toString() {
        return mebibytes + "m";
    }
}
