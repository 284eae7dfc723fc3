package dev.turnfmt.cli.format;

import static dev.turnfmt.testing.Scratch.MESSY;
import static dev.turnfmt.testing.Scratch.TIDY;
import static org.assertj.core.api.Assertions.assertThat;

import dev.turnfmt.cli.InProcess;
import dev.turnfmt.testing.Scratch;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

class FormatCommandIT {
  private static final String TIDY_CHAIN =
      "'formatters': {'tidy': {'command': ['tidy']}}, 'chains': {'.ts': ['tidy']}";

  @RegisterExtension final Scratch scratch = new Scratch();
  private final InProcess cli = new InProcess(scratch);

  @BeforeEach
  void writeProject() {
    scratch.config(TIDY_CHAIN);
    scratch.write("a.ts", MESSY);
  }

  @Test
  void formatsTheWorkingDirectoryLessWhatGitIgnores() {
    scratch.write(".gitignore", "build/\n");
    scratch.write("build/out.ts", MESSY);
    var ran = cli.run(0, "format");
    assertThat(ran.stdout()).isEqualTo("formatted a.ts\n");
    assertThat(ran.stderr()).isEqualTo("1 file changed, 0 unchanged\n");
    assertThat(List.of(scratch.read("a.ts"), scratch.read("build/out.ts")))
        .containsExactly(TIDY, MESSY);
  }

  @Test
  void checkAndDiffWriteNothingAndTheDiffIsAPatch() {
    assertThat(cli.run(1, "format", "--check").stdout()).isEqualTo("would format a.ts\n");
    scratch.write("../patch", cli.run(0, "format", "--diff").stdout());
    assertThat(scratch.read("a.ts")).isEqualTo(MESSY);
    scratch.sh("git apply ../patch");
    cli.run(0, "format", "--check");
  }

  @Test
  void jsonIsAllThatIsPrintedEvenWithDiffs() {
    JsonNode report =
        JsonMapper.shared().readTree(cli.run(0, "format", "--json", "--diff").stdout());
    assertThat(report.at("/changed/0").asString()).isEqualTo("a.ts");
    assertThat(report.at("/diffs/a.ts").asString()).contains("+a = 1");
  }

  @Test
  void changedKeepsWithinTheNamedPaths() {
    scratch.write("src/old.ts", MESSY);
    scratch.commit();
    scratch.write("src/new.ts", MESSY);
    scratch.write("other.ts", MESSY);
    assertThat(cli.run(0, "format", "--changed", "src").stdout())
        .isEqualTo("formatted src/new.ts\n");
  }

  @Test
  void aMissingPathIsRefusedBeforeAnythingIsWritten() {
    assertThat(cli.run(2, "format", "a.ts", "nope.ts").stderr()).contains("nope.ts: no such file");
    assertThat(scratch.read("a.ts")).isEqualTo(MESSY);
  }

  @Test
  void aNamedFileThatIsSkippedIsExplained() {
    scratch.write("@notes.txt", MESSY);
    assertThat(cli.run(0, "format", "@notes.txt").stderr())
        .contains("skipped @notes.txt (no-chain)");
  }

  @Test
  void aFailureIsShownWithItsOutput() {
    scratch.script("tidy", "echo 'bad token' >&2; exit 3");
    assertThat(cli.run(1, "format").stderr())
        .isEqualTo(
            "tidy failed (exit 3) on a.ts\n  bad token\n0 files changed, 0 unchanged, 1 failed\n");
  }

  @Test
  void aFailureOfManyFilesNamesOnlyTheFirst() {
    scratch.script("tidy", "echo 'bad config' >&2; exit 3");
    IntStream.range(10, 40).forEach(at -> scratch.write("b" + at + ".ts", MESSY));
    assertThat(cli.run(1, "format").stderr()).contains("b28.ts and 11 more\n", "31 failed");
  }

  @Test
  void aConfigIssueFailsTheRunUnlessItIsHarmless() {
    scratch.config(TIDY_CHAIN + ", 'commandTimeoutMs': 'soon'");
    assertThat(cli.run(2, "format").stderr()).contains("turnfmt.json:1: commandTimeoutMs");
    assertThat(scratch.read("a.ts")).isEqualTo(TIDY);
    scratch.config(TIDY_CHAIN + ", 'formatMode': 'tool'");
    assertThat(cli.run(0, "format").stderr()).contains("formatMode");
  }

  @Test
  void withoutChainsItSaysWhatToWrite() {
    scratch.config("");
    assertThat(cli.run(2, "format").stderr()).contains("turnfmt.json", "\"chains\"");
  }

  @Test
  void colourNeedsATerminalAndNoObjection() {
    assertThat(cli.onTerminal().run(0, "format", "--diff").stdout())
        .contains("\033[32m+a = 1\033[0m");
    scratch.env.put("NO_COLOR", "1");
    assertThat(cli.run(0, "format", "--diff").stdout()).doesNotContain("\033");
  }

  @Test
  void controlCharactersOfANameAreEscapedExceptInJson() {
    String name = "c\033[2J\n\u009b\"d.ts";
    String shown = "c\\u001b[2J\\n\\u009b\"d.ts";
    scratch.write(name, MESSY);

    assertThat(cli.run(1, "format", "--check", name).stdout())
        .isEqualTo("would format " + shown + "\n");
    assertThat(cli.run(0, "explain", name).stdout()).contains(shown);
    assertThat(cli.run(2, "format", name + "x").stderr()).contains(shown + "x: no such");
    String json = cli.run(1, "format", "--check", "--json", name).stdout();
    assertThat(json).doesNotContain("\u009b");
    assertThat(JsonMapper.shared().readTree(json).at("/changed/0").asString()).isEqualTo(name);
  }

  @Test
  void aDiffIsExactInAPipeAndEscapedOnATerminal() {
    String name = "c\t\n\033\"é.ts";
    scratch.write(name, "\007   bell\r\n");

    scratch.write("../patch", cli.run(0, "format", "--diff").stdout());
    assertThat(cli.onTerminal().run(0, "format", "--diff").stdout())
        .contains("+\\u0007 bell")
        .doesNotContain("\007", "\r", "\\r");
    scratch.sh("git apply ../patch");
    assertThat(scratch.read(name)).isEqualTo("\007 bell\r\n");
  }

  @ParameterizedTest
  @ValueSource(strings = {".", "--changed", "a.ts d\uFFFD", "a.ts d\uFFFD/b.ts"})
  @EnabledOnOs(OS.LINUX) // macOS refuses such names.
  void aNameThatIsNotUtf8IsToldAndFailsACheck(String arguments) {
    scratch.sh("d=$(printf 'd\\351'); mkdir $d; touch $d/b.ts $d/c.bin");

    var ran = cli.run(0, ("format " + arguments).split(" "));

    assertThat(ran.stdout()).isEqualTo("formatted a.ts\n");
    assertThat(ran.stderr()).containsOnlyOnce("not UTF-8").contains(": d\uFFFD/b.ts. Rename");
    cli.run(1, ("format --check " + arguments).split(" "));
  }
}
