package dev.iskra.engine.source;

import dev.iskra.engine.operator.Cursor;
import dev.iskra.engine.operator.Inputs;
import dev.iskra.engine.operator.Source;
import dev.iskra.engine.operator.Task;
import java.util.List;
import java.util.function.IntFunction;

/** A source whose partitions prefer the machines that a user named. Only the driver needs to know those. */
public final class PlacedSource implements Source {
    private static final long serialVersionUID = 1;
    private final Source source;
    private final transient IntFunction<List<String>> hosts;

    public PlacedSource(Source source, IntFunction<List<String>> hosts) {
        this.source = source;
        this.hosts = hosts;
    }

    @Override
    public int partitionCount() {
        return source.partitionCount();
    }

    @Override
    public List<String> hosts(int partition) {
        return hosts.apply(partition);
    }

    @Override
    public Cursor open(Inputs inputs, Task task) throws Exception {
        return source.open(inputs, task);
    }
}
