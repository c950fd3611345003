<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.dwp</groupId>
    <artifactId>dwp</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>dwp-conformance</artifactId>
  <description>The standard as executable cases, and contract tests for adapters.</description>

  <dependencies>
    <dependency>
      <groupId>dev.dwp</groupId>
      <artifactId>dwp-domain</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>
</project>
