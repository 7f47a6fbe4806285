package dev.iskra.protocol;

import java.time.Duration;
import java.time.Instant;

/**
 * A link that signs a browser in with a token's rights. Terminals and browsers remember links, so it holds a code that
 * soon expires and not the token. The code is in the fragment, which no server or proxy sees.
 */
public final class SignInLink {
    public static final Duration LIFE = Duration.ofMinutes(15);

    private static final String PURPOSE = "sign-in until ";

    private SignInLink() {}

    public static String to(String gatewayUrl, String token, Instant now) {
        long expiry = now.plus(LIFE).getEpochSecond();
        return gatewayUrl + "/#code=" + expiry + "." + new Seal(token).of(PURPOSE + expiry);
    }

    public static boolean admits(String code, String token, Instant now) {
        String[] parts = code.split("\\.", 2);
        return parts.length == 2
                && new Seal(token).proves(parts[1], PURPOSE + parts[0])
                && now.getEpochSecond() < Long.parseLong(parts[0]);
    }
}
