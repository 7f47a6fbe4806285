package dev.iskra.cli.submit;

import dev.iskra.cli.archive.Folders;
import dev.iskra.engine.Settings;
import java.io.IOException;
import java.net.Authenticator;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.ParseException;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.apache.ivy.Ivy;
import org.apache.ivy.core.module.descriptor.DefaultDependencyDescriptor;
import org.apache.ivy.core.module.descriptor.DefaultExcludeRule;
import org.apache.ivy.core.module.descriptor.DefaultModuleDescriptor;
import org.apache.ivy.core.module.id.ArtifactId;
import org.apache.ivy.core.module.id.ModuleId;
import org.apache.ivy.core.module.id.ModuleRevisionId;
import org.apache.ivy.core.report.ArtifactDownloadReport;
import org.apache.ivy.core.report.ResolveReport;
import org.apache.ivy.core.resolve.IvyNode;
import org.apache.ivy.core.resolve.ResolveOptions;
import org.apache.ivy.plugins.matcher.PatternMatcher;
import org.apache.ivy.plugins.matcher.RegexpPatternMatcher;
import org.apache.ivy.util.DefaultMessageLogger;
import org.apache.ivy.util.Message;
import org.jspecify.annotations.Nullable;

/** Finds the jars of {@code --packages} with Apache Ivy, which chooses among versions as it does for Spark. */
final class Packages {
    private static final String CONFIGURATION = "default";

    /** Spark's own parts, which a library may name as dependencies. Its connectors are packages like any other. */
    private static final String PARTS_OF_SPARK =
            "spark-(core|sql|sql-api|catalyst|streaming|mllib|mllib-local|graphx|repl|launcher|kvstore|sketch|tags|unsafe|network-\\w+|common-utils[\\w-]*)_.*";

    private final Settings settings;
    private final Map<String, String> environment;
    private final Log log;

    Packages(Settings settings, Map<String, String> environment, boolean verbose) {
        this.settings = settings;
        this.environment = environment;
        log = new Log(verbose);
    }

    List<Path> resolve() throws IOException {
        Message.setDefaultLogger(log);
        Authenticator original = Authenticator.getDefault();
        Path reports = Files.createTempDirectory("iskra-packages-");
        try {
            DefaultModuleDescriptor wanted = wanted();
            Repositories repositories = new Repositories(settings, environment);
            repositories.settings().setDefaultResolutionCacheBasedir(reports.toString());
            Authenticator.setDefault(repositories);
            ResolveOptions options = new ResolveOptions().setOutputReport(false).setConfs(new String[] {CONFIGURATION});
            return jarsOf(Ivy.newInstance(repositories.settings()).resolve(wanted, options), repositories);
        } catch (ParseException e) {
            throw new CommandException("Cannot resolve the packages: " + e.getMessage(), e);
        } finally {
            Authenticator.setDefault(original);
            Folders.delete(reports);
        }
    }

    private DefaultModuleDescriptor wanted() {
        DefaultModuleDescriptor job =
                DefaultModuleDescriptor.newDefaultInstance(ModuleRevisionId.newInstance("dev.iskra", "job", "1"));
        for (String name : settings.list("spark.jars.packages")) {
            String[] parts = partsOf(name, "--packages", "GROUP:ARTIFACT:VERSION");
            DefaultDependencyDescriptor dependency = new DefaultDependencyDescriptor(
                    job, ModuleRevisionId.newInstance(parts[0], parts[1], parts[2]), false, false, true);
            dependency.addDependencyConfiguration(CONFIGURATION, CONFIGURATION);
            job.addDependency(dependency);
        }
        exclude(job, "org\\.apache\\.spark", PARTS_OF_SPARK);
        exclude(job, "org\\.scala-lang", "scala-library");
        for (String name : settings.list("spark.jars.excludes")) {
            String[] parts = partsOf(name, "--exclude-packages", "GROUP:ARTIFACT");
            exclude(job, asRegex(parts[0]), asRegex(parts[1]));
        }
        return job;
    }

    private static String[] partsOf(String name, String option, String form) {
        String[] parts = name.split("\\s*[:/]\\s*", -1);
        if (parts.length != form.split(":", -1).length || List.of(parts).contains("")) {
            throw CommandException.misuse(option + " takes " + form + ", not '" + name + "'.");
        }
        return parts;
    }

    private static String asRegex(String withStars) {
        return Pattern.quote(withStars).replace("*", "\\E.*\\Q");
    }

    private static void exclude(DefaultModuleDescriptor job, String group, String artifact) {
        String any = PatternMatcher.ANY_EXPRESSION;
        DefaultExcludeRule rule = new DefaultExcludeRule(
                new ArtifactId(new ModuleId(group, artifact), any, any, any), RegexpPatternMatcher.INSTANCE, null);
        rule.addConfiguration(CONFIGURATION);
        job.addExcludeRule(rule);
    }

    private List<Path> jarsOf(ResolveReport report, Repositories repositories) {
        Set<String> missing = new LinkedHashSet<>();
        for (IvyNode node : report.getUnresolvedDependencies()) {
            missing.add(nameOf(node.getId()));
        }
        for (ArtifactDownloadReport failed : report.getFailedArtifactsReports()) {
            missing.add("the jar of " + nameOf(failed.getArtifact().getModuleRevisionId()));
        }
        if (report.hasError() && !repositories.shut().isEmpty()) {
            throw new CommandException("Cannot get " + String.join(", ", missing)
                    + ": the login is missing or wrong for " + String.join(", ", repositories.shut())
                    + ". Write it as https://USER:PASSWORD@HOST/ in --repositories.");
        } else if (report.hasError()) {
            throw new CommandException("Cannot get " + String.join(", ", missing) + log.cause()
                    + ". Check the name, or name its repository with --repositories; --verbose shows what was tried.");
        }
        List<Path> jars = new ArrayList<>();
        for (ArtifactDownloadReport artifact : report.getAllArtifactsReports()) {
            if (artifact.getExt().equals("jar") && artifact.getLocalFile() != null) {
                jars.add(artifact.getLocalFile().toPath());
            }
        }
        return jars;
    }

    private static String nameOf(ModuleRevisionId id) {
        return id.getOrganisation() + ":" + id.getName() + ":" + id.getRevision();
    }

    /** Ivy would log to standard output, which is the job's. */
    private static final class Log extends DefaultMessageLogger {
        private final boolean verbose;
        private @Nullable String firstFault;

        Log(boolean verbose) {
            super(Message.MSG_INFO);
            this.verbose = verbose;
            setShowProgress(false);
        }

        String cause() {
            return firstFault == null ? "" : " (" + firstFault.strip() + ")";
        }

        @Override
        public void error(String message) {
            super.error(message);
            note(message);
        }

        @Override
        public void warn(String message) {
            super.warn(message);
            if (message.contains("invalid sha1") || message.contains("invalid md5")) {
                note(message);
            }
        }

        private void note(String fault) {
            if (firstFault == null) {
                firstFault = fault;
            }
        }

        @Override
        public void log(String message, int level) {
            if (level <= Message.MSG_INFO && (verbose || message.startsWith("downloading http"))) {
                System.err.println(message);
            }
        }
    }
}
