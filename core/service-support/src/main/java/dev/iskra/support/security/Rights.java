package dev.iskra.support.security;

/** What a caller may do, named as Spring Security names a JWT's scopes. */
final class Rights {
    static final String SUBMIT = "SCOPE_iskra.submit";
    static final String VIEW = "SCOPE_iskra.view";

    private Rights() {}
}
