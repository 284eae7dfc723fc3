package dev.turnfmt.engine;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Who is shown which stream of a formatter that failed. */
class FailureOutputIT extends EngineCase {
  private static final String UNDEFINED = "print(undefined_name)\n";
  private static final String WARNING = "top-level linter settings are deprecated";

  private void ruffThatWarns(String entry, String... settings) {
    project.use("ruff").write("ruff.toml", "select = ['F']\n");
    config("'.py': ['fix']", "'fix': " + entry, settings);
  }

  @ParameterizedTest
  @CsvSource({"none, false, false", "stderr, true, false", "both, true, true"})
  void theModelGetsBothStreamsWhateverThePersonIsShown(
      String streams, boolean seesStderr, boolean seesStdout) {
    ruffThatWarns(
        "{'command': ['ruff', 'check', '--fix', '--no-cache']}",
        "'formatterOutput': {'onFailure': '" + streams + "'}");
    Report report = turn("a.py", UNDEFINED);

    assertThat(report.message().orElseThrow()).contains("F821", WARNING);
    String notices = String.join("\n", report.notices());
    assertThat(notices.contains(WARNING)).isEqualTo(seesStderr);
    assertThat(notices.contains("F821")).isEqualTo(seesStdout);
    String output = report.failures().get(0).output();
    assertThat(output).contains(WARNING);
    assertThat(output.contains("F821")).isEqualTo(seesStdout);
  }

  @Test
  void theContentThatAStdinFormatterPrintsIsNoMessage() {
    ruffThatWarns("{'command': ['ruff', 'check', '--fix', '--no-cache', '-'], 'stdin': true}");
    String content = "import os\n" + UNDEFINED + "\n".repeat(5) + "far_from_the_error = 1\n";
    assertThat(turn("a.py", content).message().orElseThrow())
        .contains("F821")
        .doesNotContain("far_from_the_error");
  }

  @Test
  void theFindingsThatAStdinFormatterPrintsAreAMessage() {
    ruffThatWarns("{'command': ['ruff', 'check', '--no-cache', '-'], 'stdin': true}");
    assertThat(turn("a.py", UNDEFINED).message().orElseThrow()).contains("F821", WARNING);
  }

  @ParameterizedTest
  @CsvSource({
    "tr -d \" \"; echo broken >&2, broken",
    "cat; echo broken, a   =   1|broken",
    "cat, ''"
  })
  void contentIsKnownInAnyLayoutAndKeptOnlyAroundTheSoleMessage(String script, String told) {
    project.script("echoing", script + "; exit 1");
    config("'.ts': ['e']", "'e': {'command': ['echoing'], 'stdin': true}");
    assertThat(turn("a.ts", MESSY).message().orElseThrow().lines().skip(2).map(String::strip))
        .containsExactlyElementsOf(told.replace('|', '\n').lines().toList());
  }

  @ParameterizedTest
  @ValueSource(strings = {"flood 1; say 2", "say 1; flood 2", "flood 1; flood 2"})
  void aFloodOnOneStreamLeavesRoomForTheOtherInAMessageAndInAHold(String output) {
    project.script(
        "loud",
        """
        say() { echo "SyntaxError: last of stream $1" >&$1; }
        flood() { seq -f 'a long line of chatter, with the number %g' 2000 >&$1; say $1; }
        grep -q broken "$1" || exit 0
        """
            + output
            + "; exit 1");
    config(
        "'.ts': ['loud']",
        "'loud': {'command': ['loud']}",
        "'finishClean': true, 'formatterOutput': {'maxBytes': 50000, 'maxLines': 1000}");
    Session session = open();

    assertThat(turn(session, "a.ts", "broken\n").message().orElseThrow())
        .contains("last of stream 1\n", "last of stream 2")
        .hasSizeBetween(5000, 8000);
    assertThat(session.settle().hold().orElseThrow())
        .contains("last of stream 1\n", "last of stream 2\n")
        .hasSizeLessThan(1300);
  }
}
