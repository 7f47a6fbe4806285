package org.apache.spark.util.collection;

import static java.util.Objects.requireNonNull;

import java.io.Serializable;
import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import scala.jdk.javaapi.CollectionConverters;

/** What a group is in an object file that Spark has saved. It is only ever read, and becomes a list. */
@SuppressWarnings("serial")
final class CompactBuffer implements Serializable {
    private static final long serialVersionUID = -6117133352583817279L;

    @Nullable
    Object element0;

    @Nullable
    Object element1;

    int org$apache$spark$util$collection$CompactBuffer$$curSize;

    /** An array, which may have room to spare. */
    @Nullable
    Object otherElements;

    private Object readResolve() {
        List<@Nullable Object> elements = new ArrayList<>();
        for (int i = 0; i < org$apache$spark$util$collection$CompactBuffer$$curSize; i++) {
            elements.add(i == 0 ? element0 : i == 1 ? element1 : Array.get(requireNonNull(otherElements), i - 2));
        }
        return CollectionConverters.asScala(elements).toList();
    }
}
