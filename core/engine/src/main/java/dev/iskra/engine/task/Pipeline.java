package dev.iskra.engine.task;

import static java.util.Objects.requireNonNull;

import dev.iskra.engine.blocks.BlocksUnavailableException;
import dev.iskra.engine.blocks.PageSource;
import dev.iskra.engine.cache.CacheKey;
import dev.iskra.engine.cache.Filling;
import dev.iskra.engine.cache.PartitionCache;
import dev.iskra.engine.codec.Decoder;
import dev.iskra.engine.lineage.StageCode;
import dev.iskra.engine.operator.Concatenation;
import dev.iskra.engine.operator.Cursor;
import dev.iskra.engine.operator.Excerpt;
import dev.iskra.engine.operator.Inputs;
import dev.iskra.engine.operator.Loops;
import dev.iskra.engine.operator.Operator;
import dev.iskra.engine.operator.Source;
import dev.iskra.engine.operator.Task;
import dev.iskra.engine.operator.Terminal;
import dev.iskra.engine.shuffle.KeyProbe;
import dev.iskra.engine.shuffle.KeyedInput;
import dev.iskra.engine.shuffle.ShuffleInput;
import dev.iskra.protocol.BlockRef;
import dev.iskra.protocol.Outcome;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Wires one task's own copies of a stage's operators to their inputs, the cache and the shuffles. */
final class Pipeline {
    private final Task task;
    private final StageRun run;
    private final PartitionCache cache;
    private final PartitionCache.Owner owner;
    private final RemoteCache remote;
    private final StageCode.Step[] steps;
    private final Object[] closures;
    private final List<CacheKey> filled = new ArrayList<>();
    private final List<Integer> cachedRdds = new ArrayList<>();
    private Outcome.@Nullable BlocksUnavailable fetchFailure;
    private @Nullable RehearsedUpdates rehearsed;

    Pipeline(
            Task task,
            StageRun run,
            StageRun.Code code,
            PartitionCache cache,
            PartitionCache.Owner owner,
            RemoteCache remote)
            throws IOException, ClassNotFoundException {
        this.remote = remote;
        this.task = task;
        this.run = run;
        this.cache = cache;
        this.owner = owner;
        steps = code.steps();
        Decoder decoder = task.newDecoder();
        decoder.seek(code.closures(), 0);
        closures = (Object[]) requireNonNull(decoder.read());
    }

    /** {@code rehearsed} is null unless the task is a rehearsal. */
    Outcome run(@Nullable RehearsedUpdates rehearsed) throws Exception {
        this.rehearsed = rehearsed;
        return ((Terminal) closures[steps.length])
                .run(new Edges(task.partition(), null, StageCode.Edge.toStep(0)), task);
    }

    /** The RDDs of which this task's partition is now cached here. */
    int[] cachedRdds() {
        int[] rdds = new int[cachedRdds.size()];
        for (int i = 0; i < rdds.length; i++) {
            rdds[i] = cachedRdds.get(i);
        }
        return rdds;
    }

    /** The partitions of other indexes than this task's that it has cached. */
    List<CacheKey> filledOthers() {
        List<CacheKey> others = new ArrayList<>();
        for (CacheKey key : filled) {
            if (key.partition() != task.partition() && cache.has(key)) {
                others.add(key);
            }
        }
        return others;
    }

    /** For an attempt that failed: a retry that found these cached would skip their accumulator updates. */
    void uncacheOwn() {
        filled.forEach(cache::drop);
        cachedRdds.clear();
    }

    /** Kept here since a user's function may catch the exception, and return a result that lacks rows. */
    Outcome.@Nullable BlocksUnavailable fetchFailure() {
        return fetchFailure;
    }

    private BlocksUnavailableException noted(BlocksUnavailableException failure, int shuffle) {
        fetchFailure = new Outcome.BlocksUnavailable(failure.server(), shuffle, Failures.describe(failure));
        return failure;
    }

    private Operator operator(int index) {
        Operator shared = steps[index].shared;
        return shared != null ? shared : (Operator) closures[index];
    }

    /** A persisted RDD has one content for each index, so it does not hear of {@code given}. */
    private Cursor open(int index, int partition, @Nullable Object given) throws Exception {
        StageCode.Step step = steps[index];
        if (step.cache == null) {
            return compute(index, partition, given);
        }
        CacheKey key = new CacheKey(run.application.cacheName, step.rdd, partition);
        Cursor records = cache.open(key, task);
        records = records != null ? records : remote.open(key);
        if (records == null) {
            List<RehearsedUpdates.Update<?, ?>> earlier = rehearsed == null ? List.of() : rehearsed.setAside();
            records = new Filling(cache, key, step.cache, owner, task, () -> fetchFailure == null)
                    .from(compute(index, partition, null));
            filled.add(key);
            if (rehearsed != null) {
                rehearsed.computed(cache.has(key), earlier);
            }
        }
        if (partition == task.partition() && cache.has(key)) {
            cachedRdds.add(step.rdd);
        }
        return records;
    }

    private Cursor compute(int index, int partition, @Nullable Object given) throws Exception {
        StageCode.Step step = steps[index];
        Object own = step.shared instanceof Concatenation ? null : given;
        return operator(index).open(new Edges(partition, own, step.inputs), task);
    }

    private @Nullable Excerpt openExcerpt(int index) throws Exception {
        StageCode.Step step = steps[index];
        if (step.cache != null) {
            return null;
        }
        if (step.shared instanceof Source source) {
            return source.openExcerpt(task);
        }
        Excerpt input = operator(index).isRecordWise() ? openExcerpt(step.inputs[0].target) : null;
        if (input == null) {
            return null;
        }
        Inputs excerpted = new Edges(task.partition(), null, step.inputs) {
            @Override
            public Cursor records(int unused, int same) {
                return input.records();
            }
        };
        return new Excerpt(operator(index).open(excerpted, task), input.fraction());
    }

    private class Edges implements Inputs {
        private final StageCode.Edge[] edges;

        private final int partition;
        private final @Nullable Object given;

        Edges(int partition, @Nullable Object given, StageCode.Edge... edges) {
            this.given = given;
            this.partition = partition;
            this.edges = edges;
        }

        @Override
        public int partition() {
            return partition;
        }

        @Override
        public Cursor records(int input, int ofInput) throws Exception {
            return open(edges[input].target, ofInput, edges.length == 1 ? given : null);
        }

        @Override
        public @Nullable Object given() {
            return given;
        }

        @Override
        public @Nullable Cursor recordsOfRdd(int rdd, int ofRdd, @Nullable Object asked) throws Exception {
            for (int index = 0; index < steps.length; index++) {
                if (steps[index].rdd == rdd) {
                    return open(index, ofRdd, asked);
                }
            }
            return null;
        }

        @Override
        public KeyedInput pairs(int input) throws Exception {
            StageCode.Edge edge = edges[input];
            if (!edge.shuffled) {
                return Loops.pairs(records(input), task);
            }
            StageRun.Outputs outputs = run.outputsOf(edge.target);
            Decoder heldDecoder = task.newDecoder();
            if (!outputs.checked) {
                for (byte[] probe : outputs.probes) {
                    KeyProbe.check(probe, heldDecoder, edge.hashPartitions);
                }
                outputs.checked = true;
            }
            return new ShuffleInput(
                    pages(input), task.newDecoder(), heldDecoder, partition, edge.hashPartitions, task.meter());
        }

        @Override
        public PageSource pages(int input) throws IOException {
            int shuffle = edges[input].target;
            List<BlockRef> blocks = run.outputsOf(shuffle).blocks;
            task.meter().shuffleReadBlocks += blocks.size();
            PageSource pages = task.blocks().read(blocks, partition);
            task.closeAtEnd(pages);
            return new Fetching(pages, shuffle);
        }

        @Override
        public long shuffledBytes(int input) throws IOException {
            StageCode.Edge edge = edges[input];
            try {
                return edge.shuffled ? task.blocks().bytes(run.outputsOf(edge.target).blocks, partition) : -1;
            } catch (BlocksUnavailableException e) {
                throw noted(e, edge.target);
            }
        }

        @Override
        public @Nullable Excerpt excerpt(int input) throws Exception {
            return openExcerpt(edges[input].target);
        }

        @Override
        public @Nullable Source source(int input) {
            for (StageCode.Edge edge = edges[input]; !edge.shuffled; edge = steps[edge.target].inputs[0]) {
                StageCode.Step step = steps[edge.target];
                if (step.inputs.length != 1 || step.shared instanceof Concatenation) {
                    return step.shared instanceof Source source ? source : null;
                }
            }
            return null;
        }
    }

    private final class Fetching implements PageSource {
        private final PageSource pages;
        private final int shuffle;

        Fetching(PageSource pages, int shuffle) {
            this.pages = pages;
            this.shuffle = shuffle;
        }

        @Override
        public byte @Nullable [] next() throws IOException {
            try {
                task.checkAlive();
                long start = System.nanoTime();
                byte[] page = pages.next();
                task.meter().fetchWaitNanos += System.nanoTime() - start;
                task.meter().shuffleReadBytes += page == null ? 0 : page.length;
                return page;
            } catch (InterruptedException e) {
                throw new InterruptedIOException(e.getMessage());
            } catch (BlocksUnavailableException e) {
                throw noted(e, shuffle);
            }
        }
    }
}
