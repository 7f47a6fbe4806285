package dev.iskra.driver;

import dev.iskra.driver.events.Environments;
import dev.iskra.engine.Settings;
import dev.iskra.engine.task.ApplicationRuntime;
import dev.iskra.engine.task.JarHash;
import dev.iskra.engine.task.JarLoader;
import dev.iskra.protocol.ApplicationSpec;
import dev.iskra.protocol.Command;
import dev.iskra.protocol.ErrorCode;
import dev.iskra.protocol.HighWaterMark;
import dev.iskra.protocol.Input;
import dev.iskra.protocol.IskraException;
import dev.iskra.protocol.Output;
import dev.iskra.protocol.Positioned;
import dev.iskra.protocol.Replies;
import dev.iskra.protocol.Reply;
import dev.iskra.protocol.batches.BatchSpec;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.slf4j.LoggerFactory;

/** A platform, reached through outbound HTTP calls to its gateway and nothing else. */
final class PlatformBackend implements Backend {
    private static final int MAX_SETTINGS_CHARS = 100_000;

    private final String application;
    private final GatewayClient gateway;
    private final ApplicationRuntime runtime;
    private final Consumer<Reply> replies;
    private long sequence;

    /** Set if no reply will end the polling, which otherwise goes on for the application's last events. */
    private volatile boolean closed;

    PlatformBackend(ApplicationSpec spec, String url, List<Path> jars, ClassLoader loader, Consumer<Reply> replies)
            throws IOException {
        application = spec.id();
        this.replies = replies;
        if (spec.settings().toString().length() > MAX_SETTINGS_CHARS) {
            throw new IskraException(
                    ErrorCode.INVALID_SETTING,
                    "The application's settings take over " + MAX_SETTINGS_CHARS + " characters.",
                    "Broadcast large values instead.");
        }
        gateway = new GatewayClient(
                url,
                ClientHome.access(),
                new Settings(spec.settings())
                        .duration("spark.network.timeout", TimeUnit.SECONDS, Duration.ofMinutes(2)));
        Settings settings = new Settings(spec.settings());
        runtime = new ApplicationRuntime(
                settings, new JarLoader(jars, loader), gateway.blocks(application), settings.localFolder());
        List<String> hashes = new ArrayList<>();
        for (Path jar : jars) {
            hashes.add(JarHash.of(jar));
        }
        Map<String, String> withBatch = new TreeMap<>(spec.settings());
        withBatch.remove(BatchSpec.ATTEMPT);
        for (String key : System.getProperties().stringPropertyNames()) {
            if (key.startsWith(BatchSpec.ATTEMPT)) {
                withBatch.put(key, System.getProperty(key, ""));
            }
        }
        ApplicationSpec withJars =
                new ApplicationSpec(spec.id(), spec.name(), spec.user(), hashes, withBatch, spec.policy());
        long cursor =
                gateway.send(numbered(List.of(new Command.Open(withJars, Environments.describe(spec.settings())))));
        Thread poller = new Thread(() -> poll(cursor), "iskra-replies");
        poller.setDaemon(true);
        poller.start();
        try {
            // Only now, since the platform may drop a jar that no open application names.
            for (int i = 0; i < jars.size(); i++) {
                gateway.upload(jars.get(i), hashes.get(i));
            }
        } catch (IOException | RuntimeException e) {
            close();
            throw e;
        }
    }

    @Override
    public ApplicationRuntime runtime() {
        return runtime;
    }

    @Override
    public synchronized void send(List<Command> commands) {
        gateway.send(numbered(commands));
    }

    @Override
    public void close() {
        try (runtime) {
            // No number is higher, so this need not wait for a send that is stuck.
            gateway.sendOnce(new Input.FromDriver(application, Long.MAX_VALUE, new Command.Close()));
        } catch (IskraException | IOException e) {
            // The job's result stands, and the lease ends the application.
            LoggerFactory.getLogger(PlatformBackend.class).debug("Could not close {}", application, e);
            closed = true;
        }
    }

    private List<Input> numbered(List<Command> commands) {
        List<Input> inputs = new ArrayList<>(commands.size());
        for (Command command : commands) {
            inputs.add(new Input.FromDriver(application, ++sequence, command));
        }
        return inputs;
    }

    /** Polling is also what renews the lease. */
    private void poll(long firstCursor) {
        HighWaterMark seen = new HighWaterMark();
        boolean told = false;
        try {
            for (long cursor = firstCursor; !closed; ) {
                Replies answer = gateway.poll(application, cursor);
                cursor = answer.cursor();
                if (answer.schedulerAway() && !told) {
                    LoggerFactory.getLogger(PlatformBackend.class)
                            .warn("Jobs wait: the platform's scheduler or its broker is away.");
                }
                told = answer.schedulerAway();
                for (Positioned message : answer.messages()) {
                    if (seen.advanceTo(message) && message.output() instanceof Output.ToDriver toDriver) {
                        replies.accept(toDriver.reply());
                        if (toDriver.reply() instanceof Reply.Closed) {
                            return;
                        }
                    }
                }
            }
        } catch (RuntimeException | Error e) {
            replies.accept(new Reply.Closed(String.valueOf(e.getMessage())));
        }
    }
}
