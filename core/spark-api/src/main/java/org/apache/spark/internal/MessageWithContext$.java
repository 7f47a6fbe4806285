package org.apache.spark.internal;

import java.io.Serializable;
import java.util.Map;
import scala.Option;
import scala.Tuple2;
import scala.runtime.AbstractFunction2;

/** Takes apart a {@link MessageWithContext}, which Scala sees as a case class. */
public final class MessageWithContext$ extends AbstractFunction2<String, Map<String, String>, MessageWithContext>
        implements Serializable {
    public static final MessageWithContext$ MODULE$ = new MessageWithContext$();

    private static final long serialVersionUID = 1;

    private MessageWithContext$() {}

    @Override
    public MessageWithContext apply(String message, Map<String, String> context) {
        return new MessageWithContext(message, context);
    }

    public Option<Tuple2<String, Map<String, String>>> unapply(MessageWithContext whole) {
        return Option.apply(new Tuple2<>(whole.message(), whole.context()));
    }
}
