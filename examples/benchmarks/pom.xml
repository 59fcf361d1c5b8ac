<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>games.referee</groupId>
    <artifactId>referee-parent</artifactId>
    <version>0.2.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>referee-benchmarks</artifactId>
  <description>Measures the rule sets against mutable versions of themselves.</description>

  <properties>
    <jmh.version>1.37</jmh.version>
    <maven.install.skip>true</maven.install.skip>
    <maven.javadoc.skip>true</maven.javadoc.skip>
    <maven.source.skip>true</maven.source.skip>
    <!-- JMH fills the parameters and runs the set-up before a benchmark. -->
    <errorprone.source>-Xep:NullAway:ERROR -XepOpt:NullAway:AnnotatedPackages=games.referee -XepOpt:NullAway:ExcludedFieldAnnotations=org.openjdk.jmh.annotations.Param -XepOpt:NullAway:CustomInitializerAnnotations=org.openjdk.jmh.annotations.Setup</errorprone.source>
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
      <groupId>org.openjdk.jmh</groupId>
      <artifactId>jmh-core</artifactId>
      <version>${jmh.version}</version>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <configuration>
          <annotationProcessorPaths combine.children="append">
            <path>
              <groupId>org.openjdk.jmh</groupId>
              <artifactId>jmh-generator-annprocess</artifactId>
              <version>${jmh.version}</version>
            </path>
          </annotationProcessorPaths>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <systemPropertyVariables>
            <!-- The tests measure nothing, so they need not fail because some other benchmark is running. -->
            <jmh.ignoreLock>true</jmh.ignoreLock>
          </systemPropertyVariables>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-shade-plugin</artifactId>
        <executions>
          <execution>
            <goals>
              <goal>shade</goal>
            </goals>
            <configuration>
              <outputFile>${project.build.directory}/referee-benchmarks.jar</outputFile>
              <createDependencyReducedPom>false</createDependencyReducedPom>
              <filters>
                <filter>
                  <artifact>*:*</artifact>
                  <excludes>
                    <exclude>**/module-info.class</exclude>
                    <exclude>META-INF/MANIFEST.MF</exclude>
                    <exclude>META-INF/LICENSE*</exclude>
                    <exclude>META-INF/NOTICE*</exclude>
                  </excludes>
                </filter>
              </filters>
              <transformers>
                <transformer implementation="org.apache.maven.plugins.shade.resource.ServicesResourceTransformer"/>
                <transformer implementation="org.apache.maven.plugins.shade.resource.ManifestResourceTransformer">
                  <mainClass>games.referee.benchmarks.Main</mainClass>
                </transformer>
              </transformers>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
