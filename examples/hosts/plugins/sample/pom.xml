<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>com.example</groupId>
    <artifactId>plugins</artifactId>
    <version>1.0</version>
  </parent>

  <artifactId>sample</artifactId>

  <!-- The host provides Referee, so that both mean the same classes. -->
  <dependencies>
    <dependency>
      <groupId>games.referee</groupId>
      <artifactId>galaxy-rules</artifactId>
      <scope>provided</scope>
    </dependency>
  </dependencies>
</project>
