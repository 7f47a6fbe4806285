package org.apache.spark.api.java;

import org.apache.spark.api.java.function.Function;

/** No value has this type, which hides the method of {@link Spark2Pairs} from the compiler. */
enum Uncallable implements Function<Object, Object> {
    ;

    @Override
    public Object call(Object value) {
        return value;
    }
}
