# One replica leads, and the other stands by.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: scheduler
spec:
  replicas: 2
  minReadySeconds: 10
  strategy:
    rollingUpdate: {maxUnavailable: 0, maxSurge: 1}
  selector:
    matchLabels: {app.kubernetes.io/name: scheduler}
  template:
    metadata:
      labels: {app.kubernetes.io/name: scheduler}
    spec:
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
            matchLabels: {app.kubernetes.io/name: scheduler}
      containers:
        - name: scheduler
          image: iskra
          args: [run, scheduler]
          ports:
            - {name: https, containerPort: 7081}
          envFrom:
            - configMapRef: {name: wiring}
            - secretRef: {name: iskra}
          resources:
            requests: {cpu: "1", memory: 2Gi, ephemeral-storage: 1Gi}
            limits: {memory: 2Gi}
          startupProbe:
            httpGet: {scheme: HTTPS, port: https, path: /actuator/health/liveness}
            periodSeconds: 2
            timeoutSeconds: 2
            failureThreshold: 150
          readinessProbe:
            httpGet: {scheme: HTTPS, port: https, path: /actuator/health/readiness}
            periodSeconds: 5
            timeoutSeconds: 5
          livenessProbe:
            httpGet: {scheme: HTTPS, port: https, path: /actuator/health/liveness}
            periodSeconds: 20
            timeoutSeconds: 10
            failureThreshold: 6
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
  name: scheduler
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels: {app.kubernetes.io/name: scheduler}
