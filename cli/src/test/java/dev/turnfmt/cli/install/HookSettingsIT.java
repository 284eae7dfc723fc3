package dev.turnfmt.cli.install;

import static org.assertj.core.api.Assertions.assertThat;

import dev.turnfmt.cli.InProcess;
import dev.turnfmt.cli.settings.JsonText;
import dev.turnfmt.testing.Scratch;
import dev.turnfmt.testing.Scratch.Ran;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class HookSettingsIT {
  private static final String SETTINGS = "../home/.claude/settings.json";

  @RegisterExtension final Scratch scratch = new Scratch();

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "// nothing yet",
        "{}",
        "{ }\n",
        "{\n}\n",
        "{ /* none */ }",
        "{'a':1}",
        "{ 'a': 'é😀\\n', 'u': 'http://x' }",
        "{\n  'u': 'http://x'\n}",
        "{'a': 1,\n 'u': 'http://x'}",
        "{'hooks':{}}",
        "{'hooks': 1, 'hooks': {'Stop': [], 'Other': []}}",
        "\uFEFF{\r\n\t'a': true // why, \r\n}\r\n",
        "// top\n"
            + "{\n"
            + "    'hooks': {\n"
            + "        // later\n"
            + "    }, /* , */\n"
            + "    'z': -1.50e3  \n\n"
            + "}\n"
            + "// end",
        "{\n"
            + "  'hooks': {\n"
            + "    'Stop': [\n"
            + "      {'hooks': [{'command': 'say'}]} // mine\n"
            + "    ]\n"
            + "  }\n"
            + "}\n"
      })
  void uninstallingRestoresEveryByte(String settings) {
    String original = settings.replace('\'', '"');
    scratch.write(SETTINGS, original);

    run(0, "install", "claude");
    String installed = scratch.read(SETTINGS);
    assertThat(Handler.oursIn(new JsonText(installed))).hasSize(7);
    assertThat(run(0, "install", "claude").stdout()).startsWith("Already installed");
    scratch.write(SETTINGS, installed.replace("/bin/turnfmt", "/old/bin/turnfmt"));
    run(0, "install", "claude");
    assertThat(scratch.read(SETTINGS)).isEqualTo(installed);
    run(0, "uninstall", "claude");

    assertThat(scratch.read(SETTINGS)).isEqualTo(original);
  }

  @Test
  void newLinesFollowTheFilesIndentationAndLineEnding() {
    scratch.write(SETTINGS, "{\r\n\t\"a\": 1 // one\r\n}\r\n");
    run(0, "install", "claude");

    assertThat(scratch.read(SETTINGS))
        .startsWith(
            "{\r\n"
                + "\t\"a\": 1, // one\r\n"
                + "\t\"hooks\": {\r\n"
                + "\t\t\"UserPromptSubmit\": [\r\n"
                + "\t\t\t{\r\n")
        .doesNotContainPattern("[^\r]\n");
  }

  @ParameterizedTest
  @CsvSource({
    "claude, CLAUDE_CONFIG_DIR, settings.json, .claude/settings.json",
    "codex, CODEX_HOME, hooks.json, .codex/hooks.json",
    "gemini, GEMINI_CLI_HOME, .gemini/settings.json, .gemini/settings.json"
  })
  void createsAndRemovesTheFileThatTheHostReads(
      String host, String variable, String user, String project) {
    scratch.env.put(variable, scratch.path("elsewhere").toString());
    run(0, "install", host);
    run(0, "install", host, "--project");
    List<Path> files = List.of(scratch.path("elsewhere/" + user), scratch.path(project));
    assertThat(files).allSatisfy(file -> assertThat(file).content().contains("hook " + host));

    run(0, "uninstall", host);
    run(0, "uninstall", host, "--project");
    assertThat(files).allSatisfy(file -> assertThat(file).doesNotExist());
  }

  @Test
  void aHookAddedToOurGroupStays() {
    run(0, "install", "claude");
    scratch.write(
        SETTINGS,
        scratch
            .read(SETTINGS)
            .replace("\"timeout\": 60", "\"timeout\": 60}, {\"command\": \"turnfmt format\""));
    run(0, "uninstall", "claude");

    assertThat(new JsonText(scratch.read(SETTINGS)).tree())
        .hasToString(
            "{\"hooks\":{\"SessionEnd\":[{\"hooks\":[{\"command\":\"turnfmt format\"}]}]}}");
  }

  @Test
  void aSymlinkAndAModeSurvive() throws IOException {
    Path real = scratch.write("dotfiles/claude.json", "{}");
    Files.setPosixFilePermissions(real, PosixFilePermissions.fromString("rw-r-----"));
    scratch.link(scratch.path(SETTINGS), real);
    run(0, "install", "claude");

    assertThat(scratch.path(SETTINGS)).isSymbolicLink();
    assertThat(real).content().contains("hook claude");
    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(real)))
        .isEqualTo("rw-r-----");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{\n'a' 1}",
        "\n[]",
        "{}\n{}",
        "{\n'hooks': []}",
        "{\n'hooks': null}",
        "{'hooks':\n{'Stop': {}}}"
      })
  void refusesWhatItCannotEditAndNamesTheLine(String settings) {
    String original = settings.replace('\'', '"');
    scratch.write(SETTINGS, original);

    for (String command : List.of("install", "uninstall")) {
      assertThat(run(2, command, "claude").stderr()).contains("settings.json:2: ", "left alone");
    }
    assertThat(scratch.read(SETTINGS)).isEqualTo(original);
  }

  @Test
  void theCommandQuotesItsPathAndIsSilentWithoutTheLauncher() throws IOException {
    HookCommand command =
        new HookCommand(Optional.of(scratch.path("it's $HOME `x` $'' \"a\"/bin/turnfmt")), "codex");
    List<String> shell = List.of("sh", "-c", command.line());
    assertThat(HookCommand.parse(command.line())).contains(command);
    assertThat(scratch.run("", shell)).isEqualTo(new Ran(0, "", ""));

    scratch.link(
        command.launcher().orElseThrow(), scratch.script("launcher", "echo \"$@\"; exit 2"));
    assertThat(scratch.run("", shell)).isEqualTo(new Ran(0, "hook codex\n", ""));
  }

  private Ran run(int exitCode, String... args) {
    return new InProcess(scratch).run(exitCode, args);
  }
}
