package dev.iskra.executorservice.drivers;

import dev.iskra.protocol.Redaction;
import dev.iskra.protocol.batches.BatchSpec;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;

/** Hides a batch's secrets in what its driver prints, however the output is cut into pieces. */
final class SecretMask {
    /** Shorter values, such as "true", would be found in any text. */
    private static final int MIN_CHARS = 6;

    /** As bytes, one to a character, and longest first. */
    private final List<String> secrets;

    private String held = "";

    SecretMask(Collection<String> values) {
        secrets = values.stream()
                .filter(value -> value.length() >= MIN_CHARS)
                .map(value -> asBytes(value.getBytes(StandardCharsets.UTF_8)))
                .sorted(Comparator.comparingInt(String::length).reversed())
                .toList();
    }

    static SecretMask of(BatchSpec spec, String token) {
        Redaction redaction = Redaction.of(spec.conf());
        List<String> values = new ArrayList<>(List.of(token));
        for (Map<String, String> settings : List.of(spec.conf(), spec.env())) {
            settings.forEach((key, value) -> {
                // By the key alone: a value such as "Tokenizer" is hidden among settings, and is a common word in logs.
                if (redaction.isSecret(key, "")) {
                    values.add(value);
                }
            });
        }
        values.addAll(redaction.secretsIn(spec.args()));
        values.addAll(redaction.secretsIn(spec.javaOptions()));
        return new SecretMask(values);
    }

    String hide(String text) {
        return new String(
                hideAll(asBytes(text.getBytes(StandardCharsets.UTF_8))).getBytes(StandardCharsets.ISO_8859_1),
                StandardCharsets.UTF_8);
    }

    /** Holds back an end that may be the start of a secret. */
    synchronized byte[] next(byte[] piece) {
        String text = held + asBytes(piece);
        int cut = text.length();
        for (int before = -1; before != cut; ) {
            before = cut;
            for (String secret : secrets) {
                cut = startOfStraddling(secret, text, cut);
            }
        }
        held = text.substring(cut);
        return hideAll(text.substring(0, cut)).getBytes(StandardCharsets.ISO_8859_1);
    }

    synchronized byte[] rest() {
        byte[] rest = hideAll(held).getBytes(StandardCharsets.ISO_8859_1);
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

    private String hideAll(String bytes) {
        String hidden = bytes;
        for (String secret : secrets) {
            hidden = hidden.replace(secret, Redaction.HIDDEN);
        }
        return hidden;
    }

    private static String asBytes(byte[] bytes) {
        return new String(bytes, StandardCharsets.ISO_8859_1);
    }
}
