<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>games.referee</groupId>
    <artifactId>referee-parent</artifactId>
    <version>0.2.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>referee-lab</artifactId>
  <name>Referee Lab</name>
  <description>Exact odds, a solver, bots and simulation for any rule set.</description>

  <properties>
    <android.skip>false</android.skip>
  </properties>

  <dependencies>
    <dependency>
      <groupId>games.referee</groupId>
      <artifactId>referee-core</artifactId>
    </dependency>
    <dependency>
      <groupId>games.referee</groupId>
      <artifactId>referee-testkit</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <profiles>
    <profile>
      <id>mutated</id>
      <activation>
        <property>
          <name>mutated</name>
          <value>engine/lab</value>
        </property>
      </activation>
      <properties>
        <mutation.skip>false</mutation.skip>
      </properties>
    </profile>
  </profiles>
</project>
