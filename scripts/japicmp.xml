<?xml version="1.0" encoding="UTF-8"?>
<!-- Fetches japicmp for compare-api. -->
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>dev.turnfmt</groupId>
  <artifactId>compare-api</artifactId>
  <version>0</version>
  <dependencies>
    <dependency>
      <groupId>com.github.siom79.japicmp</groupId>
      <artifactId>japicmp</artifactId>
      <version>0.27.0</version>
    </dependency>
  </dependencies>
</project>
