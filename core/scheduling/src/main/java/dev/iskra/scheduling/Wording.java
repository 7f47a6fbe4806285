package dev.iskra.scheduling;

import dev.iskra.protocol.ApplicationSpec;
import dev.iskra.protocol.Secrets;
import dev.iskra.protocol.events.Accumulated;
import dev.iskra.protocol.events.RddOutline;
import dev.iskra.protocol.events.Texts;
import dev.iskra.protocol.events.Thrown;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Makes an application's own texts fit to publish: without its secrets, and of bounded length. */
final class Wording {
    private final Secrets secrets;

    Wording(ApplicationSpec spec) {
        secrets = Secrets.in(spec.settings());
    }

    String name(String text) {
        return Texts.clip(secrets.hide(text), Texts.NAME_CHARS);
    }

    String message(String text) {
        return Texts.clip(secrets.hide(text), Texts.MESSAGE_CHARS);
    }

    @Nullable
    String anyMessage(@Nullable String text) {
        return text == null ? null : message(text);
    }

    @Nullable
    Thrown thrown(@Nullable Thrown thrown) {
        return thrown == null || secrets.isEmpty()
                ? thrown
                : new Thrown(
                        thrown.type(),
                        anyMessage(thrown.message()),
                        message(thrown.rootCause()),
                        thrown.userLine(),
                        message(thrown.trace()));
    }

    /** An RDD that reads files is named by their address. */
    List<RddOutline> rdds(List<RddOutline> rdds) {
        return secrets.isEmpty()
                ? rdds
                : rdds.stream()
                        .map(rdd -> new RddOutline(
                                rdd.id(),
                                name(rdd.name()),
                                name(rdd.callSite()),
                                rdd.partitions(),
                                rdd.parents(),
                                rdd.storage()))
                        .toList();
    }

    Accumulated update(Accumulated update) {
        return secrets.isEmpty() || update.kind() != Accumulated.Kind.OTHER
                ? update
                : new Accumulated(update.id(), update.name(), update.kind(), secrets.hide(update.update()), null);
    }
}
