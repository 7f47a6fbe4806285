package dev.iskra.support.settings;

import dev.iskra.protocol.ErrorCode;
import dev.iskra.protocol.IskraException;
import java.net.BindException;
import java.sql.SQLException;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.diagnostics.FailureAnalysis;
import org.springframework.boot.diagnostics.FailureAnalyzer;
import org.springframework.core.Ordered;
import org.springframework.core.annotation.Order;

/** Tells which setting has stopped a start and what to do about it, in place of a stack trace. */
@Order(Ordered.HIGHEST_PRECEDENCE)
public final class StartFailures implements FailureAnalyzer {
    @Override
    public @Nullable FailureAnalysis analyze(Throwable failure) {
        List<Throwable> causes =
                Stream.iterate(failure, Objects::nonNull, Throwable::getCause).toList();
        return Stream.concat(causes.stream(), causes.stream().flatMap(cause -> Stream.ofNullable(explain(cause))))
                .filter(IskraException.class::isInstance)
                .findFirst()
                .map(explained -> new FailureAnalysis(explained.getMessage(), null, failure))
                .orElse(null);
    }

    private static @Nullable IskraException explain(Throwable cause) {
        String message = String.valueOf(cause.getMessage());
        if (cause instanceof BindException) {
            return new IskraException(
                    ErrorCode.INVALID_SETTING,
                    "Cannot listen at server.address and server.port (" + message + ").",
                    "Set them to an address of this machine and a free port.");
        }
        if (cause instanceof SQLException) {
            return new IskraException(
                    ErrorCode.INVALID_SETTING,
                    "Cannot use the database (" + message.strip() + ").",
                    "Check spring.datasource.url, spring.datasource.username and spring.datasource.password, or iskra.catalog.folder.");
        }
        return message.startsWith("Private key in")
                ? Setting.TLS_KEY.wrong("does not belong to " + Setting.TLS_CERTIFICATE.key(), cause)
                : null;
    }
}
