package dev.iskra.cli.submit;

import dev.iskra.driver.Address;
import dev.iskra.driver.ClientHome;
import dev.iskra.engine.Settings;
import java.io.File;
import java.io.IOException;
import java.net.Authenticator;
import java.net.PasswordAuthentication;
import java.net.URI;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.ParseException;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.apache.ivy.core.settings.IvySettings;
import org.apache.ivy.core.settings.NamedTimeoutConstraint;
import org.apache.ivy.plugins.matcher.PatternMatcher;
import org.apache.ivy.plugins.resolver.ChainResolver;
import org.apache.ivy.plugins.resolver.IBiblioResolver;
import org.jspecify.annotations.Nullable;

/**
 * Where packages are looked for, and the logins that the addresses of those places hold. The user's repositories come
 * before the default one, so that a public package cannot stand in for a private one.
 */
final class Repositories extends Authenticator {
    static final String KEY = "spark.jars.repositories";

    private static final String TIMEOUT = "iskra";
    private static final String SNAPSHOT = ".*-SNAPSHOT";
    private static final int TIMEOUT_MILLIS = 60_000;

    private final IvySettings ivy = new IvySettings();
    private final ChainResolver chain = new ChainResolver();
    private final Map<String, PasswordAuthentication> logins = new HashMap<>();
    private final Set<String> answered = new HashSet<>();
    private final Set<String> shut = new TreeSet<>();

    Repositories(Settings settings, Map<String, String> environment) throws IOException {
        ivy.setDefaultIvyUserDir(new File(settings.get(
                        "spark.jars.ivy",
                        ClientHome.dataFolder().resolve("packages").toString()))
                .getAbsoluteFile());
        ivy.setDefaultLockStrategy(ivy.getLockStrategy("artifact-lock-nio"));
        // A jar in a local folder is used where it is, so a rebuilt one is never stale.
        ivy.setDefaultUseOrigin(true);
        ivy.setVariable("ivy.maven.lookup.sources", "false");
        ivy.setVariable("ivy.maven.lookup.javadoc", "false");
        NamedTimeoutConstraint timeout = new NamedTimeoutConstraint(TIMEOUT);
        timeout.setConnectionTimeout(TIMEOUT_MILLIS);
        timeout.setReadTimeout(TIMEOUT_MILLIS);
        ivy.addConfigured(timeout);

        String file = settings.get("spark.jars.ivySettings", "");
        if (file.isEmpty()) {
            ivy.defaultInit();
            add(Path.of(System.getProperty("user.home"), ".m2", "repository").toString());
        } else {
            load(file);
        }
        for (String address : settings.list(KEY)) {
            add(address);
        }
        if (file.isEmpty()) {
            add(environment.getOrDefault("DEFAULT_ARTIFACT_REPOSITORY", ""));
        } else if (ivy.getDefaultResolver() != null) {
            chain.add(ivy.getDefaultResolver());
        }
        chain.setName("iskra-repositories");
        chain.setReturnFirst(true);
        chain.setChangingMatcher(PatternMatcher.REGEXP);
        chain.setChangingPattern(SNAPSHOT);
        // Maven's local repository often has a package's POM without its jar.
        chain.setDual(true);
        ivy.addResolver(chain);
        ivy.setDefaultResolver(chain.getName());
        ivy.validate();
    }

    /** The servers that wanted another login than they got. */
    Set<String> shut() {
        return shut;
    }

    IvySettings settings() {
        return ivy;
    }

    @Override
    protected @Nullable PasswordAuthentication getPasswordAuthentication() {
        URL url = getRequestingURL();
        if (url == null || getRequestorType() != RequestorType.SERVER) {
            return null;
        }
        String server = url.getProtocol() + "://" + url.getAuthority();
        // Asked again, the password was wrong, and twenty more tries might lock the account.
        if (!answered.add(url.toString())) {
            logins.remove(server);
        }
        if (!logins.containsKey(server)) {
            shut.add(server);
        }
        return logins.get(server);
    }

    private void load(String file) {
        Path path = new Address(file).localPath();
        if (path == null || !Files.isRegularFile(path)) {
            throw new CommandException("spark.jars.ivySettings is " + file + ", which is no local file.");
        }
        try {
            ivy.load(path.toFile());
        } catch (IOException | ParseException e) {
            throw new CommandException("Cannot read " + file + " as Ivy's settings: " + e.getMessage(), e);
        }
    }

    /** An empty address is Ivy's default for Maven packages. */
    private void add(String address) {
        IBiblioResolver repository = new IBiblioResolver();
        repository.setM2compatible(true);
        if (!address.isEmpty()) {
            repository.setRoot(rootOf(address));
        }
        // The cache knows by this name where a package came from.
        repository.setName(address.isEmpty() ? "default-maven" : repository.getRoot());
        repository.setTimeoutConstraint(TIMEOUT);
        repository.setChangingMatcher(PatternMatcher.REGEXP);
        repository.setChangingPattern(SNAPSHOT);
        chain.add(repository);
    }

    private String rootOf(String address) {
        Path folder = new Address(address).localPath();
        if (folder != null) {
            return folder.toUri().toString();
        }
        String root = Dependencies.withoutPasswords(address);
        try {
            String login = URI.create(address).getUserInfo();
            if (login != null) {
                String[] parts = (login.contains(":") ? login : login + ":").split(":", 2);
                URI server = URI.create(root);
                logins.put(
                        server.getScheme() + "://" + server.getAuthority(),
                        new PasswordAuthentication(parts[0], parts[1].toCharArray()));
            }
        } catch (IllegalArgumentException e) {
            throw CommandException.misuse("The repository " + root + " is not a well-formed address.");
        }
        return root;
    }
}
