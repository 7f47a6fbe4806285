package org.apache.spark;

/** How Scala code reaches the static members of {@link SparkFiles}. */
public final class SparkFiles$ {
    public static final SparkFiles$ MODULE$ = new SparkFiles$();

    private SparkFiles$() {}

    public String get(String name) {
        return SparkFiles.get(name);
    }

    public String getRootDirectory() {
        return SparkFiles.getRootDirectory();
    }
}
