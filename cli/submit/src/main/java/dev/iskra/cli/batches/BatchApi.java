package dev.iskra.cli.batches;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import dev.iskra.cli.submit.CommandException;
import dev.iskra.driver.Master;
import dev.iskra.protocol.Routes;
import java.io.IOException;
import java.net.HttpURLConnection;
import java.net.URLEncoder;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;

/**
 * The gateway's routes for batches. Every call may be repeated, a submission because it has a key.
 */
public final class BatchApi {
    private static final String BATCHES = "/api/v1/batches";
    private static final int WAIT_SECONDS = 30;

    private final GatewayCalls gateway;

    public BatchApi(String master) {
        if (master.startsWith("local") || !(Master.parse(master) instanceof Master.Platform platform)) {
            throw CommandException.misuse("A driver in cluster mode runs on a platform, and '" + master
                    + "' is none. Give --master iskra://HOST:PORT.");
        }
        gateway = new GatewayCalls(platform);
    }

    /** Fails if the address or the token is wrong. */
    public void greet() throws IOException {
        gateway.stream("GET", Routes.HELLO).close();
    }

    public Batch submit(Form form) throws IOException {
        return new Batch(gateway.json("POST", BATCHES, form));
    }

    /** Takes the route's parameters, and returns its whole answer. */
    public JsonNode list(List<Map.Entry<String, String>> parameters) throws IOException {
        StringJoiner query = new StringJoiner("&", "?", "");
        parameters.forEach(
                parameter -> query.add(parameter.getKey() + "=" + URLEncoder.encode(parameter.getValue(), UTF_8)));
        return gateway.json("GET", BATCHES + query, null);
    }

    public Batch get(String id) throws IOException {
        return new Batch(gateway.json("GET", routeOf(id), null));
    }

    /** Returns as soon as the batch has ended, or else after that time. */
    public Batch await(String id, int seconds) throws IOException {
        return new Batch(gateway.json("GET", routeOf(id) + "?wait=" + seconds, null));
    }

    public Batch awaitEnd(String id) throws IOException {
        Batch batch = get(id);
        while (!batch.hasEnded()) {
            batch = await(id, WAIT_SECONDS);
        }
        return batch;
    }

    public Batch kill(String id) throws IOException {
        return new Batch(gateway.json("POST", routeOf(id) + "/kill", null));
    }

    HttpURLConnection log(String id, int attempt, long from, boolean follow) throws IOException {
        return gateway.repeat(() -> gateway.open(
                "GET", routeOf(id) + "/log?attempt=" + attempt + "&from=" + from + "&follow=" + follow, null));
    }

    private static String routeOf(String id) {
        if (!id.matches("\\d+|driver-\\d+-\\d+")) {
            throw CommandException.misuse(
                    "'" + Terminal.line(id) + "' is not a batch's id, such as 7 or driver-20260301120000-0007.");
        }
        return BATCHES + "/" + id;
    }
}
