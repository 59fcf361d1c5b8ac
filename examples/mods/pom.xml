<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>games.referee</groupId>
    <artifactId>referee-parent</artifactId>
    <version>0.2.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>mods</artifactId>
  <description>Variants of the four games, a file each, written as a user would write them.</description>

  <properties>
    <maven.install.skip>true</maven.install.skip>
    <maven.javadoc.skip>true</maven.javadoc.skip>
    <maven.source.skip>true</maven.source.skip>
  </properties>

  <dependencies>
    <dependency>
      <groupId>games.referee</groupId>
      <artifactId>galaxy-rules</artifactId>
    </dependency>
    <dependency>
      <groupId>games.referee</groupId>
      <artifactId>dungeon-rules</artifactId>
    </dependency>
    <dependency>
      <groupId>games.referee</groupId>
      <artifactId>zombicide-rules</artifactId>
    </dependency>
    <dependency>
      <groupId>games.referee</groupId>
      <artifactId>tank-rules</artifactId>
    </dependency>
    <dependency>
      <groupId>games.referee</groupId>
      <artifactId>referee-testkit</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>games.referee</groupId>
      <artifactId>referee-lab</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
