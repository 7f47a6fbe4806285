package dev.iskra.cli.platform;

import static java.util.Objects.requireNonNull;

import dev.iskra.cli.archive.Folders;
import dev.iskra.cli.submit.Checkout;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The jars that a platform runs. Iskra's own are copies, so that a build in the checkout disturbs no process. */
final class Code {
    private final Map<Role, List<Path>> classPaths = new EnumMap<>(Role.class);
    private final SharedLibraries ofBroker;
    private final SharedLibraries ofServices;

    Code(Checkout checkout, Path copies, Path cache) throws IOException {
        Folders.delete(copies);
        Files.createDirectories(copies);
        for (Role role :
                Stream.concat(Stream.of(Role.BROKER), Role.SERVICES.stream()).toList()) {
            List<Path> jars = new ArrayList<>();
            for (Path jar : new BuiltModule(checkout, role.module).classPath()) {
                jars.add(jar.getFileName().toString().startsWith("iskra-") ? copy(jar, copies) : jar);
            }
            classPaths.put(role, jars);
        }
        ofBroker = new SharedLibraries("broker", common(List.of(Role.BROKER), copies), cache);
        ofServices = new SharedLibraries("services", common(Role.SERVICES, copies), cache);
    }

    List<SharedLibraries> libraries() {
        return List.of(ofServices, ofBroker);
    }

    List<String> jvmOptions(Role role, Path work) {
        return (role == Role.BROKER ? ofBroker : ofServices).jvmOptions(classPath(role), work);
    }

    private List<Path> classPath(Role role) {
        return requireNonNull(classPaths.get(role));
    }

    private List<Path> common(List<Role> roles, Path copies) {
        return classPath(roles.get(0)).stream()
                .filter(jar -> !jar.startsWith(copies))
                // The engine replaces one of its classes, and so must come before it.
                .filter(jar -> !jar.getFileName().toString().startsWith("hadoop-client-api"))
                .filter(jar -> roles.stream().allMatch(role -> classPath(role).contains(jar)))
                .toList();
    }

    private static Path copy(Path jar, Path copies) throws IOException {
        Path copy = copies.resolve(jar.getFileName());
        return Files.exists(copy) ? copy : Files.copy(jar, copy);
    }
}
