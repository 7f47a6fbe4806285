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

    /** From the fields of {@code order,customer,date,product,cents}. */
    static Order of(String[] fields) {
        return new Order(Long.parseLong(fields[0]), fields[3], Integer.parseInt(fields[4]));
    }
}
