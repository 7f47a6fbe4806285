package dev.iskra.engine.task;

import dev.iskra.engine.TaskMeter;
import dev.iskra.engine.blocks.Frame;
import dev.iskra.engine.cache.CacheKey;
import dev.iskra.engine.operator.Cursor;
import dev.iskra.engine.operator.Task;
import dev.iskra.engine.source.PageCursor;
import dev.iskra.engine.spill.SpillFile;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/** One task's way to the partitions that other executors have cached. To compute them again could give other records. */
final class RemoteCache {
    private final StageRun run;
    private final Questions questions;
    private final Task task;
    private @Nullable SpillFile file;

    RemoteCache(StageRun run, Questions questions, Task task) {
        this.run = run;
        this.questions = questions;
        this.task = task;
    }

    /** Null if nobody has it, or can send it. It is fetched whole first, so that no failure comes too late to compute it. */
    @Nullable
    Cursor open(CacheKey key) throws IOException, InterruptedException {
        String host = Arrays.binarySearch(run.cachedElsewhere, key.rdd()) < 0 ? "" : questions.holderOf(key, task);
        if (host.isEmpty()) {
            return null;
        }
        if (file == null) {
            file = new SpillFile(task.memory().folder(), new TaskMeter());
            task.closeAtEnd(file);
        }
        long start = file.size();
        try (InputStream frames = run.application.host.fetchCached(
                host, new CacheKey(run.application.spec.id(), key.rdd(), key.partition()))) {
            for (Frame frame = Frame.read(frames); !frame.isEnd(); frame = Frame.read(frames)) {
                task.checkAlive();
                file.append(frame.page());
            }
        } catch (IOException e) {
            LoggerFactory.getLogger(RemoteCache.class)
                    .info(
                            "Partition {} of RDD {} is computed again, since {} did not send it: {}",
                            key.partition(),
                            key.rdd(),
                            host,
                            e.toString());
            return null;
        }
        task.meter().inputBytes += file.size() - start;
        return PageCursor.over(file.read(start, file.size()), task);
    }
}
