package org.apache.spark.storage;

import dev.iskra.driver.events.UnderWay;
import java.io.Externalizable;
import java.io.IOException;
import java.io.ObjectInput;
import java.io.ObjectOutput;
import org.jspecify.annotations.Nullable;

/** Names an executor's cache. */
public class BlockManagerId implements Externalizable {
    private static final long serialVersionUID = 1;

    private String executorId = "";
    private String host = "";
    private int port;

    public BlockManagerId() {}

    public BlockManagerId(String executorId, UnderWay.Place place) {
        this.executorId = executorId;
        host = place.host();
        port = place.port();
    }

    public String executorId() {
        return executorId;
    }

    public String host() {
        return host;
    }

    public int port() {
        return port;
    }

    public String hostPort() {
        return host + ":" + port;
    }

    public boolean isDriver() {
        return executorId.equals("driver");
    }

    @Override
    public void writeExternal(ObjectOutput target) throws IOException {
        target.writeUTF(executorId);
        target.writeUTF(host);
        target.writeInt(port);
    }

    @Override
    public void readExternal(ObjectInput source) throws IOException {
        executorId = source.readUTF();
        host = source.readUTF();
        port = source.readInt();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof BlockManagerId id && executorId.equals(id.executorId);
    }

    @Override
    public int hashCode() {
        return executorId.hashCode();
    }

    @Override
    public String toString() {
        return "BlockManagerId(" + executorId + ", " + host + ", " + port + ", None)";
    }
}
