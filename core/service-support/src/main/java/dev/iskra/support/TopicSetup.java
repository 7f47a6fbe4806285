package dev.iskra.support;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.iskra.protocol.ErrorCode;
import dev.iskra.protocol.IskraException;
import dev.iskra.support.settings.Setting;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.AdminClientConfig;
import org.apache.kafka.clients.admin.NewTopic;
import org.apache.kafka.clients.admin.TopicDescription;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.KafkaFuture;
import org.apache.kafka.common.config.TopicConfig;
import org.apache.kafka.common.errors.AuthenticationException;
import org.apache.kafka.common.errors.AuthorizationException;
import org.apache.kafka.common.errors.InvalidReplicationFactorException;
import org.apache.kafka.common.errors.SslAuthenticationException;
import org.apache.kafka.common.errors.TopicExistsException;
import org.apache.kafka.common.errors.UnknownTopicOrPartitionException;
import org.springframework.core.NestedExceptionUtils;
import org.springframework.core.env.Environment;
import org.springframework.kafka.config.TopicBuilder;
import org.springframework.kafka.core.KafkaAdmin;

/** Whichever service starts first creates the topics. This is also where a wrong Kafka setting shows. */
final class TopicSetup {
    private static final int PATIENCE_MILLIS = 30_000;
    private static final int USUAL_REPLICAS = 3;
    private static final int EVENT_PARTITIONS = 4;
    private static final long SEGMENT_BYTES = 16L << 20;
    private static final long HOUR = Duration.ofHours(1).toMillis();
    private static final long WEEK = Duration.ofDays(7).toMillis();

    private final Topics topics;
    private final Environment environment;

    private record Plan(String name, int partitions, long retentionMillis, long bytesPerPartition) {
        NewTopic with(int replicas) {
            return TopicBuilder.name(name)
                    .partitions(partitions)
                    .replicas(replicas)
                    .config(TopicConfig.RETENTION_MS_CONFIG, Long.toString(retentionMillis))
                    .config(TopicConfig.RETENTION_BYTES_CONFIG, Long.toString(bytesPerPartition))
                    .config(TopicConfig.SEGMENT_BYTES_CONFIG, Long.toString(SEGMENT_BYTES))
                    .config(TopicConfig.CLEANUP_POLICY_CONFIG, TopicConfig.CLEANUP_POLICY_DELETE)
                    .config(TopicConfig.MIN_IN_SYNC_REPLICAS_CONFIG, Integer.toString(Math.max(1, replicas - 1)))
                    .config(TopicConfig.UNCLEAN_LEADER_ELECTION_ENABLE_CONFIG, "false")
                    .build();
        }
    }

    TopicSetup(Topics topics, Environment environment) {
        this.topics = topics;
        this.environment = environment;
    }

    void run(KafkaAdmin kafka) throws InterruptedException {
        Map<String, Object> settings = new HashMap<>(kafka.getConfigurationProperties());
        settings.putIfAbsent(AdminClientConfig.DEFAULT_API_TIMEOUT_MS_CONFIG, PATIENCE_MILLIS);
        try (Admin admin = Admin.create(settings)) {
            List<Plan> missing = missing(admin);
            if (!missing.isEmpty()) {
                create(admin, missing);
            }
        } catch (ExecutionException | KafkaException e) {
            throw explain(e instanceof ExecutionException ? requireNonNullElse(e.getCause(), e) : e);
        }
    }

    private List<Plan> plans() {
        return List.of(
                // Trimmed by the scheduler behind its snapshots, never by age or size.
                new Plan(topics.inbox(), 1, -1, -1),
                new Plan(topics.tasks(), Topics.LANES, HOUR, 128L << 20),
                new Plan(topics.replies(), 1, HOUR, 1L << 30),
                new Plan(topics.submissions(), 1, WEEK, 1L << 30),
                new Plan(topics.refusedSubmissions(), 1, WEEK, 256L << 20),
                new Plan(topics.events(), EVENT_PARTITIONS, WEEK, 256L << 20));
    }

    private List<Plan> missing(Admin admin) throws InterruptedException, ExecutionException {
        Map<String, KafkaFuture<TopicDescription>> found =
                admin.describeTopics(plans().stream().map(Plan::name).toList()).topicNameValues();
        List<Plan> missing = new ArrayList<>();
        for (Plan plan : plans()) {
            try {
                int partitions = requireNonNull(found.get(plan.name()))
                        .get()
                        .partitions()
                        .size();
                // A second partition of the inbox would make a second leader.
                if (partitions != plan.partitions()) {
                    throw new IskraException(
                            ErrorCode.INVALID_SETTING,
                            "The topic " + plan.name() + " has " + partitions + " partitions, and needs "
                                    + plan.partitions() + ".",
                            "Delete it so that it is made anew, or choose another iskra.kafka.prefix.");
                }
            } catch (ExecutionException e) {
                if (!(e.getCause() instanceof UnknownTopicOrPartitionException)) {
                    throw e;
                }
                missing.add(plan);
            }
        }
        return missing;
    }

    private void create(Admin admin, List<Plan> missing) throws InterruptedException, ExecutionException {
        // Not the cluster's default, which is often 1.
        int replicas = Setting.KAFKA_REPLICAS.isSetIn(environment)
                ? Integer.parseInt(Setting.KAFKA_REPLICAS.in(environment))
                : Math.max(
                        1,
                        Math.min(
                                USUAL_REPLICAS,
                                admin.describeCluster().nodes().get().size()));
        for (KafkaFuture<Void> creation : admin.createTopics(
                        missing.stream().map(plan -> plan.with(replicas)).toList())
                .values()
                .values()) {
            try {
                creation.get();
            } catch (ExecutionException e) {
                if (!(e.getCause() instanceof TopicExistsException)) {
                    throw e;
                }
            }
        }
    }

    private IskraException explain(Throwable failure) {
        String remedy;
        if (failure instanceof SslAuthenticationException) {
            remedy =
                    "Set iskra.kafka.ca to the brokers' authority, and name them in iskra.kafka.servers as their certificates do.";
        } else if (failure instanceof AuthenticationException) {
            remedy = "Check iskra.kafka.user, iskra.kafka.password and iskra.kafka.mechanism.";
        } else if (failure instanceof AuthorizationException) {
            remedy = "Give iskra.kafka.user all rights on the topics and groups that start with iskra.kafka.prefix, "
                    + topics.prefix() + ".";
        } else if (failure instanceof InvalidReplicationFactorException) {
            remedy = "Set iskra.kafka.replicas to no more than the number of brokers.";
        } else {
            remedy =
                    "Check iskra.kafka.servers, and that iskra.kafka.tls and iskra.kafka.user fit the brokers' listener.";
        }
        return new IskraException(
                ErrorCode.INVALID_SETTING,
                "Cannot use Kafka at " + Setting.KAFKA_SERVERS.in(environment) + " ("
                        + NestedExceptionUtils.getMostSpecificCause(failure).getMessage() + ").",
                remedy,
                failure);
    }
}
