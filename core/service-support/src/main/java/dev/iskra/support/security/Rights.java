package dev.iskra.support.security;

/** What a caller may do, named as Spring Security names a JWT's scopes. */
public final class Rights {
    public static final String SUBMIT = "SCOPE_iskra.submit";
    public static final String VIEW = "SCOPE_iskra.view";

    private Rights() {}
}
