<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>games.referee</groupId>
    <artifactId>referee-parent</artifactId>
    <version>0.2.0</version>
    <relativePath>../pom.xml</relativePath>
  </parent>

  <artifactId>galaxy-rules</artifactId>
  <name>Referee Galaxy Rules</name>
  <description>Galaxy Warriors: space combat.</description>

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

  <build>
    <pluginManagement>
      <plugins>
        <plugin>
          <groupId>org.pitest</groupId>
          <artifactId>pitest-maven</artifactId>
          <configuration>
            <!-- Wording and the bot's taste are not rules. -->
            <excludedClasses>
              <class>*.GalaxyNarrator</class>
              <class>*.Wording</class>
              <class>*.Reports</class>
              <class>*.CarefulBot</class>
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
          <value>galaxy-rules</value>
        </property>
      </activation>
      <properties>
        <mutation.skip>false</mutation.skip>
      </properties>
    </profile>
  </profiles>
</project>
