package dev.turnfmt.formatters.builtin.command;

import static org.assertj.core.api.Assertions.assertThat;

import dev.turnfmt.engine.Report;
import dev.turnfmt.formatters.builtin.Turns;
import dev.turnfmt.testing.RealTools;
import dev.turnfmt.testing.Scratch;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LargeFlushIT {
  @RegisterExtension final Turns turns = new Turns("ruff");
  private final Scratch project = turns.project;
  private final Map<String, String> files = new HashMap<>();

  @BeforeEach
  void oneUntidyFileAmongMany() {
    IntStream.range(0, 100).forEach(at -> files.put("src/" + at + ".py", "a = 1\n"));
    files.put("src/untidy.py", "a=1\n");
    wrapRuff("");
  }

  /** The wrapper counts the real program's runs, and can act after its check. */
  private void wrapRuff(String afterCheck) {
    project.script(
        "ruff",
        RealTools.program("ruff")
            + " \"$@\"; code=$?\n[ \"$2\" = --diff ] && { :\n"
            + afterCheck
            + "\n}\nexit $code");
  }

  private List<String> runsOnStdin() {
    return project.calls("ruff").stream()
        .filter(call -> call.contains("--stdin-filename"))
        .map(call -> call.get(call.size() - 2))
        .toList();
  }

  @Test
  void onlyFilesThatNeedItGetAProcess() {
    files.put("src/broken.py", "def (\n");
    Report report = turns.play(files);
    assertThat(report.changed()).containsExactly("src/untidy.py");
    assertThat(report.failures()).flatMap(Report.Failure::files).containsExactly("src/broken.py");
    assertThat(runsOnStdin()).containsExactlyInAnyOrder("src/untidy.py", "src/broken.py");
  }

  @Test
  void aDiffSparesEvenThoseTheirProcess() {
    turns.play(files);
    assertThat(project.read("src/untidy.py")).isEqualTo("a = 1\n");
    assertThat(runsOnStdin()).isEmpty();
  }

  @Test
  void anEditDuringTheSurveyWins() {
    wrapRuff("echo 'b=2' >src/untidy.py");
    Report report = turns.play(files);
    assertThat(project.read("src/untidy.py")).isEqualTo("b=2\n");
    assertThat(report.skipped()).map(Report.Skipped::reason).containsExactly("edited-meanwhile");
  }

  @Test
  void whatAnEarlierStepMadeIsNotJudgedByTheFile() {
    project.config(
        "'chains': {'.py': ['spoil', 'ruff']}, 'formatters': {'spoil': {'command': ['sed', 's/a ="
            + " 1/a  =  2/'], 'stdin': true, 'files': ['7.py']}}");
    turns.play(files);
    assertThat(project.read("src/7.py")).isEqualTo("a = 2\n");
  }

  @ParameterizedTest
  @ValueSource(strings = {"ruff", "ruff-check"})
  void aBrokenConfigIsNotTriedForEachFile(String tool) {
    project.config("'chains': {'.py': ['" + tool + "']}");
    project.write("ruff.toml", "line-length = 'long'\n");
    Report report = turns.play(files);
    assertThat(report.unchanged()).isEmpty();
    assertThat(report.notices()).isNotEmpty();
    assertThat(runsOnStdin()).hasSize(1);
  }

  @Test
  void aLinterRunsOnceForAll() {
    project.config("'chains': {'.py': ['ruff-check']}");
    files.put("src/untidy.py", "nope()\n");
    assertThat(turns.play(files).diagnostics())
        .map(Report.Finding::path)
        .containsExactly("src/untidy.py");
    assertThat(runsOnStdin()).isEmpty();
  }
}
