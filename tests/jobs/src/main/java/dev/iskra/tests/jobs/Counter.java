package dev.iskra.tests.jobs;

import java.io.Serializable;

/** A mutable record. */
final class Counter implements Serializable {
    private static final long serialVersionUID = 1;

    int value;

    Counter(int value) {
        this.value = value;
    }

    Counter add(Counter other) {
        value += other.value;
        return this;
    }

    @Override
    public String toString() {
        return String.valueOf(value);
    }
}
