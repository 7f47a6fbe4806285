package dev.iskra.cli.platform;

import static java.util.Objects.requireNonNull;

import dev.iskra.cli.archive.ClassArchive;
import dev.iskra.cli.archive.Folders;
import dev.iskra.cli.archive.SubmitArchive;
import dev.iskra.cli.submit.Installation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** The jars that a platform runs. Iskra's own are copies, so that a build in the checkout disturbs no process. */
final class Code {
    private final Map<Role, List<Path>> classPaths = new EnumMap<>(Role.class);
    private final SharedLibraries ofBroker;
    private final SharedLibraries ofServices;
    private final Installation installation;
    private final String driverClassPath;
    private final ClassArchive driverArchive;

    Code(Installation installation, Path copies, Path cache) throws IOException {
        this.installation = installation;
        Folders.delete(copies);
        Files.createDirectories(copies);
        for (Role role :
                Stream.concat(Stream.of(Role.BROKER), Role.SERVICES.stream()).toList()) {
            classPaths.put(role, classPathOf(role.module, copies));
        }
        List<Path> ofDrivers = classPathOf("cli/submit", copies);
        driverClassPath = SharedLibraries.join(ofDrivers);
        driverArchive = SharedLibraries.archiveOf("driver", ofDrivers, cache);
        ofBroker = new SharedLibraries("broker", common(List.of(Role.BROKER), copies), cache);
        ofServices = new SharedLibraries("services", common(Role.SERVICES, copies), cache);
    }

    /** Makes the class archives that are missing. {@code onStart} sees each JVM that this starts. */
    void archive(Consumer<Process> onStart) throws IOException, InterruptedException {
        if (!Files.exists(driverArchive.file())) {
            SubmitArchive.create(driverArchive, driverClassPath, onStart);
        }
        ofServices.archive(onStart);
        ofBroker.archive(onStart);
    }

    /** What an executor needs to start batches' drivers. */
    List<String> driverSettings() {
        return List.of(
                "--iskra.drivers.class-path=" + driverClassPath,
                "--iskra.drivers.class-archive=" + driverArchive.file(),
                "--iskra.drivers.home=" + installation.root());
    }

    List<String> jvmOptions(Role role, Path work) {
        return (role == Role.BROKER ? ofBroker : ofServices).jvmOptions(classPath(role), work);
    }

    private List<Path> classPath(Role role) {
        return requireNonNull(classPaths.get(role));
    }

    private List<Path> classPathOf(String module, Path copies) throws IOException {
        List<Path> jars = new ArrayList<>();
        for (Path jar : new BuiltModule(installation, module).classPath()) {
            jars.add(jar.getFileName().toString().startsWith("iskra-") ? copy(jar, copies) : jar);
        }
        return jars;
    }

    private List<Path> common(List<Role> roles, Path copies) {
        return classPath(roles.get(0)).stream()
                .filter(jar -> !jar.startsWith(copies))
                // The engine replaces one of its classes, and so must come before it.
                .filter(jar -> !jar.getFileName().toString().startsWith("hadoop-client-api"))
                .filter(jar -> roles.stream().allMatch(role -> classPath(role).contains(jar)))
                .toList();
    }

    /** With its time, so that the drivers' archive fits the next platform too. */
    private static Path copy(Path jar, Path copies) throws IOException {
        Path copy = copies.resolve(jar.getFileName());
        return Files.exists(copy) ? copy : Files.copy(jar, copy, StandardCopyOption.COPY_ATTRIBUTES);
    }
}
