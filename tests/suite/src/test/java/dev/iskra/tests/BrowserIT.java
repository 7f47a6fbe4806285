package dev.iskra.tests;

import static org.assertj.core.api.Assertions.assertThat;

import dev.iskra.harness.Checkout;
import dev.iskra.harness.Submission;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

/** The web UI in a real browser. It leaves a picture of each page, light and dark, in {@code target/screenshots}. */
@Tag("full")
class BrowserIT {
    private static final String MARKUP = "<script>window.ran = true</script>";
    private static final String FIRST_ROW = "tbody tr";

    private static Path jar;
    private static Path screenshots;
    private static Rig rig;
    private static Browser browser;
    private static String link;

    @BeforeAll
    static void start() throws Exception {
        jar = Checkout.current().jar("tests/jobs");
        screenshots = Files.createDirectories(Checkout.current().root().resolve("tests/suite/target/screenshots"));
        rig = new Rig("browser", 2);
        browser = new Browser();
        link = rig.iskra
                .command("up")
                .await(Rig.PATIENCE)
                .requireSuccess()
                .errors()
                .replaceAll("(?s).*Open the UI: ", "")
                .strip();
    }

    @AfterAll
    static void stop() {
        try (Rig platform = rig;
                Browser chromium = browser) {
            // Closes those that have started.
        }
    }

    @BeforeEach
    void signIn() {
        signInBy(link);
    }

    @AfterEach
    void nothingRanOrFailedInThePages() {
        assertThat(browser.driver.executeScript("return window.ran")).isNull();
        assertThat(browser.complaints()).isEmpty();
    }

    @Test
    void watchesAJobOpensItsDagAndKillsOthers() throws Exception {
        try (Rig.Play play = rig.play("Browsed.stepwise")) {
            browser.follow("Browsed.stepwise");
            browser.sees(FIRST_ROW, MARKUP, "Running", "0 / 3");
            Files.createFile(play.folder().resolve("go-0"));
            browser.sees(FIRST_ROW, "Running", "1 / 3");
            photograph("jobs-running");

            browser.follow(MARKUP);
            browser.sees(
                    ".dag", "Stage 0", "active", "parallelize · <script>", "Browsed.java:", "pending", "reduceByKey");
            assertThat(browser.all(".dag .rdd")).hasSize(3);
            assertThat(browser.all(".dag .edge.shuffle")).hasSize(1);
            photograph("job-running");
            Files.createFile(play.folder().resolve("go-1"));
            browser.sees("main > .heading", "Job 0", MARKUP, "Succeeded");

            browser.follow("Jobs");
            browser.click("[aria-label='Kill job 1']");
            photograph("kill");
            browser.click("dialog .danger");
            browser.sees("tbody", "killed through the HTTP API");
            browser.follow("Stages");
            browser.click("[aria-label='Kill stage 3']");
            browser.click("dialog .danger");
            assertThat(play.answer()).contains("Job 1 cancelled", "Job cancelled with its stage 3");

            browser.sees(FIRST_ROW, "NumberFormatException");
            browser.click("tbody a");
            browser.sees(".failure", "NumberFormatException", MARKUP);
        }
    }

    @Test
    void submitsABatchFollowsItsLogAndKillsAnother() throws Exception {
        Path resume = rig.newFolder().resolve("resume");
        submit(MARKUP, "await\n" + resume);
        browser.sees(".heading", MARKUP, "Running");
        browser.sees(".log", "pid ");
        Files.createFile(resume);
        browser.sees(".log", "resumed");
        browser.sees(".heading", "Success");

        submit("Echo", "echo\n" + MARKUP + "\ntwo words");
        browser.sees(".log", "[" + MARKUP + "]\n[two words]");
        submit("Division", "divide");
        browser.sees(".failure", "/ by zero");
        photograph("batch");

        submit("Endless", "await\n" + resume + "-never");
        browser.click(".heading [aria-label^='Kill batch']");
        browser.click("dialog .danger");
        browser.sees(".heading", "Killed");
        browser.follow("Batches");
        browser.sees(FIRST_ROW, "Endless", "Killed");
        photograph("batches");

        browser.follow("Submit a batch");
        browser.type("[list=artifacts]", "artifact:/missing.jar", Keys.ENTER);
        browser.sees(".form .problem", "missing.jar");
        photograph("submit");
    }

