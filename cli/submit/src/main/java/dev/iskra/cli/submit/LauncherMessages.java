package dev.iskra.cli.submit;

import static java.io.ObjectStreamConstants.SC_ENUM;
import static java.io.ObjectStreamConstants.SC_SERIALIZABLE;
import static java.io.ObjectStreamConstants.STREAM_MAGIC;
import static java.io.ObjectStreamConstants.STREAM_VERSION;
import static java.io.ObjectStreamConstants.TC_CLASSDESC;
import static java.io.ObjectStreamConstants.TC_ENDBLOCKDATA;
import static java.io.ObjectStreamConstants.TC_ENUM;
import static java.io.ObjectStreamConstants.TC_NULL;
import static java.io.ObjectStreamConstants.TC_OBJECT;
import static java.io.ObjectStreamConstants.TC_STRING;

import com.google.common.io.ByteArrayDataOutput;
import com.google.common.io.ByteStreams;

/**
 * What Spark's launcher reads from a job, in Java's serialized form. It is written by hand, because classes of these
 * names on Iskra's class path would hide those of a job that uses the launcher itself.
 */
final class LauncherMessages {
    private static final String PROTOCOL = "org.apache.spark.launcher.LauncherProtocol$";
    private static final String STATE = "org.apache.spark.launcher.SparkAppHandle$State";
    private static final String TEXT = "java.lang.String";

    // As `serialver` gives them for Spark's classes.
    private static final long MESSAGE_VERSION = -5003164482046097355L;
    private static final long HELLO_VERSION = 9176922929317261517L;
    private static final long APP_ID_VERSION = 1695274999092510280L;
    private static final long STATE_VERSION = -1192011395149543032L;

    private final ByteArrayDataOutput bytes = ByteStreams.newDataOutput();

    private LauncherMessages() {}

    /** It opens the stream. */
    static byte[] hello(String secret, String sparkVersion) {
        LauncherMessages hello = new LauncherMessages();
        hello.bytes.writeShort(STREAM_MAGIC);
        hello.bytes.writeShort(STREAM_VERSION);
        return hello.message("Hello", HELLO_VERSION, TEXT, "secret", "sparkVersion")
                .text(secret)
                .text(sparkVersion)
                .bytes
                .toByteArray();
    }

    static byte[] appId(String id) {
        return new LauncherMessages()
                .message("SetAppId", APP_ID_VERSION, TEXT, "appId")
                .text(id)
                .bytes
                .toByteArray();
    }

    static byte[] state(String name) {
        LauncherMessages state = new LauncherMessages().message("SetState", STATE_VERSION, STATE, "state");
        state.bytes.writeByte(TC_ENUM);
        state.describe(STATE, 0, SC_SERIALIZABLE | SC_ENUM, "");
        state.describe("java.lang.Enum", 0, SC_SERIALIZABLE | SC_ENUM, "");
        state.bytes.writeByte(TC_NULL);
        return state.text(name).bytes.toByteArray();
    }

    private LauncherMessages message(String name, long version, String fieldType, String... fields) {
        bytes.writeByte(TC_OBJECT);
        describe(PROTOCOL + name, version, SC_SERIALIZABLE, fieldType, fields);
        describe(PROTOCOL + "Message", MESSAGE_VERSION, SC_SERIALIZABLE, "");
        bytes.writeByte(TC_NULL);
        return this;
    }

    private void describe(String className, long version, int flags, String fieldType, String... fields) {
        bytes.writeByte(TC_CLASSDESC);
        bytes.writeUTF(className);
        bytes.writeLong(version);
        bytes.writeByte(flags);
        bytes.writeShort(fields.length);
        for (String field : fields) {
            bytes.writeByte('L');
            bytes.writeUTF(field);
            text("L" + fieldType.replace('.', '/') + ";");
        }
        bytes.writeByte(TC_ENDBLOCKDATA);
    }

    private LauncherMessages text(String text) {
        bytes.writeByte(TC_STRING);
        bytes.writeUTF(text);
        return this;
    }
}
