package org.apache.spark.internal;

import java.util.HashMap;
import java.util.Map;
import scala.collection.StringOps;

/** What {@code log"..."} makes. Only its text is logged. */
public class MessageWithContext {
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
}
