package dev.iskra.engine.spill;

import dev.iskra.engine.Settings;
import dev.iskra.engine.TaskMeter;
import dev.iskra.engine.codec.Codecs;
import dev.iskra.engine.codec.Decoder;
import dev.iskra.engine.codec.Encoder;
import dev.iskra.engine.memory.Memory;
import dev.iskra.engine.memory.MemoryBudget;
import dev.iskra.engine.memory.SpillFolder;
import dev.iskra.engine.memory.TaskMemory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** One task's memory, in a process that has {@code bytes}. */
public class FakeWorkspace implements Workspace, AutoCloseable {
    public final MemoryBudget budget;
    private final Codecs codecs = new Codecs(getClass().getClassLoader(), new Settings(Map.of()), unused -> {});
    private final TaskMemory memory;
    private final List<AutoCloseable> resources = new ArrayList<>();

    public FakeWorkspace(long bytes, Path folder) {
        budget = new MemoryBudget(bytes);
        memory = new TaskMemory(new Memory(budget, new SpillFolder(folder), 1), object -> false);
    }

    long spillFiles() {
        return resources.stream().filter(SpillFile.class::isInstance).count();
    }

    @Override
    public Codecs codecs() {
        return codecs;
    }

    @Override
    public Encoder newEncoder() {
        return codecs.encoder();
    }

    @Override
    public Decoder newDecoder() {
        return codecs.decoder();
    }

    @Override
    public TaskMeter meter() {
        return new TaskMeter();
    }

    @Override
    public TaskMemory memory() {
        return memory;
    }

    @Override
    public boolean fillsCache() {
        return false;
    }

    @Override
    public void closeAtEnd(AutoCloseable resource) {
        resources.add(resource);
    }

    @Override
    public void checkAlive() {}

    @Override
    public void close() throws Exception {
        for (AutoCloseable resource : resources) {
            resource.close();
        }
    }
}
