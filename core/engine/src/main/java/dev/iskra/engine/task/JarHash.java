package dev.iskra.engine.task;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.DigestOutputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;

/** The name under which the platform keeps a jar. */
public final class JarHash {
    private JarHash() {}

    public static String of(Path jar) throws IOException {
        try (InputStream content = Files.newInputStream(jar)) {
            return copy(content, OutputStream.nullOutputStream());
        }
    }

    /** Returns the hash of what it copied. */
    public static String copy(InputStream source, OutputStream target) throws IOException {
        MessageDigest digest;
        try {
            digest = MessageDigest.getInstance("SHA-256");
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException(e);
        }
        source.transferTo(new DigestOutputStream(target, digest));
        return HexFormat.of().formatHex(digest.digest());
    }
}
