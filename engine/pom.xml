<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.turnfmt</groupId>
    <artifactId>turnfmt-shading</artifactId>
    <version>0.1.0</version>
    <relativePath>../shading</relativePath>
  </parent>

  <artifactId>turnfmt-engine</artifactId>
  <description>The engine, and the API with which JVM hosts embed it.</description>

  <properties>
    <shaded.module>dev.turnfmt.engine</shaded.module>
    <shaded.directives>
      uses ${shaded.package}.slf4j.spi.SLF4JServiceProvider;
      provides ${shaded.package}.slf4j.spi.SLF4JServiceProvider with ${shaded.package}.slf4j.nop.NOPServiceProvider;
    </shaded.directives>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.turnfmt</groupId>
      <artifactId>turnfmt-commands</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.turnfmt</groupId>
      <artifactId>turnfmt-platform</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.turnfmt</groupId>
      <artifactId>turnfmt-api</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>tools.jackson.core</groupId>
      <artifactId>jackson-databind</artifactId>
    </dependency>
    <dependency>
      <groupId>com.networknt</groupId>
      <artifactId>json-schema-validator</artifactId>
    </dependency>
    <dependency>
      <groupId>org.pf4j</groupId>
      <artifactId>pf4j</artifactId>
    </dependency>
    <dependency>
      <groupId>io.github.java-diff-utils</groupId>
      <artifactId>java-diff-utils</artifactId>
    </dependency>
    <dependency>
      <groupId>org.slf4j</groupId>
      <artifactId>slf4j-nop</artifactId>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>dev.turnfmt</groupId>
      <artifactId>turnfmt-test-support</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.tngtech.archunit</groupId>
      <artifactId>archunit</artifactId>
    </dependency>
  </dependencies>

  <build>
    <resources>
      <resource>
        <directory>../schemas</directory>
        <targetPath>dev/turnfmt/engine/config</targetPath>
        <includes>
          <include>turnfmt.schema.json</include>
        </includes>
      </resource>
      <resource>
        <directory>src/main/resources</directory>
        <filtering>true</filtering>
      </resource>
    </resources>
    <plugins>
      <plugin>
        <artifactId>maven-shade-plugin</artifactId>
        <configuration>
          <relocations combine.children="append">
            <relocation>
              <pattern>com.networknt.</pattern>
              <shadedPattern>${shaded.package}.networknt.</shadedPattern>
            </relocation>
            <relocation>
              <pattern>jsv-messages</pattern>
              <shadedPattern>${shaded.package}.networknt.messages</shadedPattern>
            </relocation>
            <relocation>
              <pattern>org.pf4j.</pattern>
              <shadedPattern>${shaded.package}.pf4j.</shadedPattern>
            </relocation>
            <relocation>
              <pattern>com.github.zafarkhaja.semver.</pattern>
              <shadedPattern>${shaded.package}.semver.</shadedPattern>
            </relocation>
            <relocation>
              <pattern>org.slf4j.</pattern>
              <shadedPattern>${shaded.package}.slf4j.</shadedPattern>
            </relocation>
            <!-- System properties such as slf4j.provider are meant for the host's own copies. -->
            <relocation>
              <pattern>slf4j.</pattern>
              <shadedPattern>${shaded.package}.slf4j.</shadedPattern>
            </relocation>
            <relocation>
              <pattern>pf4j.</pattern>
              <shadedPattern>${shaded.package}.pf4j.</shadedPattern>
            </relocation>
          </relocations>
        </configuration>
      </plugin>
      <!-- Javadoc takes its module path from the shaded jar, which lacks the modules that the sources require. -->
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <executions>
          <execution>
            <id>module-path-of-sources</id>
            <phase>package</phase>
            <goals>
              <goal>build-classpath</goal>
            </goals>
            <configuration>
              <includeScope>compile</includeScope>
              <outputProperty>sources.modulePath</outputProperty>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-javadoc-plugin</artifactId>
        <configuration>
          <additionalOptions>--module-path '${project.build.outputDirectory}${path.separator}${sources.modulePath}'</additionalOptions>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-failsafe-plugin</artifactId>
        <configuration>
          <!-- So that a missing requires, opens or uses fails here, and not in a host. -->
          <useModulePath>true</useModulePath>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
