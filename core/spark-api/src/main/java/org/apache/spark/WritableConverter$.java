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
import scala.Function0;
import scala.reflect.ClassTag;

/** The implicit converters of {@code sequenceFile}. */
public final class WritableConverter$ implements Serializable {
    public static final WritableConverter$ MODULE$ = new WritableConverter$();
    private static final long serialVersionUID = 1;

    private WritableConverter$() {}

    public WritableConverter<Integer> intWritableConverter() {
        return of(IntWritable.class, IntWritable::get);
    }

    public Function0<WritableConverter<Integer>> intWritableConverterFn() {
        return this::intWritableConverter;
    }

    public WritableConverter<Long> longWritableConverter() {
        return of(LongWritable.class, LongWritable::get);
    }

    public Function0<WritableConverter<Long>> longWritableConverterFn() {
        return this::longWritableConverter;
    }

    public WritableConverter<Double> doubleWritableConverter() {
        return of(DoubleWritable.class, DoubleWritable::get);
    }

    public Function0<WritableConverter<Double>> doubleWritableConverterFn() {
        return this::doubleWritableConverter;
    }

    public WritableConverter<Float> floatWritableConverter() {
        return of(FloatWritable.class, FloatWritable::get);
    }

    public Function0<WritableConverter<Float>> floatWritableConverterFn() {
        return this::floatWritableConverter;
    }

    public WritableConverter<Boolean> booleanWritableConverter() {
        return of(BooleanWritable.class, BooleanWritable::get);
    }

    public Function0<WritableConverter<Boolean>> booleanWritableConverterFn() {
        return this::booleanWritableConverter;
    }

    public WritableConverter<byte[]> bytesWritableConverter() {
        return of(BytesWritable.class, BytesWritable::copyBytes);
    }

    public Function0<WritableConverter<byte[]>> bytesWritableConverterFn() {
        return this::bytesWritableConverter;
    }

    public WritableConverter<String> stringWritableConverter() {
        return of(Text.class, Text::toString);
    }

    public Function0<WritableConverter<String>> stringWritableConverterFn() {
        return this::stringWritableConverter;
    }

    @SuppressWarnings("unchecked")
    public <T extends Writable> WritableConverter<T> writableWritableConverter() {
        return new WritableConverter<>(Portable.ownClass(), Portable.<Writable, T>of(writable -> (T) writable));
    }

    public <T extends Writable> Function0<WritableConverter<T>> writableWritableConverterFn(ClassTag<T> tag) {
        return this::writableWritableConverter;
    }

    private static <T, W extends Writable> WritableConverter<T> of(Class<W> type, Portable<W, T> read) {
        return new WritableConverter<>(
                Portable.always(type), Portable.<Writable, T>of(writable -> read.apply(type.cast(writable))));
    }
}
