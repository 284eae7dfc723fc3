package dev.turnfmt.cli;

import static dev.turnfmt.testing.Scratch.MESSY;
import static dev.turnfmt.testing.Scratch.TIDY;
import static dev.turnfmt.testing.ScriptedModel.calls;
import static dev.turnfmt.testing.ScriptedModel.says;
import static org.assertj.core.api.Assertions.assertThat;

import dev.turnfmt.testing.Host;
import dev.turnfmt.testing.RealTools;
import dev.turnfmt.testing.Scratch;
import dev.turnfmt.testing.ScriptedModel;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/** What {@code scripts/bundle} builds, for somebody who has no Java. */
class BundleIT {
  private static final String TOLD = "[autoformat] Formatted 1 file(s): ";
  private static List<String> built = List.of();

  @RegisterExtension final Scratch scratch = new Scratch();

  @BeforeAll
  static void build(@TempDir Path folder) {
    RealTools.require(
        Files.isExecutable(Path.of(System.getProperty("java.home"), "bin", "jlink")),
        "this JDK has no jlink",
        "the tests on one that has");
    try (Scratch builder = new Scratch()) {
      String script = RealTools.CHECKOUT.resolve("scripts/bundle").toString();
      List<String> command = List.of(script, "--no-build", folder.resolve("a b").toString());
      built = Turnfmt.expect(0, builder.run("", command)).stdout().lines().toList();
    }
  }

  @BeforeEach
  void hideJava() throws IOException {
    Files.delete(scratch.bin.resolve("java"));
    Path system = Files.createDirectory(scratch.top.resolve("system"));
    for (String folder : List.of("/usr/bin", "/bin")) {
      try (Stream<Path> programs = Files.list(Path.of(folder))) {
        for (Path program : programs.filter(path -> !path.endsWith("java")).toList()) {
          Path link = system.resolve(program.getFileName());
          if (!Files.exists(link, LinkOption.NOFOLLOW_LINKS)) {
            Files.createSymbolicLink(link, program);
          }
        }
      }
    }
    scratch.env.put("PATH", scratch.bin + ":" + system);
    // They would be made in the background, and outlast the test.
    scratch.env.put("TURNFMT_NO_ARCHIVE", "1");
    scratch.sh("! command -v java");
    scratch.config("'formatters': {'tidy': {'command': ['tidy']}}, 'chains': {'.ts': ['tidy']}");
  }

  @AfterEach
  void stopDaemon() {
    scratch.run("", List.of("turnfmt", "daemon", "stop"));
  }

  @Test
  void theArchiveRunsTheDemoAndAHook() throws IOException {
    Path unpacked = Files.createDirectory(scratch.top.resolve("my tools"));
    succeed("tar", "-xzf", built.get(0), "-C", unpacked.toString(), "--strip-components=1");
    scratch.link(scratch.bin.resolve("turnfmt"), unpacked.resolve("bin/turnfmt"));

    assertWorks(unpacked);
  }

  @Test
  void itBuildsWithoutBinutils() throws IOException {
    Files.deleteIfExists(scratch.top.resolve("system/objcopy"));
    scratch.env.put("JAVA_HOME", System.getProperty("java.home"));
    String script = RealTools.CHECKOUT.resolve("scripts/bundle").toString();

    succeed(script, "--no-build", "bundle");

    assertThat(scratch.path("bundle")).isDirectoryContaining("glob:**-npm.tgz");
  }

  @Test
  void theNpmPackageRunsTheDemoAHookAndPi() throws IOException {
    scratch.use("node", "npm");
    String prefix = scratch.top.toString();
    succeed(
        "npm", "install", "-g", "--offline", "--ignore-scripts", "--prefix", prefix, built.get(1));

    assertWorks(scratch.top.resolve("lib/node_modules/turnfmt"));
    // Node itself refuses TypeScript under node_modules, where the adapters now are.
    try (ScriptedModel model =
        new ScriptedModel(scratch, calls(Host.PI.write(scratch, "b.ts", MESSY)), says("Done."))) {
      scratch.sh("turnfmt install pi");
      model.run(Host.PI);
      assertThat(model.timesSent(TOLD + "b.ts")).containsExactly(0, 1);
    }
  }

  private void assertWorks(Path installation) {
    assertThat(scratch.sh("turnfmt demo")).contains("+record Cart(List<Item> items) {");

    scratch.sh("turnfmt trust");
    scratch.write("a.ts", MESSY);
    String payload =
        """
        {"session_id": "s", "hook_event_name": "PostToolBatch",
         "tool_calls": [{"tool_name": "Write", "tool_input": {"file_path": "a.ts"}}]}
        """;
    assertThat(scratch.run(payload, List.of("turnfmt", "hook", "claude")).stdout())
        .contains(TOLD + "a.ts");
    assertThat(scratch.read("a.ts")).isEqualTo(TIDY);

    assertThat(installation.resolve("runtime/lib/jspawnhelper")).isExecutable();
    assertThat(installation.resolve("runtime/legal/jdk.compiler")).isNotEmptyDirectory();
    // This fails without the base archive that the launcher's class archives build on.
    succeed(installation.resolve("runtime/bin/java").toString(), "-Xshare:on", "-version");
  }

  private void succeed(String... command) {
    Turnfmt.expect(0, scratch.run("", List.of(command)));
  }
}
