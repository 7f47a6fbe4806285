package dev.iskra.tests.deploy;

import static org.assertj.core.api.Assertions.assertThat;

import io.kubernetes.client.custom.IntOrString;
import io.kubernetes.client.openapi.models.V1NetworkPolicy;
import io.kubernetes.client.openapi.models.V1NetworkPolicyIngressRule;
import io.kubernetes.client.openapi.models.V1NetworkPolicyPeer;
import io.kubernetes.client.openapi.models.V1NetworkPolicySpec;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class NetworkPolicyTest {
    private static final Map<String, String> MONITORING = Map.of("kubernetes.io/metadata.name", "monitoring");
    private static final Map<String, String> CLIENTS = Map.of("iskra-client", "true");

    private final Manifests manifests = new Manifests();

    @ParameterizedTest
    @EnumSource
    void exactlyItsCallersReachItsPort(Program program) {
        List<Object> callers = new ArrayList<>(List.of(MONITORING));
        Stream.of(Program.values())
                .filter(caller -> caller.calls().contains(program))
                .forEach(callers::add);
        if (program == Program.GATEWAY) {
            callers.add(CLIENTS);
        }
        IntOrString port = new IntOrString(manifests.container(program).port());
        List<Object> admitted = new ArrayList<>();
        for (V1NetworkPolicySpec policy : policiesOf(program)) {
            assertThat(policy.getPolicyTypes()).containsExactly("Ingress");
            for (V1NetworkPolicyIngressRule rule : policy.getIngress()) {
                // An empty list would mean all.
                assertThat(rule.getPorts()).isNotEmpty();
                assertThat(rule.getFrom()).isNotEmpty();
                if (rule.getPorts().stream().anyMatch(open -> port.equals(open.getPort()))) {
                    rule.getFrom().forEach(peer -> admitted.addAll(describe(peer)));
                }
            }
        }
        assertThat(admitted).containsExactlyInAnyOrderElementsOf(callers);
    }

    private List<V1NetworkPolicySpec> policiesOf(Program program) {
        return manifests
                .all(V1NetworkPolicy.class)
                .map(V1NetworkPolicy::getSpec)
                .filter(policy -> manifests.workload(program).isSelectedBy(policy.getPodSelector()))
                .toList();
    }

    /** The labels of other namespaces, or the programs in this one. */
    private List<?> describe(V1NetworkPolicyPeer peer) {
        assertThat(peer.getIpBlock()).isNull();
        if (peer.getNamespaceSelector() != null) {
            assertThat(peer.getPodSelector()).isNull();
            return List.of(peer.getNamespaceSelector().getMatchLabels());
        }
        return Stream.of(Program.values())
                .filter(caller -> manifests.workload(caller).isSelectedBy(peer.getPodSelector()))
                .toList();
    }
}
