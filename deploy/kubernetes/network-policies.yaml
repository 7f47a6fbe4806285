# These limit only what comes in. Kafka, the database, the store and jobs' data are at addresses that only you know.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: only-prometheus
spec:
  podSelector: {}
  policyTypes: [Ingress]
  ingress:
    - from:
        - namespaceSelector:
            matchLabels: {kubernetes.io/metadata.name: monitoring}
      ports: [{port: 7077}, {port: 7081}, {port: 7082}, {port: 7083}, {port: 7084}]
---
# Clients, and batches' drivers.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: gateway
spec:
  podSelector:
    matchLabels: {app.kubernetes.io/name: gateway}
  policyTypes: [Ingress]
  ingress:
    - from:
        - namespaceSelector:
            matchLabels: {iskra-client: "true"}
        - podSelector:
            matchLabels: {app.kubernetes.io/name: executor}
      ports: [{port: 7077}]
---
# Executors read each other's cached partitions.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: executor
spec:
  podSelector:
    matchLabels: {app.kubernetes.io/name: executor}
  policyTypes: [Ingress]
  ingress:
    - from:
        - podSelector:
            matchLabels: {app.kubernetes.io/name: executor}
      ports: [{port: 7082}]
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: block
spec:
  podSelector:
    matchLabels: {app.kubernetes.io/name: block}
  policyTypes: [Ingress]
  ingress:
    - from:
        - podSelector:
            matchLabels: {app.kubernetes.io/name: executor}
        - podSelector:
            matchLabels: {app.kubernetes.io/name: gateway}
      ports: [{port: 7083}]
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: catalog
spec:
  podSelector:
    matchLabels: {app.kubernetes.io/name: catalog}
  policyTypes: [Ingress]
  ingress:
    - from:
        - podSelector:
            matchLabels: {app.kubernetes.io/name: gateway}
      ports: [{port: 7084}]
