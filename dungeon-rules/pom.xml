<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>games.referee</groupId>
    <artifactId>referee-parent</artifactId>
    <version>0.2.0</version>
    <relativePath>../pom.xml</relativePath>
  </parent>

  <artifactId>dungeon-rules</artifactId>
  <name>Referee Dungeon Rules</name>
  <description>A turn-based dungeon crawler.</description>

  <properties>
    <android.skip>false</android.skip>
    <!-- The heap that ScaleTest's million turns must fit in. -->
    <test.heap>256m</test.heap>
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

  <build>
    <pluginManagement>
      <plugins>
        <plugin>
          <groupId>org.pitest</groupId>
          <artifactId>pitest-maven</artifactId>
          <configuration>
            <!-- The narrator, the board and the bot are not rules. -->
            <excludedClasses>
              <class>*.DungeonNarrator</class>
              <class>*.dungeon.text.*</class>
              <class>*.dungeon.bots.*</class>
            </excludedClasses>
          </configuration>
        </plugin>
      </plugins>
    </pluginManagement>
  </build>

  <profiles>
    <profile>
      <id>mutated</id>
      <activation>
        <property>
          <name>mutated</name>
          <value>dungeon-rules</value>
        </property>
      </activation>
      <properties>
        <mutation.skip>false</mutation.skip>
      </properties>
    </profile>
  </profiles>
</project>
