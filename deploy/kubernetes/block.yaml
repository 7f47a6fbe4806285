apiVersion: apps/v1
kind: Deployment
metadata:
  name: block
spec:
  replicas: 2
  minReadySeconds: 10
  strategy:
    rollingUpdate: {maxUnavailable: 0, maxSurge: 1}
  selector:
    matchLabels: {app.kubernetes.io/name: block}
  template:
    metadata:
      labels: {app.kubernetes.io/name: block}
    spec:
      # After draining, it copies its blocks to the durable store.
      terminationGracePeriodSeconds: 900
      automountServiceAccountToken: false
      enableServiceLinks: false
      securityContext:
        runAsNonRoot: true
        seccompProfile: {type: RuntimeDefault}
      topologySpreadConstraints:
        - topologyKey: kubernetes.io/hostname
          maxSkew: 1
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels: {app.kubernetes.io/name: block}
      containers:
        - name: block
          image: iskra
          args: [run, block]
          ports:
            - {name: https, containerPort: 7083}
          envFrom:
            - configMapRef: {name: wiring}
            - secretRef: {name: iskra}
          env:
            - name: ISKRA_ADVERTISED_HOST
              valueFrom:
                fieldRef: {fieldPath: status.podIP}
            - {name: ISKRA_DRAIN_TIMEOUT, value: 5m}
          resources:
            requests: {cpu: "2", memory: 8Gi, ephemeral-storage: 100Gi}
            limits: {memory: 8Gi}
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
  name: block
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels: {app.kubernetes.io/name: block}
