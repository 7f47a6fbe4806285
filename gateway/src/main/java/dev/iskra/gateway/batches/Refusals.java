package dev.iskra.gateway.batches;

import java.io.IOException;
import org.springframework.http.HttpStatus;
import org.springframework.web.server.ResponseStatusException;

/** The ways in which a request about batches is turned down. Each door words them in its own protocol. */
final class Refusals {
    private Refusals() {}

    static ResponseStatusException invalid(String cause) {
        return new ResponseStatusException(HttpStatus.BAD_REQUEST, cause);
    }

    static ResponseStatusException tooLarge(String cause) {
        return new ResponseStatusException(HttpStatus.CONTENT_TOO_LARGE, cause);
    }

    static ResponseStatusException unknownBatch(String id) {
        return new ResponseStatusException(HttpStatus.NOT_FOUND, "No batch has the id '" + id + "'.");
    }

    static ResponseStatusException storeAway(IOException cause) {
        return new ResponseStatusException(HttpStatus.SERVICE_UNAVAILABLE, "The durable store failed: " + cause, cause);
    }

    static int within(String name, long value, int least, int most) {
        if (value < least || value > most) {
            throw invalid(name + " is " + value + "; it must be from " + least + " to " + most + ".");
        }
        return (int) value;
    }
}
