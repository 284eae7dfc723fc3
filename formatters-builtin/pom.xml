<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.turnfmt</groupId>
    <artifactId>turnfmt-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>turnfmt-formatters-builtin</artifactId>
  <description>The plugin with turnfmt's own catalogue of tools.</description>

  <properties>
    <skipSourcesAndJavadoc>false</skipSourcesAndJavadoc>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.turnfmt</groupId>
      <artifactId>turnfmt-api</artifactId>
      <version>${project.version}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>com.google.googlejavaformat</groupId>
      <artifactId>google-java-format</artifactId>
      <version>${google-java-format.version}</version>
    </dependency>
    <dependency>
      <groupId>org.ec4j.core</groupId>
      <artifactId>ec4j-core</artifactId>
      <version>1.2.0</version>
    </dependency>
    <dependency>
      <groupId>tools.jackson.core</groupId>
      <artifactId>jackson-databind</artifactId>
    </dependency>
    <dependency>
      <groupId>tools.jackson.dataformat</groupId>
      <artifactId>jackson-dataformat-toml</artifactId>
    </dependency>
    <dependency>
      <groupId>tools.jackson.dataformat</groupId>
      <artifactId>jackson-dataformat-yaml</artifactId>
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
              <Plugin-Id>builtin</Plugin-Id>
              <Plugin-Version>${project.version}</Plugin-Version>
              <Plugin-Requires>&gt;=0.1.0</Plugin-Requires>
            </manifestEntries>
          </archive>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <version>3.11.0</version>
        <executions>
          <execution>
            <id>plugin-libs</id>
            <phase>package</phase>
            <goals>
              <goal>copy-dependencies</goal>
            </goals>
            <configuration>
              <outputDirectory>${project.build.directory}/plugin-libs</outputDirectory>
              <includeScope>runtime</includeScope>
              <!-- Without versions in the names, an upgrade leaves no old jar behind. -->
              <stripVersion>true</stripVersion>
              <overWriteReleases>true</overWriteReleases>
              <excludeArtifactIds>checker-qual,error_prone_annotations,j2objc-annotations,jspecify,jsr305,listenablefuture</excludeArtifactIds>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
