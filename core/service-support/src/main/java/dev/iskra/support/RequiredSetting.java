package dev.iskra.support;

import dev.iskra.protocol.ErrorCode;
import dev.iskra.protocol.IskraException;
import org.springframework.core.env.Environment;

/** Reads a setting without which a service must not start. */
public final class RequiredSetting {
    private RequiredSetting() {}

    public static String of(Environment environment, String name, String expected) {
        String value = environment.getProperty(name, "").strip();
        if (value.isEmpty()) {
            throw new IskraException(ErrorCode.INVALID_SETTING, name + " is not set.", "Set it to " + expected + ".");
        }
        return value;
    }
}
