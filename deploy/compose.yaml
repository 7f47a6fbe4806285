# A whole platform on one machine. Its secrets come from .env beside this file; see docs/deploying.md.
name: iskra

x-settings: &settings
  ISKRA_TOKEN: ${ISKRA_TOKEN:?put a secret in .env, as docs/deploying.md shows}
  ISKRA_VIEWER_TOKEN: ${ISKRA_VIEWER_TOKEN:-}
  ISKRA_STORE: /var/lib/iskra
  ISKRA_KAFKA_SERVERS: kafka:9092
  ISKRA_KAFKA_USER: iskra
  ISKRA_KAFKA_PASSWORD: ${KAFKA_PASSWORD:?put a secret in .env, as docs/deploying.md shows}

x-service: &service
  build:
    context: ..
    dockerfile: deploy/Dockerfile
  restart: unless-stopped
  read_only: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  mem_limit: 1g
  # Each container has a /tmp of its own, on disk, since spills go there.
  volumes: ["/tmp", "store:/var/lib/iskra", "data:/data"]

x-health: &health
  interval: 5s
  timeout: 5s
  retries: 6
  start_period: 3m

services:
  gateway:
    <<: *service
    command: [run, gateway]
    environment:
      <<: *settings
      ISKRA_CATALOG_URL: http://catalog-service:7084
    ports: ["127.0.0.1:7077:7077"]
    healthcheck:
      <<: *health
      test: [CMD, curl, -fsS, "http://127.0.0.1:7077/actuator/health/readiness"]
    depends_on:
      kafka: {condition: service_healthy}

  scheduler-service:
    <<: *service
    command: [run, scheduler]
    environment: *settings
    healthcheck:
      <<: *health
      test: [CMD, curl, -fsS, "http://127.0.0.1:7081/actuator/health/readiness"]
    depends_on:
      kafka: {condition: service_healthy}

  executor-service:
    <<: *service
    command: [run, executor]
    environment:
      <<: *settings
      ISKRA_EXECUTOR_SLOTS: "2"
      ISKRA_DRIVERS_SLOTS: "1"
      ISKRA_DRIVERS_MASTER: iskra://gateway:7077
      ISKRA_DRAIN_TIMEOUT: 5m
    # 60% is the heap, and a batch's driver takes 1 GB.
    mem_limit: 4g
    stop_grace_period: 6m
    healthcheck:
      <<: *health
      test: [CMD, curl, -fsS, "http://127.0.0.1:7082/actuator/health/readiness"]
    # Compose stops these after the executors, which need them to drain.
    depends_on:
      kafka: {condition: service_healthy}
      scheduler-service: {condition: service_started}
      block-service: {condition: service_started}
      gateway: {condition: service_started}

  block-service:
    <<: *service
    command: [run, block]
    environment:
      <<: *settings
      ISKRA_DRAIN_TIMEOUT: 5m
    mem_limit: 2g
    # After draining, it copies its blocks to the store.
    stop_grace_period: 10m
    healthcheck:
      <<: *health
      test: [CMD, curl, -fsS, "http://127.0.0.1:7083/actuator/health/readiness"]
    depends_on:
      kafka: {condition: service_healthy}
      scheduler-service: {condition: service_started}

  catalog-service:
    <<: *service
    command: [run, catalog]
    environment:
      <<: *settings
      SPRING_DATASOURCE_URL: jdbc:postgresql://postgres:5432/iskra
      SPRING_DATASOURCE_USERNAME: iskra
      SPRING_DATASOURCE_PASSWORD: ${DATABASE_PASSWORD:?put a secret in .env, as docs/deploying.md shows}
    healthcheck:
      <<: *health
      test: [CMD, curl, -fsS, "http://127.0.0.1:7084/actuator/health/readiness"]
    depends_on:
      kafka: {condition: service_healthy}
      postgres: {condition: service_healthy}

  kafka:
    image: apache/kafka:4.4.0
    restart: unless-stopped
    environment:
      KAFKA_NODE_ID: "1"
      KAFKA_PROCESS_ROLES: broker,controller
      KAFKA_LOG_DIRS: /var/lib/kafka/data
      KAFKA_CONTROLLER_QUORUM_VOTERS: 1@127.0.0.1:9093
      KAFKA_CONTROLLER_LISTENER_NAMES: CONTROLLER
      KAFKA_LISTENERS: CLIENT://:9092,CONTROLLER://127.0.0.1:9093
      KAFKA_ADVERTISED_LISTENERS: CLIENT://kafka:9092
      KAFKA_INTER_BROKER_LISTENER_NAME: CLIENT
      # Whoever can write to the topics can run code, and on Linux every local user can reach a container.
      KAFKA_LISTENER_SECURITY_PROTOCOL_MAP: CLIENT:SASL_PLAINTEXT,CONTROLLER:PLAINTEXT
      KAFKA_SASL_ENABLED_MECHANISMS: PLAIN
      KAFKA_SASL_MECHANISM_INTER_BROKER_PROTOCOL: PLAIN
      KAFKA_LISTENER_NAME_CLIENT_PLAIN_SASL_JAAS_CONFIG: >-
        org.apache.kafka.common.security.plain.PlainLoginModule required
        username="iskra" password="${KAFKA_PASSWORD:?}" user_iskra="${KAFKA_PASSWORD:?}";
      KAFKA_AUTO_CREATE_TOPICS_ENABLE: "false"
      KAFKA_OFFSETS_TOPIC_REPLICATION_FACTOR: "1"
      KAFKA_GROUP_INITIAL_REBALANCE_DELAY_MS: "0"
    volumes: ["kafka:/var/lib/kafka/data"]
    healthcheck:
      <<: *health
      test: [CMD, bash, -c, "exec 3<> /dev/tcp/127.0.0.1/9092"]

  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: iskra
      POSTGRES_PASSWORD: ${DATABASE_PASSWORD:?put a secret in .env, as docs/deploying.md shows}
    volumes: ["postgres:/var/lib/postgresql/data"]
    healthcheck:
      <<: *health
      test: [CMD, pg_isready, --host=127.0.0.1, --username=iskra]

volumes:
  store:
  data:
  kafka:
  postgres:
