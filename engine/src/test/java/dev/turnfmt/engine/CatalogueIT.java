package dev.turnfmt.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.turnfmt.api.Catalogue;
import dev.turnfmt.api.CommandTool;
import dev.turnfmt.api.Diagnostic;
import dev.turnfmt.api.Evidence;
import dev.turnfmt.api.Tool;
import dev.turnfmt.engine.declared.PluginCommand;
import java.time.Duration;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** An outsider declares real programs, with nothing but the API. */
class CatalogueIT extends EngineCase {
  private static final String MESSY_SCRIPT = "if a;   then b;fi\n";
  private static final String TIDY_SCRIPT = "if a; then b; fi\n";

  private void declare(String program, Function<CommandTool, Tool> description, String entry) {
    Catalogue catalogue =
        commands -> List.of(description.apply(commands.of("own", program, "install it", "tools")));
    builder.addAll(catalogue);
    config("'*': ['own']", entry.isEmpty() ? "" : "'own': {" + entry + "}");
  }

  @ParameterizedTest
  @ValueSource(strings = {"stdin", "check", "batch"})
  void aFormatterTakesItsOwnFilesInEachWay(String way) {
    project.use("shfmt");
    declare(
        "shfmt",
        tool ->
            (switch (way) {
                  case "stdin" -> tool.stdin("--filename", "{path}");
                  case "check" -> tool.check();
                  default -> tool.batch("-w");
                })
                .files(".SH")
                .formatter(),
        "");

    Report report = turn("a b.sh", MESSY_SCRIPT, "bad.sh", "if\n", "a.txt", MESSY_SCRIPT);

    assertThat(project.read("a b.sh")).isEqualTo(TIDY_SCRIPT);
    assertThat(report.failures()).flatMap(Report.Failure::files).containsExactly("bad.sh");
    assertThat(skipped(report)).containsEntry("a.txt", "ignored");
  }

  @Test
  void theUsersArgumentsCountUnlessTheyAreRefused() {
    project.use("shfmt");
    declare("shfmt", tool -> tool.stdin().refusing("-w").formatter(), "'args': ['-i', '3']");

    turn("a.sh", "if a; then\nb\nfi\n");
    config("'*': ['own']", "'own': {'args': ['-w']}");

    assertThat(project.read("a.sh")).isEqualTo("if a; then\n   b\nfi\n");
    assertThat(open().issues()).singleElement().asString().contains("-w");
  }

  @Test
  void theDescriptionThatFitsTheVersionIsUsed() {
    project.use("ruff");
    declare(
        "ruff",
        tool ->
            tool.stdin("--not-yet").before("99.0", older -> older.stdin("format", "-")).formatter(),
        "");

    turn("a.py", MESSY);

    assertThat(project.read("a.py")).isEqualTo(TIDY);
  }

  @Test
  void aVersionThatIsTooOldIsANotice() {
    project.use("ruff");
    declare("ruff", tool -> tool.stdin("format", "-").since("99.0").formatter(), "");

    assertThat(turn("a.py", MESSY).notices())
        .singleElement()
        .asString()
        .contains("the oldest supported one is 99.0");
  }

  @Test
  void aMissingProgramIsANoticeWithTheHint() {
    declare("absent", tool -> tool.stdin().formatter(), "");

    assertThat(turn("a.sh", MESSY_SCRIPT).notices())
        .containsExactly(
            "own cannot run: absent was not found in tools or on the PATH; install it");
  }

