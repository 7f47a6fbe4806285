<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.iskra</groupId>
    <artifactId>iskra</artifactId>
    <version>0.1.0-SNAPSHOT</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>iskra-test-samples</artifactId>
  <description>A sample of each stored format, and the means by which the services' tests open them.</description>

  <dependencies>
    <dependency>
      <groupId>dev.iskra</groupId>
      <artifactId>iskra-protocol</artifactId>
    </dependency>
  </dependencies>
</project>
