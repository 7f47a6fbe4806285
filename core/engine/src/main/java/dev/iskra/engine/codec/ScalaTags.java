package dev.iskra.engine.codec;

import static java.util.Objects.requireNonNull;

import dev.iskra.engine.interop.ScalaGroup;
import java.io.IOException;
import java.util.Collection;
import org.jspecify.annotations.Nullable;
import scala.None$;
import scala.Some;
import scala.collection.immutable.List;
import scala.collection.mutable.ListBuffer;

/** The tags of Scala's options, lists and groups. They are apart, so that a Java job loads none of those classes. */
final class ScalaTags {
    private ScalaTags() {}

    /** Returns false, and writes nothing, for a value of any other type. */
    static boolean write(ByteSink sink, Object value, Encoder encoder) throws IOException {
        if (value instanceof Some<?> some) {
            sink.putTag(Tag.SOME);
            encoder.writePart(sink, some.value());
        } else if (value instanceof None$) {
            sink.putTag(Tag.NONE);
        } else if (value instanceof List<?> list) {
            sink.putTaggedInt(Tag.SCALA_LIST, list.length());
            for (List<?> rest = list; !rest.isEmpty(); rest = (List<?>) rest.tail()) {
                encoder.writePart(sink, rest.head());
            }
        } else if (value instanceof ScalaGroup group) {
            sink.putTag(Tag.GROUP);
            encoder.writePart(sink, group.values());
        } else {
            return false;
        }
        return true;
    }

    static Object read(int tag, Decoder decoder) throws IOException, ClassNotFoundException {
        return switch (tag) {
            case Tag.SOME -> new Some<@Nullable Object>(decoder.read());
            case Tag.NONE -> None$.MODULE$;
            case Tag.GROUP -> new ScalaGroup((Collection<?>) requireNonNull(decoder.read()));
            default -> {
                ListBuffer<@Nullable Object> elements = new ListBuffer<>();
                for (int left = decoder.readInt(); left > 0; left--) {
                    elements.addOne(decoder.read());
                }
                yield elements.toList();
            }
        };
    }

    /** See {@link Shapes#objectsIn}. */
    static int objectsIn(Object value, int found) {
        if (value instanceof Some<?> some) {
            return Shapes.objectsIn(some.value(), found);
        }
        if (value instanceof ScalaGroup group) {
            return Shapes.objectsIn(group.values(), found);
        }
        if (value instanceof List<?> list) {
            int total = list.isEmpty() ? found : found + 1;
            for (List<?> rest = list; !rest.isEmpty() && total < 2; rest = (List<?>) rest.tail()) {
                total = Shapes.objectsIn(rest.head(), total);
            }
            return total;
        }
        return value instanceof None$ ? found : found + 1;
    }
}
