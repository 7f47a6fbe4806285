package dev.iskra.engine.task;

import dev.iskra.engine.cache.CacheKey;
import dev.iskra.engine.operator.Task;
import dev.iskra.protocol.Input;
import dev.iskra.protocol.Order;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** What one attempt asks the scheduler, one thing at a time, and waits for. */
final class Questions {
    private static final long SECONDS_UNTIL_ASKING_AGAIN = 2;

    private final String executor;
    private final long attempt;
    private final Consumer<Input> scheduler;
    private final BlockingQueue<Order> answers = new LinkedBlockingQueue<>();

    Questions(String executor, long attempt, Consumer<Input> scheduler) {
        this.executor = executor;
        this.attempt = attempt;
        this.scheduler = scheduler;
    }

    void answer(Order order) {
        answers.add(order);
    }

    void awaitCommitGrant(Task task) throws InterruptedException {
        ask(new Input.CommitAsked(executor, attempt), Order.CommitGranted.class::isInstance, task);
    }

    /** The address of the executor that has cached the partition, or empty. */
    String holderOf(CacheKey key, Task task) throws InterruptedException {
        Order answer = ask(
                new Input.HolderAsked(executor, attempt, key.rdd(), key.partition()),
                order -> order instanceof Order.CacheHolder holder
                        && holder.rdd() == key.rdd()
                        && holder.partition() == key.partition(),
                task);
        return ((Order.CacheHolder) answer).host();
    }

    /** An earlier question that was asked twice has two answers, so not every answer fits. */
    private Order ask(Input question, Predicate<Order> fits, Task task) throws InterruptedException {
        while (true) {
            task.checkAlive();
            scheduler.accept(question);
            for (Order answer = next(); answer != null; answer = next()) {
                if (fits.test(answer)) {
                    return answer;
                }
            }
        }
    }

    private @Nullable Order next() throws InterruptedException {
        return answers.poll(SECONDS_UNTIL_ASKING_AGAIN, TimeUnit.SECONDS);
    }
}
