package dev.iskra.engine.files;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.charset.CharacterCodingException;
import org.jspecify.annotations.Nullable;

/** The lines of a whole file in any charset. */
final class DecodedLines implements Lines {
    private final BufferedReader reader;
    private final String path;
    private final TextFormat format;
    private long linesRead;

    DecodedLines(InputStream stream, String path, TextFormat format) {
        reader = new BufferedReader(new InputStreamReader(stream, format.newDecoder()));
        this.path = path;
        this.format = format;
    }

    @Override
    public @Nullable String next() throws IOException {
        try {
            String line = format.delimiter() == null ? reader.readLine() : readUntil(format.delimiter());
            return linesRead++ == 0 && line != null && line.startsWith("\uFEFF") ? line.substring(1) : line;
        } catch (CharacterCodingException e) {
            throw format.malformed(path, "in or soon after line " + (linesRead + 1));
        }
    }

    @Override
    public void close() throws IOException {
        reader.close();
    }

    private @Nullable String readUntil(String delimiter) throws IOException {
        StringBuilder record = new StringBuilder();
        for (int unit = reader.read(); unit >= 0; unit = reader.read()) {
            int start = record.append((char) unit).length() - delimiter.length();
            if (start >= 0 && record.indexOf(delimiter, start) == start) {
                return record.substring(0, start);
            }
        }
        return record.isEmpty() ? null : record.toString();
    }
}
