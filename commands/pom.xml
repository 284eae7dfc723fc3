<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.turnfmt</groupId>
    <artifactId>turnfmt-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>turnfmt-commands</artifactId>
  <description>Runs a formatter or linter that is described by a value. It is no API.</description>

  <dependencies>
    <dependency>
      <groupId>tools.jackson.dataformat</groupId>
      <artifactId>jackson-dataformat-toml</artifactId>
    </dependency>
    <dependency>
      <groupId>io.github.java-diff-utils</groupId>
      <artifactId>java-diff-utils</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.turnfmt</groupId>
      <artifactId>turnfmt-api</artifactId>
      <version>${project.version}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>dev.turnfmt</groupId>
      <artifactId>turnfmt-test-support</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
