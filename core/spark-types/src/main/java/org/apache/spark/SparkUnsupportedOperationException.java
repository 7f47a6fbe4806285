package org.apache.spark;

/** What an action throws that has no answer for an empty RDD. */
public class SparkUnsupportedOperationException extends UnsupportedOperationException {
    public SparkUnsupportedOperationException(String message) {
        super(message);
    }
}
