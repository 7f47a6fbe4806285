package dev.iskra.executorservice;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.springframework.stereotype.Component;

/** The threads that outlive the application whose tasks started them. Each may keep all its classes in memory. */
@Component
final class StrayThreads {
    private static final int MAX_THREADS = 500;
    private static final int MAX_APPLICATIONS = 50;

    /** Those of each ended application that has any left. */
    private final List<List<Thread>> left = new ArrayList<>();

    /** A thread inherits its starter's context class loader, by which it is found. */
    @SuppressWarnings("ReferenceEquality")
    void endThoseOf(ClassLoader loader) {
        List<Thread> strays = new ArrayList<>();
        Thread[] all = new Thread[2 * Thread.activeCount() + 16];
        int count = Thread.enumerate(all);
        for (Thread thread : Arrays.copyOf(all, count)) {
            if (thread.getContextClassLoader() == loader) {
                // One without the application's code in it may be a library's that others share, such as Hadoop's.
                if (Stream.of(thread.getStackTrace())
                        .anyMatch(frame -> loader.getName().equals(frame.getClassLoaderName()))) {
                    thread.interrupt();
                }
                thread.setContextClassLoader(StrayThreads.class.getClassLoader());
                strays.add(thread);
            }
        }
        synchronized (this) {
            left.add(strays);
        }
    }

    synchronized boolean areTooMany() {
        left.forEach(threads -> threads.removeIf(thread -> !thread.isAlive()));
        left.removeIf(List::isEmpty);
        return left.size() > MAX_APPLICATIONS
                || left.stream().mapToInt(List::size).sum() > MAX_THREADS;
    }
}
