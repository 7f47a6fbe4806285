package dev.iskra.engine.interop;

import java.io.Serializable;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import scala.jdk.javaapi.CollectionConverters;

/** A key's values as Scala code gets them: a view, so that a group on disk stays there. */
@SuppressWarnings({"rawtypes", "unchecked", "serial"}) // javac cannot follow the type arguments of Scala's collections.
public final class ScalaGroup extends scala.collection.immutable.AbstractSeq implements Serializable {
    private static final long serialVersionUID = 1;
    private final Collection<?> values;

    public ScalaGroup(Collection<?> values) {
        this.values = values;
    }

    public Collection<?> values() {
        return values;
    }

    @Override
    public scala.collection.Iterator iterator() {
        return CollectionConverters.asScala(values.iterator());
    }

    @Override
    public scala.collection.SeqFactory iterableFactory() {
        return scala.collection.immutable.Seq$.MODULE$;
    }

    @Override
    public int length() {
        return values.size();
    }

    @Override
    public int knownSize() {
        return values.size();
    }

    @Override
    public boolean isEmpty() {
        return values.isEmpty();
    }

    @Override
    public @Nullable Object apply(int index) {
        Objects.checkIndex(index, values.size());
        return values instanceof List<?> list
                ? list.get(index)
                : iterator().drop(index).next();
    }

    @Override
    public @Nullable Object apply(Object index) {
        return apply((int) (Integer) index);
    }

    @Override
    public boolean isDefinedAt(Object index) {
        return isDefinedAt((int) (Integer) index);
    }
}
