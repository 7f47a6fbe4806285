package dev.iskra.protocol;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** The values to hide in free text, such as a log or an exception's message. */
public final class Secrets {
    /** Shorter values, such as "true", would be found in any text. */
    private static final int MIN_CHARS = 6;

    /** Each pattern of {@link Redaction} needs one of these. */
    private static final List<String> HINTS = List.of("secret", "password", "token", "access", "://");

    private final List<String> values = new ArrayList<>();

    public Secrets(Collection<String> candidates) {
        for (String value : new LinkedHashSet<>(candidates)) {
            if (value.length() >= MIN_CHARS) {
                values.add(value);
            }
        }
        if (values.size() > 1) {
            values.sort((left, right) -> right.length() - left.length());
        }
    }

    /** Most applications have none, and start without compiling a pattern. */
    public static Secrets in(Map<String, String> settings) {
        String all = settings.toString().toLowerCase(Locale.ROOT);
        boolean possible = settings.containsKey(Redaction.SETTING);
        for (String hint : HINTS) {
            possible |= all.contains(hint);
        }
        return new Secrets(possible ? Redaction.of(settings).secretsIn(settings) : List.of());
    }

    /** Longest first, since one may hold another. */
    public List<String> values() {
        return List.copyOf(values);
    }

    public boolean isEmpty() {
        return values.isEmpty();
    }

    public String hide(String text) {
        String hidden = text;
        for (String value : values) {
            hidden = hidden.replace(value, Redaction.HIDDEN);
        }
        return hidden;
    }
}
