package dev.iskra.protocol;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;

/** Hides the values of settings that look secret: those whose key or value matches {@code spark.redaction.regex}. */
public final class Redaction {
    public static final String HIDDEN = "*********(redacted)";

    private static final String SETTING = "spark.redaction.regex";
    private static final String DEFAULT = "(?i)secret|password|token|access[.]?key";

    /** An address with a password in it, whatever its key is. */
    private static final String LOGIN = "://[^/@:\\s]*+:[^/@\\s]++@";

    private final Pattern pattern;

    private Redaction(Pattern pattern) {
        this.pattern = pattern;
    }

    /** That of an application with these settings. Its own pattern adds to the default. */
    public static Redaction of(Map<String, String> settings) {
        String own = settings.get(SETTING);
        try {
            return new Redaction(
                    Pattern.compile("(?:" + DEFAULT + ")|" + LOGIN + (own == null ? "" : "|(?:" + own + ")")));
        } catch (PatternSyntaxException e) {
            throw new IskraException(
                    ErrorCode.INVALID_SETTING, SETTING + " is '" + own + "'.", "Set it to a regular expression.", e);
        }
    }

    public boolean isSecret(String key, String value) {
        return pattern.matcher(key).find() || pattern.matcher(value).find();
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

    /** What {@link #redact(List)} hides. */
    public List<String> secretsIn(List<String> arguments) {
        List<String> secrets = new ArrayList<>();
        for (int i = 0; i < arguments.size(); i++) {
            int start = startOfSecret(arguments, i);
            if (start >= 0) {
                secrets.add(arguments.get(i).substring(start));
            }
        }
        return secrets;
    }

    /** Below zero if the argument has none. */
    private int startOfSecret(List<String> arguments, int index) {
        String argument = arguments.get(index);
        String before = index == 0 ? "" : arguments.get(index - 1);
        if ((before.startsWith("-")
                        && !before.contains("=")
                        && pattern.matcher(before).find())
                || Pattern.compile(LOGIN).matcher(argument).find()) {
            return 0;
        }
        int equals = argument.indexOf('=');
        return equals > 0 && pattern.matcher(argument).find() ? equals + 1 : -1;
    }
}
