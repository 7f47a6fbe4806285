package org.apache.spark;

import java.io.Serializable;
import org.apache.hadoop.io.BooleanWritable;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.io.DoubleWritable;
import org.apache.hadoop.io.FloatWritable;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.Writable;
import scala.reflect.ClassTag;

/** The implicit factories of {@code saveAsSequenceFile}. */
public final class WritableFactory$ implements Serializable {
    public static final WritableFactory$ MODULE$ = new WritableFactory$();
    private static final long serialVersionUID = 1;

    private WritableFactory$() {}

    public WritableFactory<Integer> intWritableFactory() {
        return of(IntWritable.class, IntWritable::new);
    }

    public WritableFactory<Long> longWritableFactory() {
        return of(LongWritable.class, LongWritable::new);
    }

    public WritableFactory<Double> doubleWritableFactory() {
        return of(DoubleWritable.class, DoubleWritable::new);
    }

    public WritableFactory<Float> floatWritableFactory() {
        return of(FloatWritable.class, FloatWritable::new);
    }

    public WritableFactory<Boolean> booleanWritableFactory() {
        return of(BooleanWritable.class, BooleanWritable::new);
    }

    public WritableFactory<byte[]> bytesWritableFactory() {
        return of(BytesWritable.class, BytesWritable::new);
    }

    public WritableFactory<String> stringWritableFactory() {
        return of(Text.class, Text::new);
    }

    public <T extends Writable> WritableFactory<T> writableWritableFactory(ClassTag<T> tag) {
        return new WritableFactory<>(Portable.ownClass(), Portable.<T, Writable>of(writable -> writable));
    }

    private static <T> WritableFactory<T> of(Class<? extends Writable> type, Portable<T, Writable> make) {
        return new WritableFactory<>(Portable.always(type), make);
    }
}
