package dev.iskra.driver.events;

import java.io.IOException;
import java.util.List;

/** Takes an application's events, in order, on a thread of its own. */
public interface Sink {
    /** Comes first, with the events that began what is still under way. */
    default void catchUp(List<Heard> past) throws IOException {
        take(past);
    }

    void take(List<Heard> events) throws IOException;

    /** Comes last, even after a failure. */
    default void close() throws IOException {}
}
