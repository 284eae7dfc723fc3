package dev.turnfmt.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;

import dev.turnfmt.engine.setup.Project;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The keys of an entry that say where and how its tool runs. */
class ToolEntryIT extends EngineCase {
  private void configureWhere(String keys) {
    project.script("where", "for f; do basename \"$(pwd)\" >\"$f\"; done");
    config("'.ts': ['where']", "'where': {'command': ['where'], " + keys + "}");
  }

  @Test
  void aMarkerRunsEachFileFromItsOwnPackage() {
    configureWhere("'cwdMarker': 'package.json'");
    project.write("one/package.json", "{}");
    project.write("one/two/package.json", "{}");
    turn("one/src/a.ts", MESSY, "one/b.ts", MESSY, "one/two/c.ts", MESSY, "d.ts", MESSY);
    assertThat(List.of("one/src/a.ts", "one/b.ts", "one/two/c.ts", "d.ts"))
        .map(project::read)
        .containsExactly("one\n", "one\n", "two\n", "project\n");
    assertThat(project.calls("where")).hasSize(3);
  }

  @Test
  void aFolderThatIsNotThereIsNamed() {
    configureWhere("'cwd': 'web'");
    Report report = turn("a.ts", MESSY);
    assertThat(report.notices()).singleElement().asString().contains("web is not a folder");
    assertThat(skipped(report)).containsExactly(entry("a.ts", "unavailable"));
    project.write("web/keep", "");
    turn("a.ts", MESSY);
    assertThat(project.read("a.ts")).isEqualTo("web\n");
  }

  @Test
  void argumentsFollowTheCommand() {
    configureWhere("'args': ['one two']");
    turn("a.ts", MESSY);
    assertThat(project.calls("where")).containsExactly(List.of("one two", "a.ts"));
  }

  @Test
  void globsNarrowOneToolAndAFallbackMovesOn() {
    project.script("where", "for f; do echo here >\"$f\"; done");
    config(
        "'.ts': [{'fallback': ['where', 'tidy']}], '.js': ['where']",
        "'where': {'command': ['where'], 'files': ['src/**'], 'exclude': ['*.gen.ts']}");
    Report report = turn("src/a.ts", MESSY, "src/a.gen.ts", MESSY, "b.ts", MESSY, "c.js", MESSY);
    assertThat(List.of("src/a.ts", "src/a.gen.ts", "b.ts", "c.js"))
        .map(project::read)
        .containsExactly("here\n", TIDY, TIDY, MESSY);
    assertThat(skipped(report)).containsExactly(entry("c.js", "excluded"));
    assertThat(report.notices()).isEmpty();
  }

  @Test
  void aToolsOwnDeadlineReplacesTheCommonOne() {
    project.script("stuck", "exec sleep 600");
    config(
        "'.ts': ['stuck']",
        "'stuck': {'command': ['stuck'], 'timeoutMs': 100}",
        "'commandTimeoutMs': 600000");
    assertThat(turn("a.ts", MESSY).failures()).map(Report.Failure::kind).containsExactly("timeout");
  }

  @ParameterizedTest
  @ValueSource(strings = {"'args': ['-s']", "'cwd': 'web'", "'cwdMarker': 'go.mod'"})
  void trustLapsesWithWhatRunsAndWhere(String key) throws IOException {
    configureWhere("'timeoutMs': 5");
    Project.at(project.root, project.env).trust();
    configureWhere("'files': ['src/**']");
    assertThat(session().open().isTrusted()).isTrue();
    configureWhere(key);
    assertThat(session().open().isTrusted()).isFalse();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "'args': ['-s']|takes no arguments",
        "'cwd': 'a', 'cwdMarker': 'b'|keep one of the two",
        "'cwdMarker': '*.json'|exact name",
        "'exclude': 'vendor'|exclude"
      })
  void aToolDoesNotRunWithoutTheKeysThatWereMeantToHoldItBack(String keys, String issue) {
    builder.add(textFormatter("squeeze", EngineCase::squeeze));
    config("'.ts': ['squeeze']", "'squeeze': {" + keys + "}");
    Session session = open();
    assertThat(session.issues()).singleElement().asString().contains(issue);
    assertThat(skipped(turn(session, "a.ts", MESSY))).containsExactly(entry("a.ts", "unavailable"));
  }
}
