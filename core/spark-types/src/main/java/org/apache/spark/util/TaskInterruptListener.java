package org.apache.spark.util;

import java.util.EventListener;
import org.apache.spark.TaskContext;

/** Hears that its task was killed, so that it can stop what an interrupt does not. */
public interface TaskInterruptListener extends EventListener {
    void onTaskInterrupted(TaskContext context, String reason);
}
