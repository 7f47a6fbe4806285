package dev.iskra.support;

import java.util.HexFormat;
import java.util.UUID;

/** A worker takes a new id at each start, so that nothing meant for its predecessor reaches it. */
public final class WorkerId {
    private WorkerId() {}

    public static String create(String kind) {
        return kind + "-"
                + HexFormat.of()
                        .toHexDigits(UUID.randomUUID().getLeastSignificantBits())
                        .substring(4);
    }
}
