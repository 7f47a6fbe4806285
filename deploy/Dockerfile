# One image for the five services and the commands. Its context is a checkout or an unpacked archive:
#   docker build -f deploy/Dockerfile -t iskra .
ARG JAVA=17

FROM maven:3.9-eclipse-temurin-17 AS build
# Maven reads this itself. -Pconnectors adds the S3 connector.
ARG MAVEN_ARGS=
WORKDIR /source
COPY . .
# Of an unpacked archive it takes only Iskra's own files: keys and other secrets may lie beside them.
RUN --mount=type=cache,target=/root/.m2,sharing=locked \
    mkdir /iskra && \
    if [ -f pom.xml ]; then \
      mvn -B -q -Dmaven.test.skip -pl distribution -am package && \
      tar -xzf distribution/target/iskra-*.tar.gz --strip-components=1 -C /iskra; \
    else \
      cp -r bin lib examples docs LICENSE /iskra && \
      if [ -d connectors ]; then cp -r connectors /iskra; fi && \
      chmod -R a+rX /iskra; \
    fi

FROM eclipse-temurin:${JAVA}-jre-noble
# Hadoop needs the user to have a name. A new volume takes the owner of the folder that it covers.
RUN apt-get update && \
    apt-get install -y --no-install-recommends curl tini && \
    rm -r /var/lib/apt/lists && \
    groupadd --gid 10001 iskra && \
    useradd --uid 10001 --gid 10001 --home-dir /tmp --no-create-home iskra && \
    install -d -o 10001 -g 10001 /var/lib/iskra /data
COPY --from=build /iskra /opt/iskra
ENV PATH=/opt/iskra/bin:$PATH
ENV SERVER_ADDRESS=0.0.0.0
ENV ISKRA_DATA=/tmp/iskra
ENV ISKRA_WORK_FOLDER=/tmp/work
USER 10001:10001
WORKDIR /tmp
# The init reaps what drivers and tasks leave behind, and passes SIGTERM to the service alone.
ENTRYPOINT ["tini", "--", "iskra"]
