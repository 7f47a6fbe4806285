package dev.iskra.blockservice;

import dev.iskra.engine.blocks.BlockStore;
import dev.iskra.engine.memory.MemoryBudget;
import dev.iskra.engine.memory.SpillFolder;
import dev.iskra.support.IskraService;
import dev.iskra.support.WorkFolder;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import java.io.IOException;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.context.annotation.Bean;

/** Holds shuffle output, large results, blobs and jars, so that executors are disposable. It never decodes them. */
@SpringBootApplication(proxyBeanMethods = false)
public class BlockService {
    public static void main(String[] arguments) {
        IskraService.run(BlockService.class, arguments);
    }

    @Bean
    BlockStore blockStore(WorkFolder work, MeterRegistry metrics) throws IOException {
        MemoryBudget budget = MemoryBudget.halfOfHeap();
        Gauge.builder("iskra.blocks.memory", budget::used).baseUnit("bytes").register(metrics);
        return new BlockStore(budget, new SpillFolder(work.fresh("spill")));
    }
}
