# There must never be two, which only a StatefulSet ensures. While it is away, events wait in Kafka.
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: catalog
spec:
  replicas: 1
  serviceName: catalog
  # Otherwise a pod that cannot start would keep its own correction from rolling out.
  podManagementPolicy: Parallel
  selector:
    matchLabels: {app.kubernetes.io/name: catalog}
  template:
    metadata:
      labels: {app.kubernetes.io/name: catalog}
    spec:
      automountServiceAccountToken: false
      enableServiceLinks: false
      securityContext:
        runAsNonRoot: true
        seccompProfile: {type: RuntimeDefault}
      containers:
        - name: catalog
          image: iskra
          args: [run, catalog]
          ports:
            - {name: https, containerPort: 7084}
          envFrom:
            - configMapRef: {name: wiring}
            - secretRef: {name: iskra}
            - secretRef: {name: iskra-database}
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
apiVersion: v1
kind: Service
metadata:
  name: catalog
spec:
  selector: {app.kubernetes.io/name: catalog}
  ports:
    - {name: https, port: 7084, targetPort: https}
