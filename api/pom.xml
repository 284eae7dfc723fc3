<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.turnfmt</groupId>
    <artifactId>turnfmt-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>turnfmt-api</artifactId>
  <description>The interfaces that turnfmt plugins implement.</description>

  <properties>
    <skipSourcesAndJavadoc>false</skipSourcesAndJavadoc>
  </properties>
</project>