    @Test
    void diagnosesJobsAndShowsEachPageOfAnApplication() throws Exception {
        rig.submit(jar, "dev.iskra.tests.jobs.Orders", Map.of(), "catalog://revenue")
                .await(Rig.PATIENCE)
                .requireSuccess();
        browser.sees(FIRST_ROW, "Daily orders", "Ended");
        photograph("applications");
        browser.follow("Daily orders");
        browser.sees("tbody", "Count the orders", "report");
        photograph("jobs");

        browser.follow("Check the refunds");
        browser.sees(".failure", "NumberFormatException: For input string: \"n/a\"", "Orders.parse(Orders.java:");
        photograph("job-failed");
        browser.follow("Jobs");
        browser.follow("Revenue by region");
        browser.sees(".findings", "is computed twice");
        browser.sees(".dag", "join", "regions", "cached", "recomputed");
        photograph("job");
        browser.click("tbody a[href$='/stages/3/0']");
        browser.sees("main", "Timeline", "Distributions", "Records read", "900,361", "Shuffle records");
        assertThat(browser.all(".timeline .task")).hasSize(16);

        photograph("stage");

        browser.follow("Stages");
        browser.sees("thead", "Shuffle write");
        photograph("stages");
        browser.click("tbody tr:last-child a");
        browser.sees("main", "rows parsed", "1440000");
        browser.follow("Storage");
        browser.sees(FIRST_ROW, "regions", "4 / 4");
        photograph("storage");
        browser.follow("regions");
        browser.sees("main", "rdd_1_3");
        photograph("rdd");
        browser.follow("Environment");
        browser.sees("main", "spark.app.name");
        photograph("environment");
        browser.follow("Executors");
        browser.sees(FIRST_ROW, "Up");
        photograph("executors");
        browser.follow("Platform");
        browser.sees("main", "Block servers", "0 / 2");
        photograph("platform");

        browser.follow("Datasets");
        browser.sees(FIRST_ROW, "catalog://revenue@1", "Daily orders, job 2");
        photograph("datasets");
        browser.follow("revenue");
        browser.sees("main", "Read it as");
        photograph("dataset");
        assertThat(browser.driver.executeScript(
                        "return fetch(document.querySelector('a[download]').href).then(answer => answer.text())"))
                .asString()
                .startsWith("PK");
        browser.click("[aria-label='Delete revenue']");
        browser.click("dialog .danger");
        browser.sees("main", "No dataset has been published.");
    }

    @Test
    void pagesThroughALocalRunsHundredThousandTasksByKeyboard() throws Exception {
        rig.iskra
                .submit(new Submission(
                        "local[2]",
                        "512m",
                        Map.of(),
                        jar,
                        "dev.iskra.tests.jobs.Scene",
                        List.of("Browsed.wide", rig.newFolder().toString())))
                .await(Rig.PATIENCE)
                .requireSuccess();
        browser.sees(FIRST_ROW, "Browsed.wide", "Ended", "local run");

        browser.press("/", "wide", Keys.ENTER, "j", Keys.ENTER);
        browser.sees(FIRST_ROW, "Succeeded");
        browser.press("2");
        browser.sees(FIRST_ROW, "Complete");
        browser.press("j", Keys.ENTER);
        browser.sees(".pager", "1–50 of 100,000");
        photograph("stage-wide");
        browser.press("]");
        browser.sees(".pager", "51–100 of 100,000");
        browser.type(".pager input", Keys.chord(Keys.CONTROL, "a"), "2000", Keys.ENTER);
        browser.sees("main > .card:last-of-type tbody tr:last-child", "99999");
        browser.click("main > .card:last-of-type th:nth-child(2) button");
        browser.sees("main > .card:last-of-type tbody tr", "99999");
    }

    @Test
    void signsInByLinkOrTokenAndAViewerOnlyReads() throws Exception {
        assertThat(link).doesNotContain(rig.view.token());
        assertThat(browser.driver.getCurrentUrl()).isEqualTo(link.substring(0, link.indexOf('#')));

        browser.click(".top [title^='Signed in']");
        browser.type("#sign-in input", "wrong", Keys.ENTER);
        browser.sees("#sign-in", "is not this platform's");
        browser.photograph(screenshots.resolve("sign-in.png"));
        browser.type("#sign-in input", Keys.chord(Keys.CONTROL, "a"), rig.view.token(), Keys.ENTER);
        browser.follow("Batches");
        browser.sees("main", "Submit a batch");

        // Another gateway process takes the session.
        rig.killAndAwaitSuccessor("gateway-1", "KILL");
        rig.awaitWhole();
        assertThat(browser.complaints()).allMatch(complaint -> complaint.contains("Failed to load resource"));

        try (Rig.Play play = rig.play("Browsed.standing")) {
            browser.follow("Applications");
            browser.follow("Browsed.standing");
            browser.sees(FIRST_ROW, "Running", "Kill");
            signInBy(rig.iskra
                    .command("ui", "--viewer", "--no-browser")
                    .await(Rig.PATIENCE)
                    .requireSuccess()
                    .output()
                    .strip());
            browser.sees(".top", "Read-only");
            browser.follow("Browsed.standing");
            browser.sees(FIRST_ROW, "Running");
            assertThat(browser.all(".danger")).isEmpty();
            browser.follow("Batches");
            browser.sees("main", "Newest first");
            assertThat(browser.all(".primary")).isEmpty();
            play.resume().finish();
        }
    }

    private static void signInBy(String address) {
        browser.driver.get("about:blank");
        browser.driver.get(address);
        browser.sees("main h1", "Applications");
    }

    private static void submit(String name, String arguments) {
        browser.follow("Batches");
        browser.follow("Submit a batch");
        browser.type("[name=jar][type=file]", jar.toString());
        browser.type("[name=className]", BatchRig.JOB);
        browser.type("[name=name]", name);
        browser.type("[name=args]", arguments);
        browser.click(".form .primary");
        browser.sees("main h1", name);
    }

    private static void photograph(String page) throws Exception {
        assertThat(browser.driver.executeScript("return document.documentElement.scrollWidth <= innerWidth"))
                .as("%s fits", page)
                .isEqualTo(true);
        for (String theme : List.of("dark", "light")) {
            browser.driver.executeScript("document.documentElement.dataset.theme = arguments[0]", theme);
            browser.photograph(screenshots.resolve(page + "-" + theme + ".png"));
        }
    }
}
