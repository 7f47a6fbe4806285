package dev.iskra.gateway.drivers;

import dev.iskra.protocol.ApplicationSpec;
import dev.iskra.protocol.Command;
import dev.iskra.protocol.Input;
import dev.iskra.protocol.IskraException;
import dev.iskra.protocol.Replies;
import dev.iskra.protocol.Routes;
import dev.iskra.protocol.wire.Wire;
import dev.iskra.support.Inbox;
import dev.iskra.support.Topics;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.io.InputStream;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.regex.Pattern;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;
import org.springframework.web.server.ResponseStatusException;

/** Carries drivers' commands to the scheduler, and its replies back. */
@RestController
final class ControlController {
    private static final Pattern APPLICATION_ID = Pattern.compile(ApplicationSpec.ID_PATTERN);
    private static final Pattern JAR_HASH = Pattern.compile(ApplicationSpec.JAR_PATTERN);
    private static final Duration BROKER_TIMEOUT = Duration.ofSeconds(10);

    private final Inbox inbox;
    private final ReplyFeed replies;
    private final Platform platform;

    ControlController(Inbox inbox, ReplyFeed replies, Platform platform) {
        this.inbox = inbox;
        this.replies = replies;
        this.platform = platform;
    }

    @GetMapping(Routes.HELLO)
    ResponseEntity<Void> hello() {
        return ResponseEntity.noContent().build();
    }

    @PostMapping(Routes.COMMANDS)
    void send(InputStream body, HttpServletResponse response) throws IOException, InterruptedException {
        byte[] record = body.readNBytes(Topics.MAX_RECORD_BYTES + 1);
        check(record);
        long cursor = replies.cursor();
        try {
            inbox.sendPacked(record).get(BROKER_TIMEOUT.toMillis(), TimeUnit.MILLISECONDS);
        } catch (ExecutionException | TimeoutException e) {
            throw new ResponseStatusException(HttpStatus.SERVICE_UNAVAILABLE, "The Kafka broker is not answering.", e);
        }
        answer(new Replies(cursor, List.of(), false), response);
    }

    @GetMapping(Routes.REPLIES + "/{application:" + ApplicationSpec.ID_PATTERN + "}")
    void poll(@PathVariable String application, @RequestParam long cursor, HttpServletResponse response)
            throws IOException, InterruptedException {
        platform.renewLease(application);
        answer(replies.poll(application, Math.max(0, cursor)), response);
    }

    /** Only drivers' commands pass, and only with names that are safe in paths. */
    private static void check(byte[] record) {
        if (record.length > Topics.MAX_RECORD_BYTES) {
            throw new ResponseStatusException(
                    HttpStatus.CONTENT_TOO_LARGE, "A command may take " + Topics.MAX_RECORD_BYTES + " bytes.");
        }
        try {
            if (!Wire.unpack(Input.class, record).stream().allMatch(ControlController::isCommand)) {
                throw new ResponseStatusException(HttpStatus.BAD_REQUEST, "That is not a driver's command.");
            }
        } catch (IskraException e) {
            throw new ResponseStatusException(HttpStatus.BAD_REQUEST, e.getMessage(), e);
        }
    }

    private static boolean isCommand(Input input) {
        return input instanceof Input.FromDriver message
                && APPLICATION_ID.matcher(message.application()).matches()
                && (!(message.command() instanceof Command.Open open)
                        || open.spec().jars().stream().allMatch(JAR_HASH.asMatchPredicate()));
    }

    private static void answer(Replies answer, HttpServletResponse response) throws IOException {
        byte[] bytes = Wire.encode(Replies.class, answer);
        response.setContentType(MediaType.APPLICATION_OCTET_STREAM_VALUE);
        response.setContentLength(bytes.length);
        response.getOutputStream().write(bytes);
    }
}
