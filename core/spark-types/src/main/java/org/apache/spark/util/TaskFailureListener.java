package org.apache.spark.util;

import java.util.EventListener;
import org.apache.spark.TaskContext;

/** Runs when a task attempt fails, before its completion listeners. */
public interface TaskFailureListener extends EventListener {
    void onTaskFailure(TaskContext context, Throwable error);
}
