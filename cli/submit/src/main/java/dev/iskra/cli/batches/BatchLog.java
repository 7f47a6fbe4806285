package dev.iskra.cli.batches;

import java.io.IOException;
import java.io.InputStream;
import java.net.HttpURLConnection;

/** The log of one attempt of a batch. If the connection breaks, it goes on from the byte that it had reached. */
public final class BatchLog extends InputStream {
    private final BatchApi api;
    private final String id;
    private final int attempt;
    private boolean follow;
    private long offset;
    private InputStream body;

    /** {@code from} counts from the end if it is below zero. A log that is followed ends with its attempt. */
    public BatchLog(BatchApi api, String id, int attempt, long from, boolean follow) throws IOException {
        this.api = api;
        this.id = id;
        this.attempt = attempt;
        this.follow = follow;
        offset = from;
        body = connect();
    }

    @Override
    public int read() throws IOException {
        byte[] one = new byte[1];
        return read(one, 0, 1) < 0 ? -1 : Byte.toUnsignedInt(one[0]);
    }

    @Override
    public int read(byte[] target, int start, int length) throws IOException {
        while (true) {
            int read;
            try {
                read = body.read(target, start, length);
            } catch (IOException e) {
                // A log that is silent for long ends here too.
                reconnect();
                continue;
            }
            if (read >= 0 || !follow) {
                offset += Math.max(0, read);
                return read;
            }
            // A gateway that shuts down also ends the stream, so only a read after the attempt's end is the last.
            Batch batch = api.get(id);
            follow = batch.state().equals("running") && batch.attempt() == attempt;
            if (follow) {
                reconnect();
            } else {
                body = connect();
            }
        }
    }

    @Override
    public void close() throws IOException {
        body.close();
    }

    private void reconnect() throws IOException {
        GatewayCalls.pause();
        body = connect();
    }

    private InputStream connect() throws IOException {
        HttpURLConnection answer = api.log(id, attempt, offset, follow);
        offset = answer.getHeaderFieldLong("Log-Offset", offset);
        return answer.getInputStream();
    }
}
