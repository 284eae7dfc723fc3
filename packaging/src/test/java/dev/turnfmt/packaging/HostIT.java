package dev.turnfmt.packaging;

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

/** Compiles the manual's host as a module, and runs it with each way to give it a plugin. */
class HostIT {
  static final Path SOURCE =
      RealTools.CHECKOUT.resolve("packaging/src/test/java/com/example/host/Host.java");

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
    command.addAll(JavacExports.flags(way == Way.MODULE_PATH));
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
    String engine = Built.asPath(Built.engineJars());
    Path classes = scratch.path("../classes");
    Path descriptor =
        scratch.write("../module-info.java", "module host { requires dev.turnfmt.engine; }");
    JdkTool.run("javac", "-proc:none", "-p", engine, "-d", classes, descriptor, SOURCE);

    String host = classes + ":" + engine;
    String plugins = ":" + Built.EXAMPLE_PLUGIN + ":" + Built.asPath(Built.builtinJars());
    String main = "host/com.example.host.Host";
    return switch (way) {
      case CLASS_PATH -> List.of("-cp", host + plugins, "com.example.host.Host");
      case MODULE_PATH ->
          List.of("-p", host + plugins, "--add-modules=ALL-MODULE-PATH", "-m", main);
      case PLUGIN_FOLDER -> {
        scratch.link(scratch.path("../plugins/keep-sorted.jar"), Built.EXAMPLE_PLUGIN);
        scratch.link(scratch.path("../plugins/builtin.jar"), Built.BUILTIN);
        scratch.link(scratch.path("../plugins/builtin"), Built.BUILTIN_LIBRARIES);
        yield List.of("-p", host, "--add-modules=ALL-DEFAULT", "-m", main);
      }
    };
  }
}
