<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <groupId>games.referee</groupId>
  <artifactId>referee-parent</artifactId>
  <version>0.2.0</version>
  <packaging>pom</packaging>
  <description>Game rules as pure functions.</description>

  <modules>
    <module>engine/bom</module>
    <module>engine/core</module>
    <module>engine/json</module>
    <module>engine/jackson</module>
    <module>engine/testkit</module>
    <module>engine/lab</module>
    <module>engine/table</module>
    <module>galaxy-rules</module>
    <module>dungeon-rules</module>
    <module>zombicide-rules</module>
    <module>tank-rules</module>
    <module>examples/pig</module>
    <module>examples/mods</module>
    <module>examples/tabletop</module>
    <module>examples/harness</module>
    <module>examples/benchmarks</module>
  </modules>

  <properties>
    <maven.compiler.release>17</maven.compiler.release>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
    <project.reporting.outputEncoding>UTF-8</project.reporting.outputEncoding>
    <!-- A fixed time makes the jars reproducible. -->
    <project.build.outputTimestamp>2026-01-01T00:00:00Z</project.build.outputTimestamp>

    <immutables.version>2.12.2</immutables.version>
    <!-- Pinned: jqwik's terms of use change from 1.10. -->
    <jqwik.version>1.9.3</jqwik.version>
    <!-- The newest that run on both JDK 17 and JDK 25. -->
    <errorprone.version>2.42.0</errorprone.version>
    <nullaway.version>0.13.2</nullaway.version>

    <!-- Builders extend a generated package-private class, which the exports lint objects to. -->
    <javac.lint>-Xlint:all,-exports,-requires-automatic,-requires-transitive-automatic,-processing</javac.lint>
    <errorprone.common>-Xplugin:ErrorProne -XepDisableWarningsInGeneratedCode -XepExcludedPaths:.*/generated-(test-)?sources/.*</errorprone.common>
    <errorprone.source>-Xep:NullAway:ERROR -XepOpt:NullAway:AnnotatedPackages=games.referee -XepOpt:NullAway:TreatGeneratedAsUnannotated=true</errorprone.source>
    <!-- A module that must run on Android turns this off: see docs/android.md. -->
    <android.skip>true</android.skip>
    <android.level>34</android.level>
    <!-- A module turns this off when -Dmutated names it. -->
    <mutation.skip>true</mutation.skip>
    <!-- Tests are short-lived, so the optimising compiler costs more than it gives, and so does a heap that grows. -->
    <argLine>-XX:TieredStopAtLevel=1 -XX:+UseSerialGC -XX:MetaspaceSize=256m -Xms${test.heap} -Xmx${test.heap}</argLine>
    <test.heap>1g</test.heap>
    <maven.install.skip>false</maven.install.skip>
  </properties>

  <dependencyManagement>
    <dependencies>
      <dependency>
        <groupId>games.referee</groupId>
        <artifactId>referee-bom</artifactId>
        <version>${project.version}</version>
        <type>pom</type>
        <scope>import</scope>
      </dependency>
      <dependency>
        <groupId>org.junit</groupId>
        <artifactId>junit-bom</artifactId>
        <version>5.14.5</version>
        <type>pom</type>
        <scope>import</scope>
      </dependency>
      <dependency>
        <groupId>com.fasterxml.jackson</groupId>
        <artifactId>jackson-bom</artifactId>
        <version>2.23.0</version>
        <type>pom</type>
        <scope>import</scope>
      </dependency>
    </dependencies>
  </dependencyManagement>

  <dependencies>
    <dependency>
      <groupId>org.jspecify</groupId>
      <artifactId>jspecify</artifactId>
      <version>1.0.1</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.immutables</groupId>
      <artifactId>value-annotations</artifactId>
      <version>${immutables.version}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.junit.jupiter</groupId>
      <artifactId>junit-jupiter</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>net.jqwik</groupId>
      <artifactId>jqwik</artifactId>
      <version>${jqwik.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.assertj</groupId>
      <artifactId>assertj-core</artifactId>
      <version>3.27.7</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <pluginManagement>
      <plugins>
        <plugin>
          <artifactId>maven-clean-plugin</artifactId>
          <version>3.5.0</version>
        </plugin>
        <plugin>
          <artifactId>maven-resources-plugin</artifactId>
          <version>3.3.1</version>
        </plugin>
        <plugin>
          <artifactId>maven-jar-plugin</artifactId>
          <version>3.4.2</version>
        </plugin>
        <plugin>
          <artifactId>maven-install-plugin</artifactId>
          <version>3.1.4</version>
        </plugin>
        <plugin>
          <artifactId>maven-shade-plugin</artifactId>
          <version>3.6.2</version>
        </plugin>
        <plugin>
          <artifactId>maven-compiler-plugin</artifactId>
          <version>3.14.1</version>
          <configuration>
            <annotationProcessorPaths>
              <path>
                <groupId>org.immutables</groupId>
                <artifactId>value</artifactId>
                <version>${immutables.version}</version>
              </path>
            </annotationProcessorPaths>
          </configuration>
          <executions>
            <execution>
              <id>default-testCompile</id>
              <configuration>
                <useModulePath>false</useModulePath>
              </configuration>
            </execution>
          </executions>
        </plugin>
        <plugin>
          <artifactId>maven-surefire-plugin</artifactId>
          <version>3.5.4</version>
          <configuration>
            <useModulePath>false</useModulePath>
            <includes>
              <include>**/*Test.java</include>
              <include>**/*Properties.java</include>
            </includes>
            <properties>
              <configurationParameters>
                jqwik.database =
                jqwik.reporting.onlyfailures = true
                jqwik.seeds.whenfixed = ALLOW
              </configurationParameters>
            </properties>
          </configuration>
        </plugin>
        <plugin>
          <groupId>com.diffplug.spotless</groupId>
          <artifactId>spotless-maven-plugin</artifactId>
          <version>3.11.0</version>
          <configuration>
            <java>
              <palantirJavaFormat>
                <version>2.103.0</version>
              </palantirJavaFormat>
            </java>
          </configuration>
        </plugin>
      </plugins>
    </pluginManagement>
  </build>

  <profiles>
    <!-- Format, lint, null and Android checks, and the source and Javadoc jars. On unless -Dquick is given. -->
    <profile>
      <id>checked</id>
      <activation>
        <property>
          <name>!quick</name>
        </property>
      </activation>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-compiler-plugin</artifactId>
            <configuration>
              <showWarnings>true</showWarnings>
              <compilerArgs>
                <arg>-Werror</arg>
                <arg>${javac.lint}</arg>
                <arg>-XDcompilePolicy=simple</arg>
                <arg>--should-stop=ifError=FLOW</arg>
              </compilerArgs>
              <annotationProcessorPaths combine.children="append">
                <path>
                  <groupId>com.google.errorprone</groupId>
                  <artifactId>error_prone_core</artifactId>
                  <version>${errorprone.version}</version>
                </path>
                <path>
                  <groupId>com.uber.nullaway</groupId>
                  <artifactId>nullaway</artifactId>
                  <version>${nullaway.version}</version>
                </path>
              </annotationProcessorPaths>
            </configuration>
            <executions>
              <execution>
                <id>default-compile</id>
                <configuration>
                  <compilerArgs combine.children="append">
                    <arg>${errorprone.common} ${errorprone.source}</arg>
                  </compilerArgs>
                </configuration>
              </execution>
              <execution>
                <id>default-testCompile</id>
                <configuration>
                  <compilerArgs combine.children="append">
                    <arg>${errorprone.common} -Xep:NullAway:OFF</arg>
                  </compilerArgs>
                </configuration>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <groupId>com.diffplug.spotless</groupId>
            <artifactId>spotless-maven-plugin</artifactId>
            <executions>
              <execution>
                <phase>validate</phase>
                <goals>
                  <goal>check</goal>
                </goals>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <groupId>org.codehaus.mojo</groupId>
            <artifactId>animal-sniffer-maven-plugin</artifactId>
            <version>1.28</version>
            <configuration>
              <skip>${android.skip}</skip>
              <signature>
                <groupId>com.toasttab.android</groupId>
                <artifactId>gummy-bears-api-${android.level}</artifactId>
                <version>0.12.0</version>
              </signature>
            </configuration>
            <executions>
              <execution>
                <phase>process-classes</phase>
                <goals>
                  <goal>check</goal>
                </goals>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <artifactId>maven-source-plugin</artifactId>
            <version>3.3.1</version>
            <executions>
              <execution>
                <goals>
                  <goal>jar-no-fork</goal>
                </goals>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <artifactId>maven-javadoc-plugin</artifactId>
            <version>3.11.2</version>
            <configuration>
              <doclint>all,-missing</doclint>
              <quiet>true</quiet>
              <bottom>Referee ${project.version}</bottom>
              <notimestamp>true</notimestamp>
              <detectOfflineLinks>false</detectOfflineLinks>
              <additionalJOptions>
                <option>-J-XX:TieredStopAtLevel=1</option>
                <option>-J-XX:+UseSerialGC</option>
              </additionalJOptions>
            </configuration>
            <executions>
              <execution>
                <!-- It is slow, and only those who install the jars read it. -->
                <phase>install</phase>
                <goals>
                  <goal>jar</goal>
                </goals>
              </execution>
            </executions>
          </plugin>
          <!-- The default execution would come before the Javadoc. -->
          <plugin>
            <artifactId>maven-install-plugin</artifactId>
            <executions>
              <execution>
                <id>default-install</id>
                <phase>none</phase>
              </execution>
              <execution>
                <id>after-javadoc</id>
                <goals>
                  <goal>install</goal>
                </goals>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>

    <!-- Compiles without the checks, into its own folder so that a checked build never reuses its classes. -->
    <profile>
      <id>quick</id>
      <activation>
        <property>
          <name>quick</name>
        </property>
      </activation>
      <build>
        <directory>${project.basedir}/target/quick</directory>
      </build>
    </profile>

    <!-- Compares the public API with the jars in the folder that -Dbaseline names. Run it through .ci/check-api. -->
    <profile>
      <id>api</id>
      <activation>
        <property>
          <name>baseline</name>
        </property>
      </activation>
      <build>
        <plugins>
          <plugin>
            <groupId>com.github.siom79.japicmp</groupId>
            <artifactId>japicmp-maven-plugin</artifactId>
            <version>0.27.0</version>
            <configuration>
              <oldVersion>
                <file>
                  <path>${baseline}/${project.artifactId}.jar</path>
                </file>
              </oldVersion>
              <parameter>
                <onlyModified>true</onlyModified>
                <breakBuildOnBinaryIncompatibleModifications>true</breakBuildOnBinaryIncompatibleModifications>
                <breakBuildOnSourceIncompatibleModifications>true</breakBuildOnSourceIncompatibleModifications>
                <excludes>
                  <!-- The unexported packages, which are in no promise. -->
                  <exclude>games.referee.*.internal</exclude>
                  <exclude>games.referee.*.config</exclude>
                  <exclude>games.referee.*.levels</exclude>
                  <exclude>games.referee.*.play</exclude>
                  <exclude>games.referee.*.views</exclude>
                  <exclude>games.referee.*.snapshots</exclude>
                  <exclude>games.referee.*.text</exclude>
                  <exclude>games.referee.*.bots</exclude>
                  <exclude>games.referee.json.tree</exclude>
                  <exclude>games.referee.json.shapes</exclude>
                  <exclude>games.referee.json.files</exclude>
                  <exclude>games.referee.json.documents</exclude>
                  <exclude>games.referee.lab.odds</exclude>
                  <exclude>games.referee.lab.solver</exclude>
                  <exclude>games.referee.lab.search</exclude>
                  <exclude>games.referee.lab.simulation</exclude>
                  <!-- Members of package-private interfaces: public in name, but out of any host's reach. -->
                  <exclude>games.referee.core.Carrier$*</exclude>
                  <exclude>games.referee.core.DiceTerm$*</exclude>
                  <exclude>games.referee.core.Weights$*</exclude>
                  <exclude>games.referee.json.Node$*</exclude>
                  <!-- Likewise these builders, which nothing public gave out in 0.1.0. -->
                  <exclude>games.referee.tank.ImmutableTankView$Builder</exclude>
                  <exclude>games.referee.zombicide.ImmutableSurvivorView$Builder</exclude>
                  <exclude>games.referee.zombicide.ImmutableZombicideView$Builder</exclude>
                  <!-- These moved down to the builders that hosts name: see docs/upgrading.md for who notices. -->
                  <exclude>games.referee.dungeon.ImmutableEnemyKind$Builder#attack(games.referee.core.Dice)</exclude>
                  <exclude>games.referee.dungeon.ImmutableEnemyKind$Builder#defence(games.referee.core.Dice)</exclude>
                  <exclude>games.referee.dungeon.ImmutablePlayerConfig$Builder#attack(games.referee.core.Dice)</exclude>
                  <exclude>games.referee.dungeon.ImmutablePlayerConfig$Builder#defence(games.referee.core.Dice)</exclude>
                </excludes>
                <overrideCompatibilityChangeParameters>
                  <!-- States, views and configs grow this way. Hosts cannot extend them. -->
                  <overrideCompatibilityChangeParameter>
                    <compatibilityChange>METHOD_ABSTRACT_ADDED_TO_CLASS</compatibilityChange>
                    <binaryCompatible>true</binaryCompatible>
                    <sourceCompatible>true</sourceCompatible>
                    <semanticVersionLevel>MINOR</semanticVersionLevel>
                  </overrideCompatibilityChangeParameter>
                </overrideCompatibilityChangeParameters>
              </parameter>
            </configuration>
            <executions>
              <execution>
                <goals>
                  <goal>cmp</goal>
                </goals>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>

    <!-- Compiles the rules to JavaScript, and tests the page in Chromium: see docs/browser.md. -->
    <profile>
      <id>browser</id>
      <modules>
        <module>examples/browser</module>
      </modules>
    </profile>

    <!-- Tables over HTTP and WebSocket: see docs/server.md. -->
    <profile>
      <id>server</id>
      <modules>
        <module>examples/server</module>
      </modules>
    </profile>

    <!-- Builds the bundle that a public repository takes, and sends it nowhere: see docs/releasing.md. -->
    <profile>
      <id>bundle</id>
      <build>
        <plugins>
          <plugin>
            <groupId>org.codehaus.mojo</groupId>
            <artifactId>flatten-maven-plugin</artifactId>
            <version>1.8.0</version>
            <configuration>
              <flattenMode>ossrh</flattenMode>
              <outputDirectory>${project.build.directory}</outputDirectory>
            </configuration>
            <executions>
              <execution>
                <phase>process-resources</phase>
                <goals>
                  <goal>flatten</goal>
                </goals>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <groupId>org.sonatype.central</groupId>
            <artifactId>central-publishing-maven-plugin</artifactId>
            <version>0.12.0</version>
            <extensions>true</extensions>
            <configuration>
              <skipUpload>true</skipUpload>
              <!-- The examples are not installed, and flattened poms need no parent. -->
              <skipPublishing>${maven.install.skip}</skipPublishing>
              <excludeArtifacts>referee-parent</excludeArtifacts>
            </configuration>
          </plugin>
        </plugins>
      </build>
    </profile>

    <!-- Mutation testing: see docs/architecture.md. -->
    <profile>
      <id>mutation</id>
      <build>
        <plugins>
          <plugin>
            <groupId>org.pitest</groupId>
            <artifactId>pitest-maven</artifactId>
            <version>1.30.2</version>
            <dependencies>
              <dependency>
                <groupId>org.pitest</groupId>
                <artifactId>pitest-junit5-plugin</artifactId>
                <version>1.2.3</version>
              </dependency>
            </dependencies>
            <configuration>
              <skip>${mutation.skip}</skip>
              <mutationThreshold>90</mutationThreshold>
              <excludedClasses combine.children="append">
                <class>*.Immutable*</class>
              </excludedClasses>
              <outputFormats>
                <format>HTML</format>
                <format>CSV</format>
              </outputFormats>
              <jvmArgs>
                <arg>-Djqwik.shrinking.default=OFF</arg>
                <arg>-Djqwik.database=</arg>
                <arg>-Djqwik.reporting.onlyfailures=true</arg>
              </jvmArgs>
            </configuration>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
