package dev.turnfmt.cli.install;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.turnfmt.cli.Main;
import dev.turnfmt.cli.runtime.Installation;
import dev.turnfmt.cli.runtime.Invocation;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class InstallTest {
  @TempDir Path top;
  private final Map<String, String> env = new HashMap<>();
  private final ByteArrayOutputStream output = new ByteArrayOutputStream();
  private String installation = "turnfmt";

  @Test
  void installingAndUninstallingAreSafeToRepeat() {
    Path loader = top.resolve("home/.pi/agent/extensions/turnfmt.ts");

    assertThat(run(0, "install", "pi")).startsWith("Installed in " + loader);
    assertThat(run(0, "install", "pi")).startsWith("Already installed");
    assertThat(loader).isRegularFile();
    assertThat(run(0, "uninstall", "pi")).startsWith("Uninstalled");
    assertThat(run(0, "uninstall", "pi")).startsWith("Not installed");
    assertThat(loader).doesNotExist();
  }

  @Test
  void installingAgainFollowsAMovedInstallationAndQuotesItsPath() {
    run(0, "install", "pi", "--project");
    installation = "a \"b\" \\c";
    run(0, "install", "pi", "--project");

    assertThat(top.resolve("project/.pi/extensions/turnfmt.ts"))
        .content()
        .contains("/a \\\"b\\\" \\\\c/bin/turnfmt\";");
    assertThat(top.resolve("home")).doesNotExist();
  }

  @ParameterizedTest
  @CsvSource({"~/agent, home/agent", "agent, project/agent"})
  void honoursPisOwnDirectoryVariable(String value, String directory) {
    env.put("PI_CODING_AGENT_DIR", value);
    run(0, "install", "pi");

    assertThat(top.resolve(directory).resolve("extensions/turnfmt.ts")).isRegularFile();
  }

  @ParameterizedTest
  @ValueSource(strings = {"install", "uninstall"})
  void leavesSomebodyElsesFileAlone(String command) throws IOException {
    Path file =
        Files.createDirectories(top.resolve("project/.pi/extensions")).resolve("turnfmt.ts");
    Files.writeString(file, "// mine");

    assertThat(run(2, command, "pi", "--project")).contains("not written by turnfmt");
    assertThat(file).hasContent("// mine");
  }

  @Test
  void namesTheHostsThatItKnows() {
    assertThat(run(2, "install", "emacs")).contains("unknown host 'emacs'", "pi");
  }

  private String run(int exitCode, String... args) {
    env.put("HOME", top.resolve("home").toString());
    output.reset();
    PrintStream stream = new PrintStream(output, true, UTF_8);
    Invocation invocation =
        new Invocation(
            top.resolve("project"),
            env,
            InputStream.nullInputStream(),
            stream,
            stream,
            Invocation.Terminals.NONE,
            new Installation(top.resolve(installation)));
    assertThat(Main.run(invocation, args)).as(() -> output.toString(UTF_8)).isEqualTo(exitCode);
    return output.toString(UTF_8);
  }
}
