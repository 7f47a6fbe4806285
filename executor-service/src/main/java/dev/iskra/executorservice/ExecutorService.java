package dev.iskra.executorservice;

import dev.iskra.engine.blocks.Access;
import dev.iskra.engine.blocks.BlockDirectory;
import dev.iskra.engine.blocks.Http;
import dev.iskra.support.IskraService;
import java.time.Duration;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.context.annotation.Bean;

/** Runs tasks and caches partitions. It holds nothing that cannot be recomputed, so it scales freely. */
@SpringBootApplication(proxyBeanMethods = false)
public class ExecutorService {
    public static void main(String[] arguments) {
        IskraService.run(ExecutorService.class, arguments);
    }

    @Bean
    BlockDirectory blockDirectory() {
        return new BlockDirectory();
    }

    /** With no patience: the scheduler decides what to do about a block server that is away. */
    @Bean
    Http blockClient(Access access) {
        return new Http(access, Duration.ofSeconds(60), Duration.ZERO);
    }
}
