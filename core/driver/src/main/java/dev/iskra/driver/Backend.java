package dev.iskra.driver;

import dev.iskra.engine.memory.Memory;
import dev.iskra.engine.task.ApplicationRuntime;
import dev.iskra.protocol.Command;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The way to a scheduler. Replies go to the consumer that it was made with, each once and in order. */
interface Backend {
    ApplicationRuntime runtime();

    /** The memory that results share with tasks; null if no task runs in this JVM. */
    default @Nullable Memory memory() {
        return null;
    }

    /** Returns when the commands are certain to reach the scheduler, ahead of any that are sent later. */
    void send(List<Command> commands);

    /** Ends the application. */
    void close();
}
