package dev.turnfmt.formatters.builtin.command;

import static org.assertj.core.api.Assertions.assertThat;

import dev.turnfmt.engine.Report;
import dev.turnfmt.formatters.builtin.Turns;
import dev.turnfmt.testing.RealTools;
import dev.turnfmt.testing.Scratch;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What is found is not always a tool that works. */
class InstallationsIT {
  @RegisterExtension final Turns turns = new Turns("black");
  private final Scratch project = turns.project;

  private void assertSkippedWith(String notice, String file, String text) {
    Report report = turns.play(Map.of(file, text));
    assertThat(report.message()).isEmpty();
    assertThat(report.notices()).singleElement().asString().contains(notice);
    assertThat(report.skipped()).map(Report.Skipped::reason).containsExactly("unavailable");
    assertThat(project.read(file)).isEqualTo(text);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 126, 127})
  void aFallbackMovesPastAShimThatStartsNothing(int exitCode) {
    project.use("ruff").script("black", "echo 'no version is set' >&2; exit " + exitCode);
    project.config("'chains': {'.py': [{'fallback': ['black', 'ruff']}]}");

    Report report = turns.play(Map.of("a.py", "a=1\n"));

    assertThat(project.read("a.py")).isEqualTo("a = 1\n");
    assertThat(report.failures()).isEmpty();
    assertThat(report.notices()).singleElement().asString().contains("no version is set");
  }

  @ParameterizedTest
  @CsvSource({
    "126, No version is set for command mine",
    "1, mise ERROR No version is set for shim: mine",
    "1, error: toolchain '1.70' is not installed"
  })
  void aFallbackMovesPastAShimBehindAUsersCommand(int exitCode, String complaint) {
    project.use("ruff").script("mine", "echo \"" + complaint + "\" >&2; exit " + exitCode);
    project.config(
        "'chains': {'.py': [{'fallback': ['mine', 'ruff']}]}, 'formatters': {'mine': {'command':"
            + " ['mine']}}");
    Report report = turns.play(Map.of("a.py", "a=1\n"));
    assertThat(project.read("a.py")).isEqualTo("a = 1\n");
    assertThat(report.failures()).isEmpty();
    assertThat(report.notices()).singleElement().asString().contains(complaint);
  }

  @Test
  void aShimThatLosesItsToolIsNoFailure() {
    project.script(
        "black", "[ -e gone ] && exit 1; exec " + RealTools.program("black") + " \"$@\"");
    assertThat(turns.format("a.py", "a=1\n")).isEqualTo("a = 1\n");
    project.write("gone", "");
    assertSkippedWith("cannot start the tool", "a.py", "a=2\n");
  }

  @Test
  void aVersionThatIsTooOldIsNamed() {
    project.script("black", "echo 'black, 19.10b0'");
    assertSkippedWith("is version 19.10, and the oldest supported one is 22.3", "a.py", "a=1\n");
  }

  @Test
  void aProxyIsToldNotToDownload() {
    project.config("'chains': {'.rs': ['rustfmt']}");
    project.script("rustfmt", "echo \"auto-install is $RUSTUP_AUTO_INSTALL\" >&2; exit 1");
    assertSkippedWith("auto-install is 0", "a.rs", "fn  a(){}\n");
  }

  @Test
  void blackSaysWhatItLacksForNotebooks() {
    project.use("black");
    assertSkippedWith("black[jupyter]", "a.ipynb", "{\"cells\": []}");
  }

  @Test
  void anActiveEnvironmentServesAProjectWithoutItsOwn() {
    project.link(project.home.resolve("env/bin/black"), RealTools.program("black"));
    project.env.put("VIRTUAL_ENV", project.home.resolve("env").toString());
    project.script("black", "exit 1");
    assertThat(turns.format("a.py", "a=1\n")).isEqualTo("a = 1\n");
  }

  @Test
  void argumentsReachTheTool() {
    project.use("black");
    project.config("'chains': {'.py': ['black']}, 'formatters': {'black': {'args': ['-l', '12']}}");
    assertThat(turns.format("a.py", "a=[1111,2222]\n"))
        .isEqualTo("a = [\n    1111,\n    2222,\n]\n");
  }

  @Test
  void aToolWhoseArgumentsAreRefusedDoesNotRunWithoutThem() {
    project.use("black");
    project.config("'chains': {'.py': ['black']}, 'formatters': {'black': {'args': ['-S', '.']}}");
    Report report = turns.play(Map.of("a.py", "a='b'\n"));
    assertThat(report.notices())
        .anyMatch(notice -> notice.contains("its entry in the config is at fault"));
    assertThat(report.skipped()).map(Report.Skipped::reason).containsExactly("unavailable");
  }
}
