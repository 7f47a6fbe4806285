package dev.iskra.benchmarks;

import dev.iskra.harness.Finished;
import dev.iskra.harness.Platform;
import dev.iskra.harness.Running;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Runs a class as a batch: one curl call uploads the jar and waits for the end. */
record PostedBatch(Platform platform, Path jar) implements Contender {
    private static final Duration LIMIT = Duration.ofHours(1);
    private static final Duration UNTIL_IDLE = Duration.ofSeconds(4);

    @Override
    public Running start(String className, List<String> arguments) throws IOException {
        List<String> options = new ArrayList<>(
                List.of("-F", "jar=@\"" + jar + "\"", "--form-string", "className=" + Contenders.JOBS + className));
        arguments.forEach(argument -> options.addAll(List.of("--form-string", "args=" + argument)));
        return curl("?wait=3600", options);
    }

    /** The output is the batch's log, which is fetched once the time is taken. */
    @Override
    public Finished run(String className, List<String> arguments) throws IOException, InterruptedException {
        Thread.sleep(UNTIL_IDLE.toMillis());
        Finished posted = start(className, arguments).await(LIMIT).requireSuccess();
        Matcher success =
                Pattern.compile("\"id\":(\\d+),.*\"state\":\"success\"").matcher(posted.output());
        if (!success.find()) {
            throw new IllegalStateException("The batch did not succeed: " + posted.output());
        }
        String log = curl("/" + success.group(1) + "/log", List.of())
                .await(LIMIT)
                .requireSuccess()
                .output();
        return new Finished(posted.command(), 0, log, "", posted.elapsed());
    }

    private Running curl(String path, List<String> options) throws IOException {
        Path data = platform.iskra().data();
        Path header = Files.writeString(
                data.resolve("authorization"), "Authorization: Bearer " + Files.readString(data.resolve("token")));
        List<String> command = new ArrayList<>(List.of(
                "curl",
                "-sS",
                "--noproxy",
                "*",
                "-H",
                "@" + header,
                "http://127.0.0.1:" + platform.port() + "/api/v1/batches" + path));
        command.addAll(options);
        return new Running(command, Map.of(), data);
    }
}
