package dev.iskra.protocol.wire;

import dev.iskra.protocol.ErrorCode;
import dev.iskra.protocol.Format;
import dev.iskra.protocol.IskraException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The binary form of messages: a version byte, then one or more messages. A record is its components in order, so
 * any change to a message's components needs a new version of {@link Format#WIRE}.
 */
public final class Wire {
    /** Where {@link #pack} starts a new record, well below the 512 KB that no Kafka record may exceed. */
    public static final int RECORD_BYTES = 256 * 1024;

    private static final String SAME_VERSION = "Run the same version of Iskra on both sides.";

    private Wire() {}

    public static <T> byte[] encode(Class<T> type, T message) {
        WireOutput output = newRecord();
        Forms.of(type).write(output, message);
        return output.toByteArray();
    }

    public static <T> T decode(Class<T> type, byte[] bytes) {
        List<T> messages = unpack(type, bytes);
        if (messages.size() != 1) {
            throw unreadable(type, "it holds " + messages.size() + " messages", null);
        }
        return messages.get(0);
    }

    /** Encodes messages, in order, into as few records as their size allows. */
    public static <T> List<byte[]> pack(Class<T> type, List<? extends T> messages) {
        Form form = Forms.of(type);
        List<byte[]> records = new ArrayList<>();
        WireOutput output = newRecord();
        for (T message : messages) {
            int before = output.size();
            form.write(output, message);
            if (output.size() > RECORD_BYTES && before > 1) {
                records.add(Arrays.copyOf(output.toByteArray(), before));
                output = newRecord();
                form.write(output, message);
            }
        }
        if (output.size() > 1) {
            records.add(output.toByteArray());
        }
        return records;
    }

    public static <T> List<T> unpack(Class<T> type, byte[] bytes) {
        if (isOfAnotherVersion(bytes)) {
            throw Format.WIRE.refusal("A message of type " + type.getSimpleName(), bytes[0], SAME_VERSION);
        }
        if (bytes.length == 0 || bytes[0] != Format.WIRE.version()) {
            throw unreadable(type, "it does not start with a version", null);
        }
        Form form = Forms.of(type);
        WireInput input = new WireInput(ByteBuffer.wrap(bytes, 1, bytes.length - 1));
        List<T> messages = new ArrayList<>();
        try {
            while (input.hasMore()) {
                int before = input.remaining();
                messages.add(type.cast(form.read(input)));
                if (input.remaining() == before) {
                    throw new IllegalArgumentException("bytes follow an empty message");
                }
            }
        } catch (RuntimeException e) {
            throw unreadable(type, "it is damaged (" + e + ")", e);
        }
        return messages;
    }

    /** Versions stay below the printable characters, so that stray text counts as damage. */
    public static boolean isOfAnotherVersion(byte[] bytes) {
        return bytes.length > 0 && bytes[0] > 0 && bytes[0] < ' ' && bytes[0] != Format.WIRE.version();
    }

    private static WireOutput newRecord() {
        WireOutput output = new WireOutput();
        output.write(Format.WIRE.version());
        return output;
    }

    private static IskraException unreadable(Class<?> type, String why, @Nullable Throwable cause) {
        return new IskraException(
                ErrorCode.UNREADABLE_MESSAGE,
                "Cannot read a message of type " + type.getSimpleName() + ": " + why + ".",
                SAME_VERSION,
                cause);
    }
}