  @Test
  void itIsFoundInTheProjectAndWorksFromItsMarker() {
    project.link(project.path("tools/where"), project.script("hidden", "echo $WORD ${PWD##*/}"));
    project.write("app/marker", "");
    declare(
        "where",
        tool -> tool.stdin().variable("WORD", "in").workingFrom("marker").removesCode().formatter(),
        "");
    Session session = open();

    assertThat(turn(session, "app/src/a.txt", "?\n").changed()).isEmpty();
    session.settle();

    assertThat(project.read("app/src/a.txt")).isEqualTo("in app\n");
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void aLintersLinesAreRead(boolean onStdin) {
    project.use("shellcheck");
    declare(
        "shellcheck",
        tool -> (onStdin ? tool.stdin("-f", "gcc", "-") : tool.batch("-f", "gcc")).linter(),
        "");

    assertThat(turn("a $1.sh", "#!/bin/sh\ncd a\n").diagnostics())
        .singleElement()
        .asString()
        .startsWith("a $1.sh:2:1 warning Use 'cd");
  }

  @Test
  void aLinterCanPrintSarif() {
    project.use("ruff");
    declare(
        "ruff",
        tool -> tool.batch("check", "--no-cache", "--output-format=sarif").sarifLinter(),
        "");

    assertThat(turn("a.py", "print(x)\n").diagnostics())
        .map(Report.Finding::rule)
        .containsExactly("F821");
  }

  @Test
  void aLinterCanHaveAnotherExitCodeForFindings() {
    project.script("picky", "echo \"$1:1: bad\"; exit 4");
    declare("picky", tool -> tool.check().findingsExit(4).linter(), "");

    assertThat(turn("a.txt", "a\n").diagnostics())
        .map(Report.Finding::message)
        .containsExactly("bad");
  }

  @ParameterizedTest
  @CsvSource({"skips it, ignored", "no licence, unavailable"})
  void aRemarkCanSayThatItDidNotFormat(String remark, String reason) {
    project.script("talker", "echo other; echo '" + remark + "' >&2");
    declare(
        "talker",
        tool -> tool.stdin().ignoredIf("skips").unavailableIf("licence", "get one").formatter(),
        "");

    assertThat(skipped(turn("a.txt", "a\n"))).containsEntry("a.txt", reason);
    assertThat(project.read("a.txt")).isEqualTo("a\n");
  }

  @Test
  void itsVersionCanNeedAnotherArgument() {
    project.use("ruff");
    declare(
        "ruff",
        tool -> tool.stdin().versionArgument("no-such-command").since("0.1").formatter(),
        "");

    assertThat(skipped(turn("a.py", MESSY))).containsEntry("a.py", "unavailable");
  }

  @Test
  void aFailureOfOneWithoutAVersionIsNotTakenForItsAbsence() {
    project.script("grumpy", "echo 'no good' >&2; exit 2");
    declare("grumpy", tool -> tool.stdin().withoutVersion().formatter(), "");

    assertThat(turn("a.txt", "a\n").failures())
        .map(Report.Failure::output)
        .containsExactly("no good");
  }

  @Test
  void itHasTheDeadlineAndTheSignsThatItWasGiven() {
    List<Evidence> signs = List.of(Evidence.of(Evidence.Role.LAYOUT, "own.toml", List.of(".a")));
    Tool tool =
        PluginCommand.FACTORY
            .of("own", "own", "install it")
            .stdin()
            .deadline(Duration.ofMinutes(3))
            .signs(folder -> signs)
            .formatter();

    assertThat(tool.deadline()).contains(Duration.ofMinutes(3));
    assertThat(tool.evidence(null)).isEqualTo(signs);
  }

  @Test
  void aLinterCanHaveAParserOfItsOwn() {
    project.use("shfmt");
    CommandTool.Parser anyDiff =
        (result, files, directory) ->
            files.stream()
                .filter(file -> !result.stdout().isEmpty())
                .map(file -> Diagnostic.of(file, 1, 1, Diagnostic.Severity.ERROR, "untidy"))
                .toList();
    declare("shfmt", tool -> tool.check("-d").linter(anyDiff), "");

    assertThat(turn("a.sh", MESSY_SCRIPT, "b.sh", TIDY_SCRIPT).diagnostics())
        .map(Object::toString)
        .containsExactly("a.sh:1:1 error untidy");
  }
}
