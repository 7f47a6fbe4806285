package dev.iskra.gateway.datasets;

import dev.iskra.engine.datasets.Leftovers;
import dev.iskra.protocol.IskraException;
import dev.iskra.support.DurableStore;
import java.io.IOException;
import java.util.concurrent.TimeUnit;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/** Removes the drafts of local runs that were killed, and finishes deletes that were cut short. */
@Component
final class LeftoverSweeper {
    private static final Logger LOG = LoggerFactory.getLogger(LeftoverSweeper.class);

    private final Leftovers leftovers;

    LeftoverSweeper(DurableStore store) {
        leftovers = new Leftovers(store.datasets());
    }

    @Scheduled(fixedDelay = 10, timeUnit = TimeUnit.SECONDS)
    void sweep() {
        try {
            leftovers.sweep();
        } catch (IOException | IskraException e) {
            LOG.warn("Cannot sweep the datasets' leftovers now: {}", e.toString());
        }
    }
}
