package dev.iskra.cli.submit;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.iskra.cli.batches.Form;
import dev.iskra.driver.Address;
import dev.iskra.driver.JobJars;
import dev.iskra.engine.Settings;
import java.io.IOException;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.UUID;

/** A submission as the form that makes it a batch. Its files are fetched here, so the platform need not reach them. */
final class BatchForm {
    static final String WAIT = "spark.standalone.submit.waitAppCompletion";

    /** Settings that have done their work on this side. */
    private static final Set<String> OF_THE_SUBMITTER =
            Set.of(WAIT, "spark.master", "spark.master.rest.enabled", "spark.submit.deployMode", "iskra.token");

    private BatchForm() {}

    static Form of(Submission submission) throws IOException {
        Settings settings = new Settings(submission.settings());
        ObjectNode request = JsonNodeFactory.instance.objectNode().put("key", "spark-submit-" + UUID.randomUUID());
        if (submission.mainClass() != null) {
            request.put("className", submission.mainClass());
        }
        submission.arguments().forEach(request.putArray("args")::add);
        ObjectNode conf = request.putObject("conf");
        submission.settings().forEach((key, value) -> {
            if (!OF_THE_SUBMITTER.contains(key)
                    && !Dependencies.LISTS.contains(key)
                    && !key.startsWith("spark.jars.")) {
                conf.put(key, value);
            }
        });
        Form form = new Form();
        form.addText("request", request.toString());
        attach(form, "jar", submission.subject(), settings);
        for (String key : Dependencies.LISTS) {
            for (String entry : new LinkedHashSet<>(settings.list(key))) {
                attach(form, key.substring("spark.".length()), entry, settings);
            }
        }
        return form;
    }

    private static void attach(Form form, String field, String entry, Settings settings) throws IOException {
        if (entry.startsWith("artifact:")) {
            form.addText(field, entry);
            return;
        }
        Address.Named named = Address.named(entry);
        // In an upload's name, a # begins the alias.
        String own = named.address().name().replace('#', '_');
        if (!field.startsWith("jar") && named.name().contains("#")) {
            throw new CommandException("In cluster mode tasks cannot know a file as '" + named.name()
                    + "'. Give it a name without a #, as in FILE#NAME.");
        }
        String name =
                switch (field) {
                    case "files" -> named.name();
                    case "archives" -> own + "#" + named.name();
                    default -> own;
                };
        form.addFile(
                field,
                name,
                JobJars.locate(
                        named.address().text(),
                        field.startsWith("jar") ? "jar" : "file",
                        settings,
                        BatchForm.class.getClassLoader()));
    }
}
