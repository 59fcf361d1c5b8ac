<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>games.referee</groupId>
    <artifactId>referee-parent</artifactId>
    <version>0.2.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>referee-jackson</artifactId>
  <name>Referee Jackson</name>
  <description>A Jackson databind module that writes and reads what referee-json does.</description>

  <dependencies>
    <dependency>
      <groupId>games.referee</groupId>
      <artifactId>referee-json</artifactId>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-databind</artifactId>
    </dependency>
    <dependency>
      <groupId>games.referee</groupId>
      <artifactId>galaxy-rules</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>games.referee</groupId>
      <artifactId>dungeon-rules</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>games.referee</groupId>
      <artifactId>zombicide-rules</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>games.referee</groupId>
      <artifactId>tank-rules</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
