package dev.iskra.tests.deploy;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class ImageTest {
    private final Dockerfile image = new Dockerfile();

    /** Kubernetes can tell only from a number that a user is not root, and Hadoop needs a name for it. */
    @Test
    void itsUserIsANumberWithAName() {
        assertThat(image.all("USER")).singleElement().asString().matches("[1-9]\\d*:[1-9]\\d*");
        String user = image.all("USER").get(0).split(":", 2)[0];
        assertThat(image.all("RUN")).anyMatch(command -> command.contains("useradd --uid " + user + " "));
    }

    @Test
    void anInitStartsTheLauncher() {
        assertThat(image.all("ENTRYPOINT")).containsExactly("[\"tini\", \"--\", \"iskra\"]");
        assertThat(image.all("RUN")).anyMatch(command -> command.matches(".*apt-get install [^&]* tini .*"));
        String home = Sources.find("^--from=build \\S+ (\\S+)$", String.join("\n", image.all("COPY")))
                .get(0);
        assertThat(image.variables().get("PATH")).startsWith(home + "/bin:");
    }

    @Test
    void itUnpacksTheArchiveThatMavenMakes() {
        String name = Sources.find("<finalName>(.*)</finalName>", Sources.text("distribution/pom.xml"))
                .get(0)
                .replace("${project.version}", "*");
        assertThat(Sources.text("deploy/Dockerfile")).contains(" distribution/target/" + name + ".tar.gz ");
    }

    @Test
    void aSitesSecretsStayOutOfItAndOutOfGit() {
        assertThat(Sources.text("deploy/Dockerfile.dockerignore").lines()).contains("conf", "deploy");
        assertThat(Sources.text("deploy/.gitignore").lines()).contains("/.env");
    }
}
