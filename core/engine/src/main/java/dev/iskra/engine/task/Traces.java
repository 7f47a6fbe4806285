package dev.iskra.engine.task;

import dev.iskra.protocol.events.Texts;
import dev.iskra.protocol.events.Thrown;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Describes a task's exception for people: what is at the bottom of it, and which of their lines met that. */
final class Traces {
    private static final int MAX_CAUSES = 32;
    private static final int MAX_FRAMES = 25;
    private static final List<String> ENGINE = List.of("dev.iskra.engine.", "dev.iskra.driver.");
    private static final List<String> LIBRARIES =
            List.of("org.apache.spark.", "org.apache.hadoop.", "scala.", "com.esotericsoftware.");

    private Traces() {}

    static Thrown of(Throwable thrown) {
        StringBuilder trace = new StringBuilder();
        Throwable root = thrown;
        String userLine = null;
        Throwable link = thrown;
        for (int depth = 0; link != null && depth < MAX_CAUSES; depth++, link = link.getCause()) {
            root = link;
            List<StackTraceElement> frames = withoutTheEngine(link.getStackTrace());
            trace.append(depth == 0 ? "" : "\nCaused by: ").append(Failures.describe(link));
            for (StackTraceElement frame : frames.subList(0, Math.min(frames.size(), MAX_FRAMES))) {
                trace.append("\n\tat ").append(textOf(frame));
            }
            String line = userLine(frames);
            userLine = line != null ? line : userLine;
        }
        String message = thrown.getMessage();
        return new Thrown(
                thrown.getClass().getName(),
                message == null ? null : Texts.clip(message, Texts.NAME_CHARS),
                Failures.describe(root),
                userLine,
                Texts.clip(trace.toString(), Texts.MESSAGE_CHARS));
    }

    /** Also drops the thread's own frames, below the engine's last. */
    private static List<StackTraceElement> withoutTheEngine(StackTraceElement[] frames) {
        List<StackTraceElement> kept = new ArrayList<>();
        int aboveTheEngine = -1;
        for (StackTraceElement frame : frames) {
            if (isIn(frame, ENGINE)) {
                aboveTheEngine = kept.size();
            } else {
                kept.add(frame);
            }
        }
        return aboveTheEngine < 0 ? kept : kept.subList(0, aboveTheEngine);
    }

    /** The engine calls the job's own code, so the lowest such frame tells that from the libraries in the job's jar. */
    private static @Nullable String userLine(List<StackTraceElement> frames) {
        String own = null;
        StackTraceElement nearest = null;
        for (int i = frames.size() - 1; i >= 0; i--) {
            StackTraceElement frame = frames.get(i);
            boolean library = isIn(frame, LIBRARIES) && !frame.getClassName().startsWith("org.apache.spark.examples.");
            if (frame.getModuleName() == null && !library && (own == null || own.equals(organisation(frame)))) {
                own = organisation(frame);
                nearest = frame;
            }
        }
        return nearest == null ? null : textOf(nearest);
    }

    /** Up to two parts of its package's name. */
    private static String organisation(StackTraceElement frame) {
        List<String> parts = List.of(frame.getClassName().split("\\.", -1));
        return String.join(".", parts.subList(0, Math.min(2, parts.size() - 1)));
    }

    private static String textOf(StackTraceElement frame) {
        StackTraceElement plain = new StackTraceElement(
                frame.getClassName(), frame.getMethodName(), frame.getFileName(), frame.getLineNumber());
        return Texts.clip(plain.toString(), Texts.NAME_CHARS);
    }

    private static boolean isIn(StackTraceElement frame, List<String> packages) {
        return packages.stream().anyMatch(frame.getClassName()::startsWith);
    }
}
