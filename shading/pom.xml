<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.turnfmt</groupId>
    <artifactId>turnfmt-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>turnfmt-shading</artifactId>
  <packaging>pom</packaging>
  <description>The parent of the jars that hold renamed copies of their libraries, so that no host's versions matter.</description>

  <properties>
    <skipSourcesAndJavadoc>false</skipSourcesAndJavadoc>
    <shaded.package>${shaded.module}.shaded</shaded.package>
    <!-- What a child's libraries add to its module descriptor. -->
    <shaded.directives/>
    <shaded.additions>${project.build.directory}/shaded-additions</shaded.additions>
    <shaded.licenses>${shaded.additions}/META-INF/licenses/${project.artifactId}</shaded.licenses>
  </properties>

  <profiles>
    <!-- A profile, so that it runs in the children and not here. -->
    <profile>
      <id>shading</id>
      <activation>
        <file>
          <exists>src/main/java/module-info.java</exists>
        </file>
      </activation>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-jar-plugin</artifactId>
            <configuration>
              <!-- A second build would take the shaded jar for its own, and shade that. -->
              <forceCreation>true</forceCreation>
            </configuration>
          </plugin>
          <plugin>
            <artifactId>maven-dependency-plugin</artifactId>
            <executions>
              <execution>
                <id>licenses</id>
                <phase>prepare-package</phase>
                <goals>
                  <goal>unpack-dependencies</goal>
                </goals>
                <configuration>
                  <includeScope>runtime</includeScope>
                  <excludeGroupIds>dev.turnfmt,com.google,org.checkerframework</excludeGroupIds>
                  <includes>META-INF/*LICENSE*,META-INF/*NOTICE*</includes>
                  <outputDirectory>${shaded.licenses}</outputDirectory>
                  <useSubDirectoryPerArtifact>true</useSubDirectoryPerArtifact>
                  <stripVersion>true</stripVersion>
                  <stripType>true</stripType>
                  <fileMappers>
                    <fileMapper implementation="org.codehaus.plexus.components.io.filemappers.FlattenFileMapper"/>
                  </fileMappers>
                </configuration>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <artifactId>maven-shade-plugin</artifactId>
            <version>3.6.2</version>
            <configuration>
              <artifactSet>
                <excludes>
                  <exclude>dev.turnfmt:turnfmt-api</exclude>
                  <exclude>dev.turnfmt:turnfmt-platform</exclude>
                  <!-- The flags that google-java-format needs name its module. -->
                  <exclude>com.google.*:*</exclude>
                  <exclude>org.checkerframework:*</exclude>
                  <exclude>org.jspecify:*</exclude>
                </excludes>
              </artifactSet>
              <relocations>
                <relocation>
                  <pattern>dev.turnfmt.commands.</pattern>
                  <shadedPattern>${shaded.package}.commands.</shadedPattern>
                </relocation>
                <relocation>
                  <pattern>tools.jackson.</pattern>
                  <shadedPattern>${shaded.package}.jackson.</shadedPattern>
                </relocation>
                <relocation>
                  <pattern>com.fasterxml.jackson.annotation.</pattern>
                  <shadedPattern>${shaded.package}.jackson.annotation.</shadedPattern>
                </relocation>
                <relocation>
                  <pattern>com.github.difflib.</pattern>
                  <shadedPattern>${shaded.package}.difflib.</shadedPattern>
                </relocation>
              </relocations>
              <filters>
                <filter>
                  <artifact>*:*</artifact>
                  <!-- The rest would collide in a host's fat jar. No meta-schema is read: the dialect is built in. -->
                  <includes>
                    <include>dev/turnfmt/**</include>
                    <include>com/**</include>
                    <include>org/**</include>
                    <include>tools/**</include>
                    <include>jsv-messages*</include>
                    <include>META-INF/maven/dev.turnfmt/${project.artifactId}/**</include>
                    <include>META-INF/services/dev.turnfmt.*</include>
                    <include>META-INF/services/org.slf4j.*</include>
                  </includes>
                </filter>
              </filters>
              <transformers>
                <transformer implementation="org.apache.maven.plugins.shade.resource.ServicesResourceTransformer"/>
              </transformers>
            </configuration>
            <executions>
              <execution>
                <goals>
                  <goal>shade</goal>
                </goals>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <artifactId>maven-antrun-plugin</artifactId>
            <version>3.1.0</version>
            <executions>
              <execution>
                <id>descriptor-manifest-and-licenses</id>
                <phase>package</phase>
                <goals>
                  <goal>run</goal>
                </goals>
                <configuration>
                  <target>
                    <property name="jar" value="${project.build.directory}/${project.build.finalName}.jar"/>
                    <property name="source" value="${project.build.directory}/shaded-descriptor"/>
                    <!-- The module's own descriptor, less the libraries that are now inside, plus what those need. -->
                    <copy file="src/main/java/module-info.java" todir="${source}" overwrite="true" encoding="UTF-8"/>
                    <replaceregexp file="${source}/module-info.java" flags="g" encoding="UTF-8" replace=""
                      match="requires (?!static |transitive |jdk\.|java\.(?!xml;)|com\.google\.|dev\.turnfmt\.(api|platform);)[\w.]+;|opens [\w.]+ to\s+tools\.jackson\.databind;"/>
                    <replaceregexp file="${source}/module-info.java" encoding="UTF-8" match="\}\s*\z"
                      replace="requires java.xml; requires static java.desktop; requires static java.sql; ${shaded.directives} }"/>
                    <javac srcdir="${source}" destdir="${shaded.additions}" release="${maven.compiler.release}"
                      modulepathref="maven.compile.classpath" includeantruntime="false" encoding="UTF-8">
                      <compilerarg value="--patch-module=${shaded.module}=${jar}"/>
                      <compilerarg value="--module-version=${project.version}"/>
                    </javac>
                    <copy file="THIRD-PARTY.txt" todir="${shaded.licenses}"/>
                    <unzip src="${project.build.directory}/original-${project.build.finalName}.jar" dest="${source}">
                      <patternset includes="META-INF/MANIFEST.MF"/>
                    </unzip>
                    <jar destfile="${jar}" update="true" basedir="${shaded.additions}" manifest="${source}/META-INF/MANIFEST.MF"/>
                  </target>
                </configuration>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <artifactId>maven-failsafe-plugin</artifactId>
            <configuration>
              <!-- Coverage counts only classes as they were compiled. Later modules test the shaded jar. -->
              <classesDirectory>${project.build.outputDirectory}</classesDirectory>
            </configuration>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
