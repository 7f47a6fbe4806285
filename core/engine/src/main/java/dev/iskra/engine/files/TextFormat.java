package dev.iskra.engine.files;

import dev.iskra.engine.Settings;
import dev.iskra.protocol.ErrorCode;
import dev.iskra.protocol.IskraException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CodingErrorAction;
import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;

/**
 * How an application's text files are decoded.
 *
 * @param delimiter what ends a record, or null for any line end
 */
public record TextFormat(
        Charset charset,
        boolean replacesMalformed,
        @Nullable String delimiter) {
    static final long UNKNOWN_OFFSET = -1;

    private static final int MAX_RECORD_BYTES = 1 << 30;
    private static final String CHARSET = "iskra.text.charset";
    private static final String DELIMITER = "textinputformat.record.delimiter";
    private static final String MALFORMED = "iskra.text.malformed";

    public static TextFormat of(Settings settings) {
        return of(settings, HadoopSettings.of(settings));
    }

    public static TextFormat of(Settings settings, HadoopSettings hadoop) {
        String delimiter = hadoop.get(DELIMITER);
        if (delimiter != null && delimiter.isEmpty()) {
            throw new IskraException(
                    ErrorCode.INVALID_SETTING,
                    DELIMITER + " is empty.",
                    "Unset it, or read each file as one record with wholeTextFiles.");
        }
        String malformed = settings.get(MALFORMED, "fail");
        if (!malformed.equals("fail") && !malformed.equals("replace")) {
            throw settings.invalid(MALFORMED, "fail or replace");
        }
        try {
            return new TextFormat(
                    Charset.forName(settings.get(CHARSET, "UTF-8")), malformed.equals("replace"), delimiter);
        } catch (IllegalArgumentException e) {
            throw settings.invalid(CHARSET, "a charset that Java knows, such as UTF-8, ISO-8859-1 or UTF-16");
        }
    }

    /** Only in UTF-8 are lines looked for among the bytes; in other charsets a file is decoded from its start. */
    public boolean canSplit(String path, FileStores stores) {
        Compression compression = Compression.of(path, stores);
        return isUtf8() && (compression == Compression.NONE || (path.endsWith(".bz2") && delimiter == null));
    }

    public Lines open(FileRange range, FileStores stores) throws IOException {
        boolean whole = range.end == FileRange.WHOLE_FILE;
        if (!whole && range.path.endsWith(".bz2")) {
            return new Bzip2Lines(range, this, stores);
        }
        byte[] bytes = delimiter == null ? null : delimiter.getBytes(StandardCharsets.UTF_8);
        InputStream stream = whole
                ? Compression.open(range.path, stores)
                : stores.openInput(range.path, bytes == null ? range.start : DelimitedLines.firstOffset(range, bytes));
        if (!isUtf8()) {
            return new DecodedLines(stream, range.path, this);
        }
        return bytes == null ? new Utf8Lines(stream, range, this) : new DelimitedLines(stream, range, this, bytes);
    }

    /** A file's text, without its byte order mark. */
    public String readWhole(String path, FileStores stores) throws IOException {
        try (InputStream stream = Compression.open(path, stores)) {
            byte[] bytes = stream.readNBytes(MAX_RECORD_BYTES);
            if (bytes.length == MAX_RECORD_BYTES) {
                throw tooLong(path, 0);
            }
            String text = decode(bytes, 0, bytes.length, path, 0);
            return text.startsWith("\uFEFF") ? text.substring(1) : text;
        }
    }

    /** The string constructor is the faster decoder; only if it has replaced something must the strict one tell. */
    String decode(byte[] buffer, int start, int length, String path, long offsetInFile) {
        String text = new String(buffer, start, length, charset);
        if (text.indexOf('\uFFFD') >= 0) {
            ByteBuffer bytes = ByteBuffer.wrap(buffer, start, length);
            try {
                newDecoder().decode(bytes);
            } catch (CharacterCodingException e) {
                throw malformed(
                        path,
                        offsetInFile == UNKNOWN_OFFSET
                                ? "in the line that starts \"" + text.substring(0, Math.min(40, text.length())) + "\""
                                : "at byte " + (offsetInFile + bytes.position() - start));
            }
        }
        return text;
    }

    /** The next size of a buffer that one record has filled. */
    static int grown(int bytes, String path, long offsetInFile) {
        if (bytes >= MAX_RECORD_BYTES) {
            throw tooLong(path, offsetInFile);
        }
        return (int) Math.min(MAX_RECORD_BYTES, 2L * bytes);
    }

    CharsetDecoder newDecoder() {
        CodingErrorAction action = replacesMalformed ? CodingErrorAction.REPLACE : CodingErrorAction.REPORT;
        return charset.newDecoder().onMalformedInput(action).onUnmappableCharacter(action);
    }

    IskraException malformed(String path, String place) {
        return new IskraException(
                ErrorCode.MALFORMED_TEXT,
                path + " is not " + charset + " text " + place + ".",
                "Set " + CHARSET + " to its charset, give a compressed file its extension, or set " + MALFORMED
                        + "=replace to read such bytes as U+FFFD.");
    }

    private static IskraException tooLong(String path, long offset) {
        return new IskraException(
                ErrorCode.UNREADABLE_INPUT,
                path + " has a record of over 1 GB at byte " + offset + ".",
                "Check that it is a text file, and read it line by line.");
    }

    private boolean isUtf8() {
        return charset.equals(StandardCharsets.UTF_8);
    }
}
