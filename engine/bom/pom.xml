<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <!-- No parent, so that importing this pins nothing but Referee and the Vavr in its API. -->
  <groupId>games.referee</groupId>
  <artifactId>referee-bom</artifactId>
  <version>0.2.0</version>
  <packaging>pom</packaging>
  <description>One version for every Referee artifact.</description>

  <dependencyManagement>
    <dependencies>
      <dependency>
        <groupId>games.referee</groupId>
        <artifactId>referee-core</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>games.referee</groupId>
        <artifactId>referee-json</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>games.referee</groupId>
        <artifactId>referee-jackson</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>games.referee</groupId>
        <artifactId>referee-lab</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>games.referee</groupId>
        <artifactId>referee-testkit</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>games.referee</groupId>
        <artifactId>referee-table</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>games.referee</groupId>
        <artifactId>galaxy-rules</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>games.referee</groupId>
        <artifactId>dungeon-rules</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>games.referee</groupId>
        <artifactId>zombicide-rules</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>games.referee</groupId>
        <artifactId>tank-rules</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>io.vavr</groupId>
        <artifactId>vavr</artifactId>
        <version>1.0.1</version>
      </dependency>
    </dependencies>
  </dependencyManagement>

  <!-- The BOM is built first, so this is where Maven looks up the prefix in "mvn spotless:apply". -->
  <build>
    <pluginManagement>
      <plugins>
        <plugin>
          <groupId>com.diffplug.spotless</groupId>
          <artifactId>spotless-maven-plugin</artifactId>
          <version>3.11.0</version>
        </plugin>
      </plugins>
    </pluginManagement>
  </build>
</project>
