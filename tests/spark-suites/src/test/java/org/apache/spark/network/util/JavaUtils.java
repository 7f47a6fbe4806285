package org.apache.spark.network.util;

import com.google.common.base.Throwables;

public final class JavaUtils {
    private JavaUtils() {}

    public static String stackTraceToString(Throwable failure) {
        return Throwables.getStackTraceAsString(failure);
    }
}
