package dev.iskra.schedulerservice;

import dev.iskra.protocol.Input;
import dev.iskra.support.Inbox;
import java.util.concurrent.atomic.AtomicBoolean;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/**
 * The leader's clock. A tick is sent only when the last has come back through the inbox, so an outage of the broker or
 * the scheduler adds one period at most, and expires nobody.
 */
@Component
final class Ticker {
    private final Inbox inbox;
    private final AtomicBoolean due = new AtomicBoolean();
    private volatile boolean leading;

    Ticker(Inbox inbox) {
        this.inbox = inbox;
    }

    void start() {
        leading = true;
        due.set(true);
    }

    void stop() {
        leading = false;
    }

    boolean isLeading() {
        return leading;
    }

    void consumed() {
        due.set(true);
    }

    @Scheduled(fixedDelay = Input.Tick.PERIOD_MILLIS)
    void tick() {
        if (leading && due.getAndSet(false)) {
            inbox.send(new Input.Tick());
        }
    }
}
