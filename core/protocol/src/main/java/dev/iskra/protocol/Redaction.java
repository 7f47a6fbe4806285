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
        boolean valueFollows = false;
        for (String argument : arguments) {
            int equals = argument.indexOf('=');
            boolean secret = pattern.matcher(argument).find();
            if (valueFollows || Pattern.compile(LOGIN).matcher(argument).find()) {
                shown.add(HIDDEN);
            } else {
                shown.add(secret && equals > 0 ? argument.substring(0, equals + 1) + HIDDEN : argument);
            }
            valueFollows = secret && equals < 0 && argument.startsWith("-");
        }
        return shown;
    }
}
