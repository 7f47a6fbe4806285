package org.apache.spark.internal;

import java.io.Serializable;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import scala.collection.StringOps;

/** What {@code log"..."} makes. Only its text is logged. */
@SuppressWarnings("serial")
public class MessageWithContext implements scala.Product, Serializable {
    private static final long serialVersionUID = 1;
    private final String message;
    private final Map<String, String> context;

    public MessageWithContext(String message, Map<String, String> context) {
        this.message = message;
        this.context = context;
    }

    public String message() {
        return message;
    }

    public Map<String, String> context() {
        return context;
    }

    public MessageWithContext $plus(MessageWithContext more) {
        Map<String, String> both = new HashMap<>(context);
        both.putAll(more.context);
        return new MessageWithContext(message + more.message, both);
    }

    public MessageWithContext stripMargin() {
        return new MessageWithContext(new StringOps(message).stripMargin(), context);
    }

    @Override
    public int productArity() {
        return 2;
    }

    @Override
    public Object productElement(int index) {
        return List.of(message, context).get(index);
    }

    @Override
    public boolean canEqual(Object other) {
        return other instanceof MessageWithContext;
    }
}
