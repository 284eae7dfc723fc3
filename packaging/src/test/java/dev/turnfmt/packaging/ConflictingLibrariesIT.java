package dev.turnfmt.packaging;

import static org.assertj.core.api.Assertions.assertThat;

import dev.turnfmt.testing.RealTools;
import dev.turnfmt.testing.Scratch;
import dev.turnfmt.testing.Scratch.Ran;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Hosts that have other versions of turnfmt's libraries, each in a JVM of its own. */
class ConflictingLibrariesIT {
  private static final Path MODULE = RealTools.CHECKOUT.resolve("packaging");
  private static final String MAIN = "com.example.host.Main";

  enum Way {
    CLASS_PATH,
    MODULE_PATH,
    FAT_JAR
  }

  enum Host {
    LANGCHAIN4J("langchain4j", "\"text\":\"hi\""),
    NETWORKNT_1("networknt-1", "$.minimum: boolean found, number expected"),
    OLD_PF4J("old-pf4j", "pf4j development, 1 change");

    final String folder;
    final String resultOfOwnLibraries;

    Host(String folder, String resultOfOwnLibraries) {
      this.folder = folder;
      this.resultOfOwnLibraries = resultOfOwnLibraries;
    }
  }

  @RegisterExtension final Scratch scratch = new Scratch();

  static Stream<Arguments> hostsAndWays() {
    return Stream.of(Host.values())
        .flatMap(host -> Stream.of(Way.values()).map(way -> Arguments.of(host, way)));
  }

  @BeforeEach
  void writeProject() {
    scratch.config(
        "'flushOn': 'tern', 'chians': {}, 'chains': {'.txt': ['keep-sorted', 'editorconfig'],"
            + " '.java': ['google-java-format'], '.sh': ['shellcheck']}");
    scratch.write(".editorconfig", "root = true\n[*]\ninsert_final_newline = true\n");
    scratch.write("a.txt", "# keep-sorted start\nb\na\n# keep-sorted end");
    scratch.write("A.java", "class   A{}");
    scratch.write("a.sh", "echo $1\n");
    // A stand-in will do: what counts is that the built-in plugin parses JSON.
    scratch.script(
        "shellcheck",
        """
        [ "$1" = --version ] && echo 'version: 0.10.0' && exit
        echo '{"comments": [{"file": "a.sh", "line": 1, "column": 6, "level": "error",
          "code": 2086, "message": "Quote it."}]}'
        exit 1\
        """);
    scratch.link(scratch.path("../plugins/keep-sorted.jar"), Built.EXAMPLE_PLUGIN);
  }

  @ParameterizedTest
  @MethodSource("hostsAndWays")
  void theEngineAndTheHostEachUseTheirOwn(Host host, Way way) throws IOException {
    List<String> command = new ArrayList<>(List.of("java", "-XX:TieredStopAtLevel=1"));
    command.addAll(settingsOfTheHostsLibraries());
    command.addAll(JavacExports.flags(way == Way.MODULE_PATH));
    command.addAll(launch(jarsOf(host), way));
    Ran ran = scratch.run("", command);

    assertThat(ran.exitCode()).as("%s", ran).isZero();
    assertThat(ran.stdout().lines())
        .contains("issue flushOn", "issue chians", "changed a.txt", "changed A.java")
        .contains("+class A {}", "finding Quote it.")
        .noneMatch(line -> line.startsWith("failure") || line.startsWith("notice"));
    assertThat(scratch.read("a.txt")).isEqualTo("# keep-sorted start\na\nb\n# keep-sorted end\n");
    assertThat(ran.stderr().lines())
        .singleElement()
        .asString()
        .contains("WARN host", host.resultOfOwnLibraries);
  }

  /** The engine's copies would complain or log on stderr if they heeded these. */
  private static List<String> settingsOfTheHostsLibraries() {
    return List.of(
        "-Dslf4j.provider=org.slf4j.simple.SimpleServiceProvider",
        "-Dslf4j.internal.verbosity=WARN",
        "-Dorg.slf4j.simpleLogger.defaultLogLevel=warn",
        "-Dorg.slf4j.simpleLogger.log.dev.turnfmt=trace",
        "-Dpf4j.mode=development");
  }

  /** Returns the host's jar, its libraries, and then turnfmt's jars, as Maven would order them. */
  private List<Path> jarsOf(Host host) {
    List<Path> jars = new ArrayList<>(Built.jarsIn(MODULE.resolve("target/hosts/" + host.folder)));
    jars.addAll(Built.engineJars());
    jars.addAll(Built.builtinJars());
    Path classes = scratch.path("../classes");
    Path jar = scratch.path("../host.jar");
    Path main = MODULE.resolve("src/test/resources/hosts/" + host.folder + "/Main.java");
    Path conversation = MODULE.resolve("src/test/java/com/example/host/Conversation.java");
    JdkTool.run(
        "javac", "-proc:none", "-cp", Built.asPath(jars), "-d", classes, main, conversation);
    JdkTool.run("jar", "--create", "--file", jar, "--main-class", MAIN, "-C", classes, ".");
    jars.add(0, jar);
    return jars;
  }

  private List<String> launch(List<Path> jars, Way way) throws IOException {
    return switch (way) {
      case CLASS_PATH -> List.of("-cp", Built.asPath(jars), MAIN);
      case MODULE_PATH ->
          List.of("-p", Built.asPath(jars), "--add-modules=ALL-MODULE-PATH", "-m", "host");
      case FAT_JAR -> List.of("-jar", FatJar.merge(jars, scratch.path("../fat.jar")).toString());
    };
  }
}
