<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.iskra</groupId>
    <artifactId>iskra</artifactId>
    <version>0.1.0-SNAPSHOT</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>iskra-test-jobs</artifactId>
  <description>Jobs compiled against Apache Spark, which print what they observe.</description>

  <properties>
    <!-- This is test code, which needs no nullness annotations. -->
    <errorprone.checks>-XepOpt:NullAway:UnannotatedSubPackages=dev.iskra.tests</errorprone.checks>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.apache.spark</groupId>
      <artifactId>spark-sql_2.13</artifactId>
      <version>${spark.version}</version>
      <scope>provided</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <groupId>net.alchim31.maven</groupId>
        <artifactId>scala-maven-plugin</artifactId>
        <configuration>
          <!-- With only the Java that they call, so that a change to the rest does not compile them again. -->
          <includes>
            <include>**/*.scala</include>
            <include>**/Gives.java</include>
            <include>**/Observe.java</include>
            <include>**/Unserializable.java</include>
          </includes>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
