package dev.iskra.engine.files;

import dev.iskra.engine.Settings;
import dev.iskra.protocol.ErrorCode;
import dev.iskra.protocol.IskraException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CodingErrorAction;
import java.nio.charset.StandardCharsets;

/** How an application's text files are decoded. */
public record TextFormat(Charset charset, boolean replacesMalformed) {
    private static final String CHARSET = "iskra.text.charset";
    private static final String DELIMITER = "spark.hadoop.textinputformat.record.delimiter";
    private static final String MALFORMED = "iskra.text.malformed";

    public static TextFormat of(Settings settings) {
        if (settings.has(DELIMITER)) {
            throw new IskraException(
                    ErrorCode.UNSUPPORTED, DELIMITER + " is set, but records end only at line ends.", "Unset it.");
        }
        String malformed = settings.get(MALFORMED, "fail");
        if (!malformed.equals("fail") && !malformed.equals("replace")) {
            throw settings.invalid(MALFORMED, "fail or replace");
        }
        try {
            return new TextFormat(Charset.forName(settings.get(CHARSET, "UTF-8")), malformed.equals("replace"));
        } catch (IllegalArgumentException e) {
            throw settings.invalid(CHARSET, "a charset that Java knows, such as UTF-8, ISO-8859-1 or UTF-16");
        }
    }

    /** Only in UTF-8 are lines looked for among the bytes; in other charsets a file is decoded from its start. */
    public boolean canSplit(String path) {
        return isUtf8() && !FileStores.isCompressed(path);
    }

    public Lines open(FileRange range, FileStores stores) throws IOException {
        InputStream stream = range.start == 0
                ? stores.openDecompressed(range.path)
                : stores.of(range.path).open(range.path, range.start);
        return isUtf8() ? new Utf8Lines(stream, range, this) : new DecodedLines(stream, range.path, this);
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

    private boolean isUtf8() {
        return charset.equals(StandardCharsets.UTF_8);
    }
}
