package dev.iskra.executorservice;

import dev.iskra.engine.Settings;
import dev.iskra.engine.blocks.Access;
import dev.iskra.engine.blocks.BlockDirectory;
import dev.iskra.engine.blocks.Http;
import dev.iskra.engine.blocks.RemoteBlocks;
import dev.iskra.engine.cache.CacheKey;
import dev.iskra.engine.datasets.DatasetStore;
import dev.iskra.engine.task.ApplicationClassLoader;
import dev.iskra.engine.task.ApplicationRuntime;
import dev.iskra.engine.task.CurrentApplication;
import dev.iskra.engine.task.TaskPool;
import dev.iskra.protocol.ApplicationSpec;
import dev.iskra.protocol.Input;
import dev.iskra.protocol.Routes;
import dev.iskra.support.DurableStore;
import dev.iskra.support.Inbox;
import dev.iskra.support.WorkFolder;
import dev.iskra.support.settings.TlsSettings;
import io.micrometer.core.instrument.MeterRegistry;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.core.env.Environment;
import org.springframework.stereotype.Component;

/** Gives each application a class loader of its own, with fresh statics, and sends its tasks' reports. */
@Component
final class ApplicationHost implements TaskPool.Host {
    private static final Logger LOG = LoggerFactory.getLogger(ApplicationHost.class);

    private final JarCache jars;
    private final StrayThreads strays;
    private final Path scratch;
    private final String store;
    private final Http http;
    private final Http peers;
    private final String scheme;
    private final BlockDirectory directory;
    private final Inbox inbox;
    private final TaskMeters meters;

    ApplicationHost(
            JarCache jars,
            StrayThreads strays,
            WorkFolder work,
            DurableStore store,
            Http http,
            Access access,
            Environment environment,
            BlockDirectory directory,
            Inbox inbox,
            MeterRegistry metrics)
            throws IOException {
        scratch = work.fresh("added");
        this.jars = jars;
        this.store = store.location();
        this.strays = strays;
        this.http = http;
        peers = new Http(access, Duration.ofSeconds(10), Duration.ZERO);
        scheme = TlsSettings.scheme(environment);
        this.directory = directory;
        this.inbox = inbox;
        meters = new TaskMeters(metrics);
    }

    @Override
    public ApplicationRuntime start(ApplicationSpec spec) throws IOException {
        List<Path> classPath = jars.borrow(spec.jars());
        ApplicationRuntime runtime = new ApplicationRuntime(
                new Settings(spec.settings()).withDefault(DatasetStore.SETTING, store),
                ApplicationClassLoader.onAnExecutor(classPath),
                new RemoteBlocks(http, directory, spec.id()),
                scratch);
        CurrentApplication.host(runtime);
        return runtime;
    }

    @Override
    public void stop(ApplicationSpec spec, ApplicationRuntime runtime) {
        strays.endThoseOf(runtime.loader());
        try {
            runtime.close();
            jars.giveBack(spec.jars());
        } catch (IOException e) {
            LOG.warn("Cannot close the files of {}", spec.id(), e);
        }
    }

    @Override
    public void report(Input report) {
        inbox.send(report);
        if (report instanceof Input.TaskEnded ended) {
            meters.record(ended);
        }
    }

    @Override
    public InputStream fetchCached(String host, CacheKey key) throws IOException {
        return peers.open(
                "GET",
                scheme + "://" + host + Routes.CACHE + "/" + key.application() + "/" + key.rdd() + "/"
                        + key.partition(),
                null);
    }
}
