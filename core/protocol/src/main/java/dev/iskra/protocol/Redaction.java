package dev.iskra.protocol;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import org.jspecify.annotations.Nullable;

/** Hides the values of settings that look secret: those whose key or value matches {@code spark.redaction.regex}. */
public final class Redaction {
    public static final String HIDDEN = "*********(redacted)";
    public static final String SETTING = "spark.redaction.regex";

    private static final String WORDS = "(?i:secret|password|token(?!i[sz])|access[.]?key)";
    private static final Pattern SECRET_WORD = Pattern.compile(WORDS);

    /** The password in an address. Digits before a slash are a port. */
    private static final Pattern LOGIN = Pattern.compile("://[^/@:\\s]*+:(?!\\d++/)([^@\\s]{1,1000}+)@");

    /** As in a JDBC address. */
    private static final Pattern PARAMETER = Pattern.compile(WORDS + "[\\w.-]{0,40}+=([^&;,\\s]++)");

    private final @Nullable Pattern own;

    private Redaction(@Nullable Pattern own) {
        this.own = own;
    }

    /** That of an application with these settings. Its own pattern adds to the default. */
    public static Redaction of(Map<String, String> settings) {
        String own = settings.get(SETTING);
        try {
            return new Redaction(own == null ? null : Pattern.compile(own));
        } catch (PatternSyntaxException e) {
            throw new IskraException(
                    ErrorCode.INVALID_SETTING, SETTING + " is '" + own + "'.", "Set it to a regular expression.", e);
        }
    }

    public boolean isSecret(String key, String value) {
        return matches(key) || matches(value);
    }

    public Map<String, String> redact(Map<String, String> settings) {
        Map<String, String> shown = new LinkedHashMap<>();
        for (Map.Entry<String, String> setting : settings.entrySet()) {
            shown.put(setting.getKey(), isSecret(setting.getKey(), setting.getValue()) ? HIDDEN : setting.getValue());
        }
        return shown;
    }

    /** Hides the values in {@code password=VALUE} and in {@code --password VALUE}. */
    public List<String> redact(List<String> arguments) {
        List<String> shown = new ArrayList<>();
        for (int i = 0; i < arguments.size(); i++) {
            int start = startOfSecret(arguments, i);
            shown.add(start < 0 ? arguments.get(i) : arguments.get(i).substring(0, start) + HIDDEN);
        }
        return shown;
    }

    /** What to hide in free text. A value that only has a telling word, such as "password-reset", is left to it. */
    public List<String> secretsIn(Map<String, String> settings) {
        List<String> secrets = new ArrayList<>();
        for (Map.Entry<String, String> setting : settings.entrySet()) {
            if (matches(setting.getKey())) {
                secrets.add(setting.getValue());
            }
            addEmbedded(setting.getValue(), secrets);
        }
        return secrets;
    }

    public List<String> secretsIn(List<String> arguments) {
        List<String> secrets = new ArrayList<>();
        for (int i = 0; i < arguments.size(); i++) {
            int start = startOfSecret(arguments, i);
            if (start >= 0) {
                secrets.add(arguments.get(i).substring(start));
            }
            addEmbedded(arguments.get(i), secrets);
        }
        return secrets;
    }

    private static void addEmbedded(String value, List<String> secrets) {
        for (Pattern kind : List.of(LOGIN, PARAMETER)) {
            for (Matcher found = kind.matcher(value); found.find(); ) {
                secrets.add(found.group(1));
            }
        }
    }

    /** Below zero if the argument has none. */
    private int startOfSecret(List<String> arguments, int index) {
        String argument = arguments.get(index);
        String before = index == 0 ? "" : arguments.get(index - 1);
        if ((before.startsWith("-") && !before.contains("=") && matches(before))
                || LOGIN.matcher(argument).find()) {
            return 0;
        }
        int equals = argument.indexOf('=');
        return equals > 0 && matches(argument) ? equals + 1 : -1;
    }

    private boolean matches(String text) {
        try {
            return SECRET_WORD.matcher(text).find()
                    || LOGIN.matcher(text).find()
                    || (own != null && own.matcher(new RationedText(text)).find());
        } catch (RationedText.UsedUp | StackOverflowError e) {
            // Services run a submitter's pattern. What it cannot decide in good time stays hidden.
            return true;
        }
    }
}
