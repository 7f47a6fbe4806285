package dev.iskra.engine.task;

import dev.iskra.engine.operator.Task;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;

/** One attempt's wait for the scheduler's leave to commit. */
final class CommitGrant {
    private static final long SECONDS_UNTIL_ASKING_AGAIN = 2;

    private final CountDownLatch granted = new CountDownLatch(1);
    private final Runnable ask;

    CommitGrant(Runnable ask) {
        this.ask = ask;
    }

    void grant() {
        granted.countDown();
    }

    void await(Task task) throws InterruptedException {
        do {
            task.checkAlive();
            ask.run();
        } while (!granted.await(SECONDS_UNTIL_ASKING_AGAIN, TimeUnit.SECONDS));
    }
}
