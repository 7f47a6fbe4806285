package dev.iskra.benchmarks.jobs;

import java.io.Serializable;

/** A user's own record class, as a job would shuffle it. */
public final class Order implements Serializable {
    private static final long serialVersionUID = 1;

    final long id;
    final String product;
    final int cents;

    Order(long id, String product, int cents) {
        this.id = id;
        this.product = product;
        this.cents = cents;
    }
}
