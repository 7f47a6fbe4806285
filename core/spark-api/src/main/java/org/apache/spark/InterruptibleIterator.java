package org.apache.spark;

import org.jspecify.annotations.Nullable;
import scala.collection.AbstractIterator;
import scala.collection.Iterator;

/** Ends a killed task at its next record. */
public class InterruptibleIterator<T extends @Nullable Object> extends AbstractIterator<T> {
    private final TaskContext context;
    private final Iterator<T> delegate;

    public InterruptibleIterator(TaskContext context, Iterator<T> delegate) {
        this.context = context;
        this.delegate = delegate;
    }

    public TaskContext context() {
        return context;
    }

    public Iterator<T> delegate() {
        return delegate;
    }

    @Override
    public boolean hasNext() {
        context.killTaskIfInterrupted();
        return delegate.hasNext();
    }

    @Override
    public T next() {
        return delegate.next();
    }
}
