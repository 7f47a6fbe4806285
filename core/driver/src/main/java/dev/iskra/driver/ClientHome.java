package dev.iskra.driver;

import dev.iskra.engine.blocks.Access;
import dev.iskra.engine.blocks.Trust;
import dev.iskra.protocol.ErrorCode;
import dev.iskra.protocol.IskraException;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;

/** Where a user's Iskra keeps its state, and the token that clients find there. */
public final class ClientHome {
    private ClientHome() {}

    public static Path dataFolder() {
        return dataFile().toPath();
    }

    /**
     * The durable store of the data folder's platform, whose datasets local runs share. Every local run asks, so it is no
     * {@link Path}, which would refuse a home folder that the locale cannot spell.
     */
    public static String store() {
        return new File(dataFile(), "store").getPath();
    }

    /** The token, and the authorities that {@code ISKRA_TLS_CA} names, if any. */
    public static Access access() {
        String authorities = System.getenv("ISKRA_TLS_CA");
        return new Access(token(), authorities == null || authorities.isBlank() ? null : trustIn(authorities));
    }

    private static Trust trustIn(String authorities) {
        try {
            return new Trust(Path.of(authorities), "");
        } catch (IOException | GeneralSecurityException e) {
            throw new IskraException(
                    ErrorCode.INVALID_SETTING,
                    "ISKRA_TLS_CA is " + authorities + ", which cannot be read (" + e + ").",
                    "Set it to a PEM file with the certificate of the gateway's authority.",
                    e);
        }
    }

    /** The system property serves a program that starts a platform and then submits to it in the same JVM. */
    private static String token() {
        String given = System.getProperty("iskra.token", System.getenv("ISKRA_TOKEN"));
        Path file = dataFolder().resolve("token");
        String token;
        try {
            token = (given == null || given.isBlank() ? Files.readString(file) : given).strip();
        } catch (IOException e) {
            throw new IskraException(
                    ErrorCode.ACCESS_DENIED,
                    "There is no access token: ISKRA_TOKEN is not set and " + file + " cannot be read.",
                    "Start a platform with `iskra up`, or set ISKRA_TOKEN to the token of yours.",
                    e);
        }
        for (int i = 0; i < token.length(); i++) {
            if (token.charAt(i) <= ' ' || token.charAt(i) > '~') {
                throw new IskraException(
                        ErrorCode.ACCESS_DENIED,
                        "The access token holds a space or a character outside ASCII.",
                        "Copy it again into ISKRA_TOKEN or " + file + ".");
            }
        }
        return token;
    }

    private static File dataFile() {
        String configured = System.getenv("ISKRA_DATA");
        return (configured == null || configured.isEmpty()
                        ? new File(System.getProperty("user.home"), ".iskra")
                        : new File(configured))
                .getAbsoluteFile();
    }
}
