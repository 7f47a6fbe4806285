apiVersion: apps/v1
kind: Deployment
metadata:
  name: executor
spec:
  # No replicas: each apply would undo the autoscaler's work.
  minReadySeconds: 10
  strategy:
    rollingUpdate: {maxUnavailable: 0, maxSurge: 25%}
  selector:
    matchLabels: {app.kubernetes.io/name: executor}
  template:
    metadata:
      labels: {app.kubernetes.io/name: executor}
    spec:
      # Any executor may be chosen to go, and it leaves when its batches' drivers have ended.
      terminationGracePeriodSeconds: 21660
      automountServiceAccountToken: false
      enableServiceLinks: false
      securityContext:
        runAsNonRoot: true
        seccompProfile: {type: RuntimeDefault}
      containers:
        - name: executor
          image: iskra
          args: [run, executor]
          ports:
            - {name: https, containerPort: 7082}
          envFrom:
            - configMapRef: {name: wiring}
            - secretRef: {name: iskra}
          env:
            - name: ISKRA_ADVERTISED_HOST
              valueFrom:
                fieldRef: {fieldPath: status.podIP}
            - {name: ISKRA_EXECUTOR_SLOTS, value: "4"}
            - {name: ISKRA_DRIVERS_SLOTS, value: "2"}
            - {name: ISKRA_DRAIN_TIMEOUT, value: 6h}
          # 60% of the memory is the heap, and each batch's driver takes 1 GiB of the rest.
          resources:
            requests: {cpu: "4", memory: 12Gi, ephemeral-storage: 50Gi}
            limits: {cpu: "4", memory: 12Gi}
          startupProbe:
            httpGet: {scheme: HTTPS, port: https, path: /actuator/health/liveness}
            periodSeconds: 2
            timeoutSeconds: 2
            failureThreshold: 150
            terminationGracePeriodSeconds: 60
          readinessProbe:
            httpGet: {scheme: HTTPS, port: https, path: /actuator/health/readiness}
            periodSeconds: 5
            timeoutSeconds: 5
          livenessProbe:
            httpGet: {scheme: HTTPS, port: https, path: /actuator/health/liveness}
            periodSeconds: 20
            timeoutSeconds: 10
            failureThreshold: 6
            # A process that hangs cannot drain.
            terminationGracePeriodSeconds: 60
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
          volumeMounts:
            - {name: scratch, mountPath: /tmp}
            - {name: site, mountPath: /etc/iskra/conf}
            - {name: tls, mountPath: /etc/iskra/tls}
      volumes:
        - {name: scratch, emptyDir: {}}
        - {name: site, configMap: {name: site}}
        - {name: tls, secret: {secretName: iskra-tls}}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: executor
spec:
  maxUnavailable: 25%
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels: {app.kubernetes.io/name: executor}
