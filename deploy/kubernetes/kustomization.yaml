# See docs/deploying.md, which also makes the three Secrets.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization

# The queries in autoscaling.yaml name it too.
namespace: iskra

images:
  - name: iskra
    newName: registry.example/iskra
    newTag: 0.1.0

resources:
  - namespace.yaml
  - gateway.yaml
  - scheduler.yaml
  - executor.yaml
  - block.yaml
  - catalog.yaml
  - network-policies.yaml
  - monitoring.yaml # Needs the Prometheus Operator.
  - autoscaling.yaml # Needs that and KEDA.

configMapGenerator:
  # The files of /etc/iskra/conf. Add core-site.xml, hdfs-site.xml and other authorities' certificates here.
  - name: site
    files:
      - iskra.properties
  - name: wiring
    literals:
      - ISKRA_CONF_DIR=/etc/iskra/conf
      - HADOOP_CONF_DIR=/etc/iskra/conf
      - ISKRA_TLS_CERTIFICATE=/etc/iskra/tls/tls.crt
      - ISKRA_TLS_KEY=/etc/iskra/tls/tls.key
      - ISKRA_TLS_CA=/etc/iskra/tls/ca.crt
      - ISKRA_TLS_PEER_NAME=peer.iskra.internal
      - ISKRA_CATALOG_URL=https://catalog:7084
      - ISKRA_DRIVERS_MASTER=iskra+tls://gateway:7077
