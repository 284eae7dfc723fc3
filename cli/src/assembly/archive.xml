<?xml version="1.0" encoding="UTF-8"?>
<assembly xmlns="http://maven.apache.org/ASSEMBLY/2.2.0">
  <id>archive</id>
  <formats>
    <format>tar.gz</format>
  </formats>
  <fileSets>
    <fileSet>
      <directory>${project.build.directory}/turnfmt</directory>
      <outputDirectory>.</outputDirectory>
      <excludes>
        <!-- Class archives fit only the machine that made them. -->
        <exclude>archives/**</exclude>
      </excludes>
    </fileSet>
  </fileSets>
</assembly>
