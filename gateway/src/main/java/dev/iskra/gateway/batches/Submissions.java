package dev.iskra.gateway.batches;

import static java.util.Objects.requireNonNullElse;

import dev.iskra.engine.task.JarHash;
import dev.iskra.protocol.IskraException;
import dev.iskra.protocol.Redaction;
import dev.iskra.protocol.batches.BatchAnswer;
import dev.iskra.protocol.batches.BatchCall;
import dev.iskra.protocol.batches.BatchSpec;
import dev.iskra.protocol.batches.Ticket;
import dev.iskra.protocol.wire.Wire;
import dev.iskra.support.Topics;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Component;
import org.springframework.web.server.ResponseStatusException;

/** The one way in which a request becomes a batch, whichever door it came through. */
@Component
final class Submissions {
    private static final int MAX_ATTEMPTS = 100;
    private static final int MAX_LABEL_CHARS = 500;

    /** Leaves room in a Kafka record for what the scheduler adds. */
    private static final int MAX_CALL_BYTES = Topics.MAX_RECORD_BYTES - (64 << 10);

    private final BatchCalls calls;
    private final Sources sources;
    private final Uploads store;
    private final BatchSettings settings;

    private interface Hasher {
        String hash(Uploads.Upload upload, int index) throws IOException;
    }

    Submissions(BatchCalls calls, Sources sources, Uploads store, BatchSettings settings) {
        this.calls = calls;
        this.sources = sources;
        this.store = store;
        this.settings = settings;
    }

    /** With {@code soleOfItsName}, it is refused while another of its name has not ended. */
    BatchAnswer.Found submit(BatchRequest request, List<Uploads.Upload> uploads, String owner, boolean soleOfItsName) {
        String folder = Stamp.next();
        try {
            BatchSpec spec;
            try {
                spec = new SpecBuilder(request, uploads, folder, sources).build();
            } catch (ResponseStatusException refusal) {
                return madeEarlier(request, uploads, refusal);
            }
            String shown = shown(request, uploads);
            String name = spec.conf()
                    .getOrDefault(
                            "spark.app.name",
                            requireNonNullElse(spec.className(), spec.jar().name()));
            int attempts = Refusals.within(
                    "attempts",
                    requireNonNullElse(
                            request.attempts(),
                            Boolean.parseBoolean(spec.conf().get("spark.driver.supervise")) ? MAX_ATTEMPTS : 1),
                    1,
                    MAX_ATTEMPTS);
            int deadline = request.deadlineSeconds() == null
                    ? 0
                    : Refusals.within("deadlineSeconds", request.deadlineSeconds(), 1, Integer.MAX_VALUE);
            String key = request.key() == null ? null : label("key", request.key());
            Ticket ticket = new Ticket(
                    folder,
                    label("name", name),
                    owner,
                    key,
                    fingerprint(
                            request,
                            uploads,
                            (upload, i) -> store.save(
                                    upload.content().getInputStream(),
                                    upload.storedIn(folder, i).address())),
                    attempts,
                    deadline);
            return send(
                    new BatchCall.Submit(ticket, spec, shown, soleOfItsName, settings.maxQueued()), !uploads.isEmpty());
        } catch (IskraException e) {
            throw Refusals.invalid(String.valueOf(e.getMessage()));
        } catch (IOException e) {
            throw Refusals.storeAway(e);
        }
    }

    /** Uploads stay unless it is sure that no batch has them. The {@link Sweeper} takes the rest. */
    private BatchAnswer.Found send(BatchCall.Submit call, boolean uploaded) throws IOException {
        if (Wire.encode(BatchCall.class, call).length > MAX_CALL_BYTES) {
            throw Refusals.tooLarge("The request names too many files.");
        }
        BatchAnswer answer = calls.ask(call);
        if (uploaded && !(answer instanceof BatchAnswer.Found found && found.fresh())) {
            store.discard(call.ticket().folder());
        }
        if (answer instanceof BatchAnswer.Refused refused) {
            throw new ResponseStatusException(
                    refused.reason() == BatchAnswer.Reason.QUEUE_FULL
                            ? HttpStatus.TOO_MANY_REQUESTS
                            : HttpStatus.CONFLICT,
                    refused.message());
        }
        return (BatchAnswer.Found) answer;
    }

    /** What a repeated request names may have been deleted or forbidden since it made its batch. */
    private BatchAnswer.Found madeEarlier(
            BatchRequest request, List<Uploads.Upload> uploads, ResponseStatusException refusal) throws IOException {
        String key = request.key();
        if (key != null
                && key.length() <= MAX_LABEL_CHARS
                && refusal.getStatusCode().is4xxClientError()) {
            String fingerprint = fingerprint(request, uploads, (upload, i) -> {
                try (InputStream content = upload.content().getInputStream()) {
                    return JarHash.copy(content, OutputStream.nullOutputStream());
                }
            });
            if (calls.ask(new BatchCall.Repeat(key, fingerprint)) instanceof BatchAnswer.Found found) {
                return found;
            }
        }
        throw refusal;
    }

    private static String fingerprint(BatchRequest request, List<Uploads.Upload> uploads, Hasher hasher)
            throws IOException {
        List<Object> contents = new ArrayList<>(List.of(request.withKey(null)));
        for (int i = 0; i < uploads.size(); i++) {
            Uploads.Upload upload = uploads.get(i);
            contents.add(List.of(upload.field(), upload.name(), hasher.hash(upload, i)));
        }
        return JarHash.copy(
                new ByteArrayInputStream(RequestJson.write(contents).getBytes(StandardCharsets.UTF_8)),
                OutputStream.nullOutputStream());
    }

    private static String shown(BatchRequest request, List<Uploads.Upload> uploads) {
        Redaction redaction = Redaction.of(request.conf());
        Map<String, String> conf = new TreeMap<>(request.conf());
        for (String list : List.of("spark.jars", "spark.files", "spark.archives")) {
            conf.computeIfPresent(
                    list, (key, addresses) -> String.join(",", shown("", List.of(addresses.split(",")), List.of())));
        }
        return RequestJson.write(new BatchRequest(
                shown("jar", request.mainJars(), uploads).stream().findAny().orElse(null),
                request.className(),
                redaction.redact(request.args()),
                request.name(),
                redaction.redact(conf),
                redaction.redact(request.env()),
                shown("jars", request.jars(), uploads),
                shown("files", request.files(), uploads),
                shown("archives", request.archives(), uploads),
                request.queue(),
                request.driverMemory(),
                null,
                request.deadlineSeconds(),
                request.attempts()));
    }

    private static List<String> shown(String field, List<String> addresses, List<Uploads.Upload> uploads) {
        return Stream.concat(
                        addresses.stream().map(Sources::shown),
                        uploads.stream()
                                .filter(upload -> upload.field().equals(field))
                                .map(Uploads.Upload::name))
                .toList();
    }

    private static String label(String field, String text) {
        if (text.isEmpty() || text.length() > MAX_LABEL_CHARS) {
            throw Refusals.invalid("The " + field + " has " + text.length() + " characters; it must have from 1 to "
                    + MAX_LABEL_CHARS + ".");
        }
        return text;
    }
}
