<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>games.referee</groupId>
    <artifactId>referee-parent</artifactId>
    <version>0.2.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>referee-core</artifactId>
  <name>Referee Core</name>
  <description>The contract for rules, and dice, matches and bots on top of it.</description>

  <properties>
    <android.skip>false</android.skip>
  </properties>

  <dependencies>
    <dependency>
      <groupId>io.vavr</groupId>
      <artifactId>vavr</artifactId>
    </dependency>
  </dependencies>

  <profiles>
    <profile>
      <id>mutated</id>
      <activation>
        <property>
          <name>mutated</name>
          <value>engine/core</value>
        </property>
      </activation>
      <properties>
        <mutation.skip>false</mutation.skip>
      </properties>
    </profile>
  </profiles>
</project>
