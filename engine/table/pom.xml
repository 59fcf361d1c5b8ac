<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>games.referee</groupId>
    <artifactId>referee-parent</artifactId>
    <version>0.2.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>referee-table</artifactId>
  <name>Referee Table</name>
  <description>Tables with seats, and rollback for real-time games.</description>

  <properties>
    <android.skip>false</android.skip>
  </properties>

  <dependencies>
    <dependency>
      <groupId>games.referee</groupId>
      <artifactId>referee-core</artifactId>
    </dependency>
  </dependencies>
</project>
