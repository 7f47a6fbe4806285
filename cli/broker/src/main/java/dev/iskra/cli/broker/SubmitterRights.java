package dev.iskra.cli.broker;

import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.common.acl.AccessControlEntry;
import org.apache.kafka.common.acl.AclBinding;
import org.apache.kafka.common.acl.AclOperation;
import org.apache.kafka.common.acl.AclPermissionType;
import org.apache.kafka.common.resource.PatternType;
import org.apache.kafka.common.resource.ResourcePattern;
import org.apache.kafka.common.resource.ResourceType;

/** The broker's second user may submit batches and read events, and nothing else. */
final class SubmitterRights {
    static final String USER = "submitter";

    private SubmitterRights() {}

    static void grant(String servers, String login, String prefix) throws InterruptedException, ExecutionException {
        try (Admin admin = Admin.create(Map.of(
                "bootstrap.servers",
                servers,
                "security.protocol",
                "SASL_PLAINTEXT",
                "sasl.mechanism",
                "PLAIN",
                "sasl.jaas.config",
                login,
                "enable.metrics.push",
                "false"))) {
            admin.createAcls(List.of(
                            binding(
                                    ResourceType.TOPIC,
                                    prefix + ".submissions",
                                    PatternType.LITERAL,
                                    AclOperation.WRITE,
                                    AclPermissionType.ALLOW),
                            binding(
                                    ResourceType.TOPIC,
                                    prefix + ".events",
                                    PatternType.LITERAL,
                                    AclOperation.READ,
                                    AclPermissionType.ALLOW),
                            binding(
                                    ResourceType.GROUP,
                                    "*",
                                    PatternType.LITERAL,
                                    AclOperation.READ,
                                    AclPermissionType.ALLOW),
                            // A stranger in one of the services' groups could stall it.
                            binding(
                                    ResourceType.GROUP,
                                    prefix + "-",
                                    PatternType.PREFIXED,
                                    AclOperation.ALL,
                                    AclPermissionType.DENY)))
                    .all()
                    .get();
        }
    }

    private static AclBinding binding(
            ResourceType type, String name, PatternType pattern, AclOperation operation, AclPermissionType permission) {
        return new AclBinding(
                new ResourcePattern(type, name, pattern),
                new AccessControlEntry("User:" + USER, "*", operation, permission));
    }
}
