apiVersion: v1
kind: Namespace
metadata:
  name: iskra
  labels:
    pod-security.kubernetes.io/enforce: restricted
