apiVersion: monitoring.coreos.com/v1
kind: PodMonitor
metadata:
  name: iskra
spec:
  selector: {}
  podMetricsEndpoints:
    - port: https
      scheme: https
      path: /actuator/prometheus
      interval: 10s
      authorization:
        credentials: {name: iskra, key: ISKRA_VIEWER_TOKEN}
      tlsConfig:
        serverName: peer.iskra.internal
        ca:
          secret: {name: iskra-tls, key: ca.crt}
