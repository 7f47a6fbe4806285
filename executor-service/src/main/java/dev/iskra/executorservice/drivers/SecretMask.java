package dev.iskra.executorservice.drivers;

import dev.iskra.protocol.Secrets;
import java.nio.charset.StandardCharsets;
import java.util.Collection;

/** Hides a batch's secrets in what its driver prints, however the output is cut into pieces. */
final class SecretMask {
    /** As bytes, one to a character. */
    private final Secrets secrets;

    private String held = "";

    SecretMask(Collection<String> values) {
        secrets = new Secrets(new Secrets(values)
                .values().stream()
                        .map(value -> asBytes(value.getBytes(StandardCharsets.UTF_8)))
                        .toList());
    }

    String hide(String text) {
        return new String(
                secrets.hide(asBytes(text.getBytes(StandardCharsets.UTF_8))).getBytes(StandardCharsets.ISO_8859_1),
                StandardCharsets.UTF_8);
    }

    /** Holds back an end that may be the start of a secret. */
    synchronized byte[] next(byte[] piece) {
        String text = held + asBytes(piece);
        int cut = text.length();
        for (int before = -1; before != cut; ) {
            before = cut;
            for (String secret : secrets.values()) {
                cut = startOfStraddling(secret, text, cut);
            }
        }
        held = text.substring(cut);
        return secrets.hide(text.substring(0, cut)).getBytes(StandardCharsets.ISO_8859_1);
    }

    synchronized byte[] rest() {
        byte[] rest = secrets.hide(held).getBytes(StandardCharsets.ISO_8859_1);
        held = "";
        return rest;
    }

    /** Where a secret starts that reaches, or may reach, past the cut. Else the cut. */
    private static int startOfStraddling(String secret, String text, int cut) {
        for (int start = Math.max(0, cut - secret.length() + 1); start < cut; start++) {
            if (text.regionMatches(start, secret, 0, Math.min(secret.length(), text.length() - start))) {
                // Output that only repeats a secret would otherwise be held without end.
                return text.length() - start > 1 << 20 ? cut : start;
            }
        }
        return cut;
    }

    private static String asBytes(byte[] bytes) {
        return new String(bytes, StandardCharsets.ISO_8859_1);
    }
}
