package dev.iskra.support;

import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;

/** The secret that opens the platform's HTTP ports. */
public final class AccessToken {
    private final String secret;

    AccessToken(String secret) {
        this.secret = secret;
    }

    public String secret() {
        return secret;
    }

    
}
