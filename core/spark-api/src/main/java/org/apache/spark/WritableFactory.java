package org.apache.spark;

import java.io.Serializable;
import org.apache.hadoop.io.Writable;
import scala.Function1;
import scala.reflect.ClassTag;

/** Turns a Scala type into the Writables of a sequence file. */
@SuppressWarnings("serial")
public class WritableFactory<T> implements Serializable {
    private static final long serialVersionUID = 1;
    private final Function1<ClassTag<T>, Class<? extends Writable>> writableClass;
    private final Function1<T, Writable> convert;

    public WritableFactory(
            Function1<ClassTag<T>, Class<? extends Writable>> writableClass, Function1<T, Writable> convert) {
        this.writableClass = writableClass;
        this.convert = convert;
    }

    public Function1<ClassTag<T>, Class<? extends Writable>> writableClass() {
        return writableClass;
    }

    public Function1<T, Writable> convert() {
        return convert;
    }
}
