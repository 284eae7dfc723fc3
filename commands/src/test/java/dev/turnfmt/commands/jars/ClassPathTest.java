package dev.turnfmt.commands.jars;

import static org.assertj.core.api.Assertions.assertThat;

import dev.turnfmt.testing.Scratch;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ClassPathTest {
  private static final String MAVEN = "../home/.m2/repository/g/%s/%s/%1$s-%2$s";
  private static final String GRADLE =
      "../home/.gradle/caches/modules-2/files-2.1/g/%s/%s/0a1b/%1$s-%2$s";

  @RegisterExtension final Scratch scratch = new Scratch();

  private void publish(String layout, String name, String version, String elements) {
    String stem = layout.formatted(name, version);
    scratch.write(stem + ".jar", "");
    scratch.write(stem + ".pom", "<project>" + named(name, version) + elements + "</project>");
  }

  private static String named(String name, String version) {
    return "<groupId>g</groupId><artifactId>%s</artifactId>".formatted(name)
        + (version.isEmpty() ? "" : "<version>" + version + "</version>");
  }

  private static String needs(String... dependencies) {
    return "<dependencies><dependency>%s</dependency></dependencies>"
        .formatted(String.join("</dependency><dependency>", dependencies));
  }

  private static String manages(String... dependencies) {
    return "<dependencyManagement>" + needs(dependencies) + "</dependencyManagement>";
  }

  private Caches caches() {
    return Caches.of(name -> Optional.ofNullable(scratch.env.get(name)), scratch.root);
  }

  private ClassPath tool(String version) {
    return ClassPath.of(List.of(Artifact.of("g:tool", version)), List.of(), caches());
  }

  private List<String> jars() {
    assertThat(tool("1").lacking()).isEmpty();
    return tool("1").jars().stream().map(jar -> jar.toFile().getName()).toList();
  }

  @ParameterizedTest
  @ValueSource(strings = {MAVEN, GRADLE})
  void takesWhatIsNeededAtRunTime(String layout) {
    publish(layout, "bom", "1", manages(named("imported", "3")));
    publish(
        layout,
        "parent",
        "1",
        "<properties><v>2</v></properties>"
            + manages(
                named("managed", "${v}"),
                named("tests", "1") + "<scope>test</scope>",
                named("bom", "1") + "<scope>import</scope>"));
    String exclusion =
        "<exclusions><exclusion>" + named("unwanted", "") + "</exclusion></exclusions>";
    publish(
        layout,
        "tool",
        "1",
        "<parent>%s</parent><name>S&oslash;ren's</name>".formatted(named("parent", "1"))
            + needs(
                named("managed", "") + exclusion,
                named("imported", ""),
                named("tests", ""),
                named("extra", "1") + "<optional>true</optional>"));
    publish(layout, "managed", "2", needs(named("unwanted", "1"), named("tool", "1")));
    publish(layout, "imported", "3", "");
    assertThat(jars()).containsExactly("tool-1.jar", "managed-2.jar", "imported-3.jar");
  }

  @Test
  void aConflictGoesToTheVersionThatTheBuildFetched() {
    publish(GRADLE, "tool", "1", needs(named("shared", "1.0"), named("a", "1"), named("b", "1.0")));
    publish(GRADLE, "a", "1", needs(named("shared", "3.0")));
    List.of("2.0", "3.0").forEach(version -> publish(GRADLE, "shared", version, ""));
    List.of("0.9", "1.10", "1.9").forEach(version -> publish(GRADLE, "b", version, ""));
    assertThat(jars()).containsExactly("tool-1.jar", "a-1.jar", "shared-3.0.jar", "b-1.9.jar");
  }

  @Test
  void namesWhatIsLackingUntilItArrives() {
    publish(GRADLE, "tool", "2.0", "");
    assertThat(tool("1.0").lacking()).containsExactly(Artifact.of("g:tool", "1.0"));
    publish(MAVEN, "tool", "1", needs(named("a", "1")));
    assertThat(tool("1").lacking()).containsExactly(Artifact.of("g:a", "1"));
    publish(MAVEN, "a", "1", "");
    assertThat(jars()).containsExactly("tool-1.jar", "a-1.jar");
  }

  @ParameterizedTest
  @ValueSource(strings = {"../1", "1/../1", "1..", "/1", "[1,2)", "1.+", "${v}", "LATEST", ""})
  void aVersionIsJustAVersion(String text) {
    publish(MAVEN, "tool", "1", "");
    assertThat(Artifact.isVersion(text)).isFalse();
    assertThat(tool(text).jars()).isEmpty();
  }

  @Test
  void followsTheUsersSettings() {
    Path moved = scratch.write("../home/moved/a", "").getParent().normalize();
    scratch.write(
        "../home/.m2/settings.xml",
        "<settings><!-- <localRepository>/</localRepository> -->"
            + "<localRepository>${user.home}/moved</localRepository></settings>");
    assertThat(caches().maven()).contains(moved);
    scratch.env.put("MAVEN_OPTS", "-Xmx1g -Dmaven.repo.local=" + scratch.bin);
    assertThat(caches().maven()).contains(scratch.bin);
  }

  @Test
  void aProjectCannotBringACacheOfItsOwn() {
    scratch.write("own/caches/modules-2/files-2.1/a", "");
    scratch.link(scratch.home.resolve("link"), scratch.path("own"));
    scratch.write(".mvn/maven.config", "-Dmaven.repo.local=own");
    scratch.env.put("GRADLE_USER_HOME", scratch.home.resolve("link").toString());
    assertThat(caches()).isEqualTo(new Caches(Optional.empty(), Optional.empty()));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          17              | true
          1.8             | false
          !17             | false
          [11,)           | true
          [21,)           | false
          (,17)           | false
          [1.8,21)        | true
          (,11),[17,18)   | true
          """)
  void aProfileFollowsTheJdk(String condition, boolean onJdk17) {
    assertThat(Profiles.admits(condition, 17)).isEqualTo(onJdk17);
  }
}
