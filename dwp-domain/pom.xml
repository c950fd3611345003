<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.dwp</groupId>
    <artifactId>dwp</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>dwp-domain</artifactId>
  <description>The model, the rules and the outbound ports that they need.</description>
</project>
