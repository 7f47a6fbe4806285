package dev.iskra.tests.jobs;

import java.net.Authenticator;
import java.net.PasswordAuthentication;
import java.util.List;
import java.util.Map;
import org.apache.spark.deploy.rest.CreateSubmissionResponse;
import org.apache.spark.deploy.rest.RestSubmissionClient;
import org.apache.spark.deploy.rest.SubmissionStatusResponse;
import scala.jdk.javaapi.CollectionConverters;

/** Drives Spark's own REST client, so it runs on Spark. Takes a master, its token, a jar's address and a path. */
public final class RestSubmitter {
    private final RestSubmissionClient client;
    private final String jar;

    private RestSubmitter(String master, String jar) {
        client = new RestSubmissionClient(master);
        this.jar = jar;
    }

    public static void main(String[] args) throws InterruptedException {
        Authenticator.setDefault(new Authenticator() {
            @Override
            protected PasswordAuthentication getPasswordAuthentication() {
                return new PasswordAuthentication("spark", args[1].toCharArray());
            }
        });
        RestSubmitter submitter = new RestSubmitter(args[0], args[2]);
        RestSubmissionClient client = submitter.client;
        System.out.println("ready " + client.readyz().success());
        String good = submitter.create("echo", "one two");
        System.out.println(good + " " + submitter.awaitEnd(good).driverState());
        SubmissionStatusResponse bad = submitter.awaitEnd(submitter.create("divide"));
        System.out.println(bad.driverState() + " " + bad.message().contains("ArithmeticException"));
        String endless = submitter.create("await", args[3]);
        System.out.println("kill " + client.killSubmission(endless).success() + " "
                + submitter.awaitEnd(endless).driverState());
        String another = submitter.create("await", args[3]);
        System.out.println("killall " + client.killAllSubmissions().success() + " "
                + submitter.awaitEnd(another).driverState());
        System.out.println("clear " + client.clear().success() + " "
                + client.requestSubmissionStatus(good, true).success());
    }

    private String create(String... arguments) {
        Map<String, String> settings = Map.of(
                "spark.app.name",
                "rest",
                "spark.jars",
                jar,
                "spark.master",
                "spark://elsewhere:6066",
                "spark.submit.deployMode",
                "cluster",
                "spark.test.given",
                "by REST");
        return ((CreateSubmissionResponse) client.createSubmission(client.constructSubmitRequest(
                        jar,
                        BatchJob.class.getName(),
                        arguments,
                        immutable(settings),
                        immutable(Map.of("GIVEN", "too")))))
                .submissionId();
    }

    private SubmissionStatusResponse awaitEnd(String id) throws InterruptedException {
        while (true) {
            SubmissionStatusResponse status = (SubmissionStatusResponse) client.requestSubmissionStatus(id, true);
            if (!List.of("SUBMITTED", "RUNNING").contains(status.driverState())) {
                return status;
            }
            Thread.sleep(100);
        }
    }

    private static scala.collection.immutable.Map<String, String> immutable(Map<String, String> map) {
        return scala.collection.immutable.Map.from(CollectionConverters.asScala(map));
    }
}
