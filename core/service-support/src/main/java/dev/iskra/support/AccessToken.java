package dev.iskra.support;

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
