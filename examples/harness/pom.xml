<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>games.referee</groupId>
    <artifactId>referee-parent</artifactId>
    <version>0.2.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>referee-harness</artifactId>
  <description>Plays, checks and studies any rule set from a terminal.</description>

  <properties>
    <!-- It is built last, when no other module needs the second core. -->
    <forkCount>2</forkCount>
    <maven.install.skip>true</maven.install.skip>
    <maven.javadoc.skip>true</maven.javadoc.skip>
    <maven.source.skip>true</maven.source.skip>
    <!-- picocli fills a command's parent and mixins before it runs. -->
    <errorprone.source>-Xep:NullAway:ERROR -XepOpt:NullAway:AnnotatedPackages=games.referee -XepOpt:NullAway:ExcludedFieldAnnotations=picocli.CommandLine.*</errorprone.source>
  </properties>

  <dependencies>
    <dependency>
      <groupId>games.referee</groupId>
      <artifactId>referee-json</artifactId>
    </dependency>
    <dependency>
      <groupId>games.referee</groupId>
      <artifactId>referee-lab</artifactId>
    </dependency>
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
      <artifactId>pig</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>games.referee</groupId>
      <artifactId>mods</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>games.referee</groupId>
      <artifactId>tabletop</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>games.referee</groupId>
      <artifactId>referee-table</artifactId>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-core</artifactId>
    </dependency>
    <dependency>
      <groupId>info.picocli</groupId>
      <artifactId>picocli</artifactId>
      <version>4.7.7</version>
    </dependency>
    <dependency>
      <groupId>org.jline</groupId>
      <artifactId>jline-reader</artifactId>
      <version>4.6.0</version>
    </dependency>
    <dependency>
      <groupId>org.jline</groupId>
      <artifactId>jline-terminal-jni</artifactId>
      <version>4.6.0</version>
    </dependency>
    <dependency>
      <groupId>me.tongfei</groupId>
      <artifactId>progressbar</artifactId>
      <version>0.10.2</version>
      <exclusions>
        <!-- It would bring a second, older JLine. -->
        <exclusion>
          <groupId>org.jline</groupId>
          <artifactId>*</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>com.j2html</groupId>
      <artifactId>j2html</artifactId>
      <version>1.6.0</version>
    </dependency>
    <dependency>
      <groupId>games.referee</groupId>
      <artifactId>referee-testkit</artifactId>
      <scope>compile</scope>
    </dependency>
    <!-- The test command runs the laws, which need jqwik's generators but not ArchUnit. -->
    <dependency>
      <groupId>net.jqwik</groupId>
      <artifactId>jqwik</artifactId>
      <version>${jqwik.version}</version>
      <scope>compile</scope>
    </dependency>
    <dependency>
      <groupId>com.tngtech.archunit</groupId>
      <artifactId>archunit</artifactId>
      <version>1.5.1</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-databind</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-shade-plugin</artifactId>
        <executions>
          <execution>
            <goals>
              <goal>shade</goal>
            </goals>
            <configuration>
              <!-- Beside the module's own jar, so that a second build never shades the result of the first. -->
              <outputFile>${project.build.directory}/referee-harness.jar</outputFile>
              <createDependencyReducedPom>false</createDependencyReducedPom>
              <filters>
                <filter>
                  <artifact>*:*</artifact>
                  <excludes>
                    <exclude>**/module-info.class</exclude>
                    <exclude>META-INF/MANIFEST.MF</exclude>
                    <exclude>META-INF/maven/**</exclude>
                    <exclude>META-INF/native-image/**</exclude>
                  </excludes>
                </filter>
              </filters>
              <transformers>
                <transformer implementation="org.apache.maven.plugins.shade.resource.ServicesResourceTransformer"/>
                <transformer implementation="org.apache.maven.plugins.shade.resource.AppendingTransformer">
                  <resource>META-INF/LICENSE</resource>
                </transformer>
                <transformer implementation="org.apache.maven.plugins.shade.resource.AppendingTransformer">
                  <resource>META-INF/NOTICE</resource>
                </transformer>
                <transformer implementation="org.apache.maven.plugins.shade.resource.ManifestResourceTransformer">
                  <mainClass>games.referee.harness.Harness</mainClass>
                  <manifestEntries>
                    <Implementation-Version>${project.version}</Implementation-Version>
                    <Multi-Release>true</Multi-Release>
                    <!-- JLine reaches the terminal through JNI. -->
                    <Enable-Native-Access>ALL-UNNAMED</Enable-Native-Access>
                  </manifestEntries>
                </transformer>
              </transformers>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
