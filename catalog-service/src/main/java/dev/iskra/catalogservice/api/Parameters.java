package dev.iskra.catalogservice.api;

import dev.iskra.catalogservice.history.ApplicationRecord;
import dev.iskra.catalogservice.history.HistoryReader;
import dev.iskra.catalogservice.history.JobRecord;
import dev.iskra.catalogservice.history.StageRecord;
import java.time.DateTimeException;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.web.server.ResponseStatusException;

/** Reads the query parameters of Spark's monitoring API, and says what is wrong with one. */
final class Parameters {
    private static final int MAX_QUANTILES = 1001;

    private Parameters() {}

    /** No names mean all. */
    static <S extends Enum<S>> Set<S> statuses(Class<S> type, List<String> names) {
        Set<S> named = EnumSet.noneOf(type);
        for (String name : names) {
            try {
                named.add(Enum.valueOf(type, name.strip().toUpperCase(Locale.ROOT)));
            } catch (IllegalArgumentException e) {
                throw bad("A status is '" + name + "'; it must be one of " + EnumSet.allOf(type) + ".");
            }
        }
        return named.isEmpty() ? EnumSet.allOf(type) : named;
    }

    static int count(String name, int value) {
        if (value < 0) {
            throw bad(name + " is " + value + "; it cannot be negative.");
        }
        return value;
    }

    static long time(String name, String text, long fallback) {
        try {
            return text.isEmpty() ? fallback : SparkTime.parse(text);
        } catch (DateTimeException | ArithmeticException e) {
            throw bad(name + " is '" + text + "'; it must be like 2026-03-01 or 2026-03-01T12:00:00.000GMT.");
        }
    }

    static List<Double> quantiles(List<@Nullable Double> given) {
        List<Double> quantiles = given.stream()
                .filter(Objects::nonNull)
                .filter(quantile -> quantile >= 0 && quantile <= 1)
                .toList();
        if (quantiles.size() < given.size() || given.size() > MAX_QUANTILES) {
            throw bad("quantiles must be at most " + MAX_QUANTILES + " numbers from 0 to 1.");
        }
        return quantiles;
    }

    static ResponseStatusException bad(String detail) {
        return new ResponseStatusException(HttpStatus.BAD_REQUEST, detail);
    }

    static ResponseStatusException unknown(String detail) {
        return new ResponseStatusException(HttpStatus.NOT_FOUND, detail);
    }

    static ApplicationRecord application(HistoryReader history, String id) {
        return history.application(id).orElseThrow(() -> unknown("No application has the id '" + id + "'."));
    }

    static JobRecord job(HistoryReader history, ApplicationRecord application, int job) {
        return history.job(application, job).orElseThrow(() -> unknown(application.id + " has no job " + job + "."));
    }

    static List<StageRecord> attempts(HistoryReader history, ApplicationRecord application, int stage) {
        List<StageRecord> attempts = history.attempts(application, stage);
        if (attempts.isEmpty()) {
            throw unknown(application.id + " has no stage " + stage + ".");
        }
        return attempts;
    }

    static StageRecord attempt(HistoryReader history, ApplicationRecord application, int stage, int attempt) {
        return attempts(history, application, stage).stream()
                .filter(each -> each.plan.attempt() == attempt)
                .findAny()
                .orElseThrow(
                        () -> unknown("Stage " + stage + " of " + application.id + " has no attempt " + attempt + "."));
    }
}
