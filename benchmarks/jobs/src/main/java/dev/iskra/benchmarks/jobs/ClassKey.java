package dev.iskra.benchmarks.jobs;

import java.io.Serializable;
import java.util.List;
import org.apache.spark.api.java.JavaPairRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.jspecify.annotations.Nullable;
import scala.Tuple2;

/** Sums lines of {@code order,customer,date,product,cents} by customer and year, with a user's class as the key. */
public final class ClassKey {
    private ClassKey() {}

    public static final class Account implements Serializable {
        private static final long serialVersionUID = 1;
        private final long customer;
        private final String year;

        Account(long customer, String year) {
            this.customer = customer;
            this.year = year;
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Account account && customer == account.customer && year.equals(account.year);
        }

        @Override
        public int hashCode() {
            return 31 * Long.hashCode(customer) + year.hashCode();
        }
    }

    public static void main(String[] args) {
        Rounds.run("sum by a class", args, ClassKey::run);
    }

    private static String run(JavaSparkContext context, List<String> inputs) {
        JavaPairRDD<Account, Long> sums = context.textFile(inputs.get(0))
                .mapToPair(line -> {
                    String[] fields = line.split(",", -1);
                    return new Tuple2<>(
                            new Account(Long.parseLong(fields[1]), fields[2].substring(0, 4)),
                            Long.parseLong(fields[4]));
                })
                .reduceByKey(Long::sum);
        return Digest.ofAnyOrder(
                sums,
                sum -> Digest.mix(Digest.mix(sum._1().customer, sum._1().year.hashCode()), sum._2()));
    }
}
