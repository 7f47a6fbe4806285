package dev.iskra.engine.pipe;

import dev.iskra.engine.operator.Cursor;
import dev.iskra.engine.operator.Inputs;
import dev.iskra.engine.operator.Operator;
import dev.iskra.engine.operator.Source;
import dev.iskra.engine.operator.Task;
import dev.iskra.engine.task.ApplicationRuntime;
import dev.iskra.engine.task.CurrentApplication;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringTokenizer;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Runs a command for each partition, which reads the records as lines and whose lines of output are the result. */
public final class Pipe implements Operator {
    private final String[] command;
    private final HashMap<String, String> environment;
    private final boolean ownFolder;
    private final String charset;

    /** With {@code ownFolder}, each task's command starts in a new folder of links to the working folder's files. */
    public Pipe(List<String> command, Map<String, String> environment, boolean ownFolder, String charset) {
        if (command.isEmpty()) {
            throw new IllegalArgumentException("The command of a pipe is empty");
        }
        this.command = command.toArray(String[]::new);
        this.environment = new HashMap<>(environment);
        this.ownFolder = ownFolder;
        this.charset = Charset.forName(charset).name();
    }

    /** Splits at white space. No shell reads the line, so quotes are characters like any other. */
    public static List<String> words(String commandLine) {
        return Collections.list(new StringTokenizer(commandLine)).stream()
                .map(String.class::cast)
                .toList();
    }

    @Override
    public Cursor open(Inputs inputs, Task task) throws Exception {
        Cursor input = inputs.records(0);
        ProcessBuilder builder = new ProcessBuilder(command);
        builder.environment().putAll(environment);
        Source source = inputs.source(0);
        String file = source == null ? null : source.fileOf(inputs.partition(), task);
        if (file != null) {
            // Scripts that were written for Hadoop Streaming look here.
            builder.environment().put("mapreduce_map_input_file", file);
            builder.environment().put("map_input_file", file);
        }
        ApplicationRuntime application = CurrentApplication.find();
        List<Path> added = application == null ? List.of() : application.added().files();
        if (ownFolder || added.stream().anyMatch(this::isNamedAndAbsent)) {
            builder.directory(linkedFolder(task, added).toFile());
        }
        Subprocess process = new Subprocess(builder, Charset.forName(charset));
        task.closeAtEnd(process);
        return new PipeCursor(input, process, task);
    }

    /** On a Spark cluster a command finds added files in its working folder, so jobs write {@code ./script.sh}. */
    private boolean isNamedAndAbsent(Path added) {
        String name = added.getFileName().toString();
        Pattern word = Pattern.compile("(^|[\\s=<'\"])(\\./)?" + Pattern.quote(name) + "($|[\\s/;|'\"])");
        return word.matcher(String.join(" ", command)).find() && !Files.exists(Path.of(name));
    }

    private static Path linkedFolder(Task task, List<Path> added) throws IOException {
        Path folder = Files.createTempDirectory("iskra-pipe-");
        task.closeAtEnd(() -> delete(folder));
        try (DirectoryStream<Path> entries =
                Files.newDirectoryStream(Path.of("").toAbsolutePath())) {
            for (Path entry : entries) {
                Files.createSymbolicLink(folder.resolve(entry.getFileName()), entry);
            }
        }
        for (Path file : added) {
            Path link = folder.resolve(file.getFileName());
            if (!Files.exists(link, LinkOption.NOFOLLOW_LINKS)) {
                Files.createSymbolicLink(link, file);
            }
        }
        return folder;
    }

    /** Follows no link. */
    private static void delete(Path folder) throws IOException {
        try (Stream<Path> entries = Files.walk(folder)) {
            for (Path entry : entries.sorted(Comparator.reverseOrder()).toList()) {
                Files.delete(entry);
            }
        }
    }
}
