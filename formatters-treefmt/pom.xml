<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.turnfmt</groupId>
    <artifactId>turnfmt-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>turnfmt-formatters-treefmt</artifactId>
  <description>The plugin that hands files to treefmt, directly or through nix fmt.</description>

  <properties>
    <skipSourcesAndJavadoc>false</skipSourcesAndJavadoc>
    <!-- A plugin exports nothing. -->
    <skipJavadoc>true</skipJavadoc>
  </properties>

  <dependencies>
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
    <dependency>
      <groupId>dev.turnfmt</groupId>
      <artifactId>turnfmt-testkit</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <archive>
            <manifestEntries>
              <Plugin-Id>treefmt</Plugin-Id>
              <Plugin-Version>${project.version}</Plugin-Version>
              <Plugin-Requires>&gt;=0.1.0</Plugin-Requires>
            </manifestEntries>
          </archive>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
