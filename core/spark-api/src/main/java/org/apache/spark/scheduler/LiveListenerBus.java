package org.apache.spark.scheduler;

import static java.util.Objects.requireNonNull;

import dev.iskra.driver.Driver;
import dev.iskra.engine.Unchecked;
import java.lang.reflect.InvocationTargetException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeoutException;
import org.apache.spark.SparkConf;
import org.apache.spark.SparkException;

/** An application's listeners. Their thread starts with the first, and only then is the driver told of tasks. */
public class LiveListenerBus {
    private static final String EXTRA = "spark.extraListeners";
    private static final long DEFAULT_WAIT_MILLIS = 10_000;

    private final Driver driver;
    private final List<SparkListenerInterface> listeners = new CopyOnWriteArrayList<>();
    private boolean subscribed;

    /** Makes the listeners that the settings name. */
    public LiveListenerBus(Driver driver, SparkConf conf) throws SparkException {
        this.driver = driver;
        for (String name : driver.runtime().settings().list(EXTRA)) {
            listeners.add(create(name, conf, driver.runtime().loader()));
        }
        if (!listeners.isEmpty()) {
            subscribe(true);
        }
    }

    public void addToSharedQueue(SparkListenerInterface listener) {
        listeners.add(requireNonNull(listener, "listener"));
        subscribe(false);
    }

    public void removeListener(SparkListenerInterface listener) {
        listeners.remove(listener);
    }

    public List<SparkListenerInterface> listeners() {
        return List.copyOf(listeners);
    }

    public void waitUntilEmpty() throws TimeoutException {
        waitUntilEmpty(DEFAULT_WAIT_MILLIS);
    }

    /** Returns once the listeners have been told of all the jobs whose actions have returned. */
    public void waitUntilEmpty(long millis) throws TimeoutException {
        try {
            if (!driver.events().awaitIdle(Duration.ofMillis(millis))) {
                throw new TimeoutException("The listeners are still busy after " + millis + " ms.");
            }
        } catch (InterruptedException e) {
            throw Unchecked.rethrow(e);
        }
    }

    private synchronized void subscribe(boolean fromTheStart) {
        if (!subscribed) {
            subscribed = true;
            driver.events()
                    .subscribe(new Announcer(
                            listeners, fromTheStart, driver.runtime().loader()));
        }
    }

    private static SparkListenerInterface create(String name, SparkConf conf, ClassLoader loader)
            throws SparkException {
        try {
            Class<? extends SparkListenerInterface> type =
                    Class.forName(name, true, loader).asSubclass(SparkListenerInterface.class);
            try {
                return type.getConstructor(SparkConf.class).newInstance(conf);
            } catch (NoSuchMethodException e) {
                return type.getConstructor().newInstance();
            }
        } catch (InvocationTargetException e) {
            throw new SparkException(
                    "The listener " + name + " of " + EXTRA + " threw when it was made: " + e.getCause(), e.getCause());
        } catch (ReflectiveOperationException | ClassCastException e) {
            throw new SparkException(
                    EXTRA + " names " + name
                            + ", which is no public SparkListener with a constructor that takes a SparkConf or nothing ("
                            + e + ").",
                    e);
        }
    }
}
