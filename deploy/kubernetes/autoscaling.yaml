# Keeps enough executors for all tasks, and enough for all batches. Work that runs counts like work that waits,
# or a busy platform with no backlog would shrink. Without a leader the queries have no answer, and nothing changes.
apiVersion: keda.sh/v1alpha1
kind: ScaledObject
metadata:
  name: executor
spec:
  scaleTargetRef: {name: executor}
  minReplicaCount: 2
  maxReplicaCount: 20
  advanced:
    horizontalPodAutoscalerConfig:
      behavior:
        # A shorter burst is over before a pod could join.
        scaleUp:
          stabilizationWindowSeconds: 30
        # An executor takes its warm code and its cache with it.
        scaleDown:
          stabilizationWindowSeconds: 600
          policies: [{type: Percent, value: 25, periodSeconds: 60}]
  triggers:
    - name: tasks
      type: prometheus
      metricType: AverageValue
      metadata:
        serverAddress: http://prometheus-operated.monitoring.svc:9090
        query: >-
          max(iskra_scheduler_backlog{namespace="iskra"} + iskra_scheduler_slots_busy{namespace="iskra"}
          and iskra_scheduler_leading{namespace="iskra"} == 1)
        threshold: "4" # ISKRA_EXECUTOR_SLOTS
        ignoreNullValues: "false"
    - name: batches
      type: prometheus
      metricType: AverageValue
      metadata:
        serverAddress: http://prometheus-operated.monitoring.svc:9090
        query: >-
          max(iskra_scheduler_batches_queued{namespace="iskra"} + iskra_scheduler_batches_running{namespace="iskra"}
          and iskra_scheduler_leading{namespace="iskra"} == 1)
        threshold: "2" # ISKRA_DRIVERS_SLOTS
        ignoreNullValues: "false"
