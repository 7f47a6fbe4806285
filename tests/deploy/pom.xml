<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.iskra</groupId>
    <artifactId>iskra-service-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
    <relativePath>../../core/service-parent/pom.xml</relativePath>
  </parent>

  <artifactId>iskra-test-deploy</artifactId>
  <description>Holds the files in deploy/ against the services' ports, paths and settings.</description>

  <dependencies>
    <dependency>
      <groupId>dev.iskra</groupId>
      <artifactId>iskra-service-support</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <!-- Kubernetes' own models, which are generated from its API's schema. -->
      <groupId>io.kubernetes</groupId>
      <artifactId>client-java-api</artifactId>
      <version>27.0.1</version>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
