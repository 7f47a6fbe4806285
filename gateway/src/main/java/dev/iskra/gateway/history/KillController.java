package dev.iskra.gateway.history;

import dev.iskra.protocol.ApplicationSpec;
import dev.iskra.protocol.Input;
import dev.iskra.protocol.wire.Wire;
import dev.iskra.support.Inbox;
import java.time.Duration;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;
import org.springframework.web.server.ResponseStatusException;

/** Cancels jobs and stages for others than their drivers. One that has ended is left as it is, so a repeat does no harm. */
@RestController
@RequestMapping(HistoryRelay.APPLICATIONS + "/{id:" + ApplicationSpec.ID_PATTERN + "}")
final class KillController {
    private static final Duration BROKER_TIMEOUT = Duration.ofSeconds(10);

    private final Inbox inbox;

    KillController(Inbox inbox) {
        this.inbox = inbox;
    }

    @PostMapping("/jobs/{job}/kill")
    @ResponseStatus(HttpStatus.ACCEPTED)
    void killJob(@PathVariable String id, @PathVariable int job) throws InterruptedException {
        send(id, new Input.JobKilled(id, job));
    }

    @PostMapping("/stages/{stage}/kill")
    @ResponseStatus(HttpStatus.ACCEPTED)
    void killStage(@PathVariable String id, @PathVariable int stage) throws InterruptedException {
        send(id, new Input.StageKilled(id, stage));
    }

    private void send(String application, Input kill) throws InterruptedException {
        if (application.startsWith("local-")) {
            throw new ResponseStatusException(
                    HttpStatus.CONFLICT,
                    application
                            + " runs in its driver's process, where the platform cannot reach it. Stop that process instead.");
        }
        try {
            inbox.sendPacked(Wire.encode(Input.class, kill)).get(BROKER_TIMEOUT.toMillis(), TimeUnit.MILLISECONDS);
        } catch (ExecutionException | TimeoutException e) {
            throw new ResponseStatusException(HttpStatus.SERVICE_UNAVAILABLE, "The Kafka broker is not answering.", e);
        }
    }
}
