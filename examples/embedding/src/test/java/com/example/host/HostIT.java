package com.example.host;

import static org.assertj.core.api.Assertions.assertThat;

import dev.turnfmt.testing.RealTools;
import dev.turnfmt.testing.Scratch;
import dev.turnfmt.testing.Scratch.Ran;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Runs the packaged host in a JVM of its own, with each way to give it a plugin. */
class HostIT {
  private static final Path TARGET = RealTools.CHECKOUT.resolve("examples/embedding/target");
  private static final Path EXAMPLE =
      RealTools.CHECKOUT.resolve("examples/plugin/target/keep-sorted.jar");
  private static final Path BUILTIN =
      RealTools.CHECKOUT.resolve(
          "formatters-builtin/target/turnfmt-formatters-builtin-"
              + System.getProperty("turnfmt.version")
              + ".jar");
  private static final Path BUILTIN_LIBRARIES = BUILTIN.resolveSibling("plugin-libs");

  enum Way {
    CLASS_PATH,
    MODULE_PATH,
    PLUGIN_FOLDER
  }

  @RegisterExtension final Scratch scratch = new Scratch();

  @ParameterizedTest
  @EnumSource
  void theExampleAndTheBuiltinPluginWork(Way way) {
    scratch.config(
        "'changeDetector': 'trimmed-lines', 'chains': {'.txt': [{'untilStable': ['keep-sorted']},"
            + " 'editorconfig'], '.java': ['google-java-format']}");
    scratch.write(".editorconfig", "root = true\n[*]\ninsert_final_newline = true\n");
    scratch.write("a.txt", "# keep-sorted start\nb\na\n# keep-sorted end");
    scratch.write("A.java", "class   A{}");

    List<String> command = new ArrayList<>(List.of("java", "-XX:TieredStopAtLevel=1"));
    for (String name : List.of("api", "code", "file", "parser", "tree", "util")) {
      command.add(
          "--add-exports=jdk.compiler/com.sun.tools.javac."
              + name
              + "="
              + (way == Way.MODULE_PATH ? "com.google.googlejavaformat" : "ALL-UNNAMED"));
    }
    command.addAll(launch(way));
    command.addAll(List.of("../plugins", ".", "a.txt", "A.java"));
    Ran ran = scratch.run("", command);

    assertThat(ran.stderr()).as("%s", ran).isEmpty();
    assertThat(ran.exitCode()).as("%s", ran).isZero();
    assertThat(ran.stdout()).contains("a.txt", "A.java");
    assertThat(scratch.read("a.txt")).isEqualTo("# keep-sorted start\na\nb\n# keep-sorted end\n");
    assertThat(scratch.read("A.java")).as("%s", ran).isEqualTo("class A {}\n");
  }

  private List<String> launch(Way way) {
    String host = TARGET.resolve("host.jar") + ":" + TARGET.resolve("lib");
    String plugins = ":" + EXAMPLE + ":" + BUILTIN + ":" + BUILTIN_LIBRARIES;
    String main = "com.example.host/com.example.host.Host";
    return switch (way) {
      case CLASS_PATH -> List.of("-cp", host + "/*" + plugins + "/*", "com.example.host.Host");
      case MODULE_PATH ->
          List.of("-p", host + plugins, "--add-modules=ALL-MODULE-PATH", "-m", main);
      case PLUGIN_FOLDER -> {
        scratch.link(scratch.path("../plugins/keep-sorted.jar"), EXAMPLE);
        scratch.link(scratch.path("../plugins/builtin.jar"), BUILTIN);
        scratch.link(scratch.path("../plugins/builtin"), BUILTIN_LIBRARIES);
        yield List.of("-p", host, "--add-modules=ALL-DEFAULT", "-m", main);
      }
    };
  }
}
