package dev.turnfmt.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Formatting that is only looked at. */
class FormatTextIT extends EngineCase {
  private static final Path FILE = Path.of("a.txt");

  @BeforeEach
  void addFormatter() {
    builder.add(textFormatter("squeeze", EngineCase::squeeze));
  }

  @Test
  void neitherTheFileNorItsFolderNeedExist() {
    config("'.txt': ['squeeze']", "");

    FormattedText result = open().format(Path.of("new/a.txt"), MESSY);

    assertThat(result.text()).isEqualTo(TIDY);
    assertThat(result.report().changed()).containsExactly("new/a.txt");
    assertThat(project.path("new")).doesNotExist();
  }

  @Test
  void anInPlaceCommandLeavesTheFileAndTheQueueAlone() {
    config("'.txt': ['tidy']", "");
    Session session = open();
    write(session, "a.txt", "b   c\n");

    assertThat(session.format(FILE, MESSY).text()).isEqualTo(TIDY);

    assertThat(project.read("a.txt")).isEqualTo("b   c\n");
    assertThat(project.root.toFile().list()).noneMatch(name -> name.startsWith("turnfmt_"));
    assertThat(session.flush().changed()).containsExactly("a.txt");
  }

  @Test
  void anInPlaceCommandWithoutAFolderDoesNotPassForSuccess() {
    config("'.txt': ['tidy']", "");

    FormattedText result = open().format(Path.of("new/a.txt"), MESSY);

    assertThat(result.text()).isEqualTo(MESSY);
    assertThat(skipped(result.report())).containsEntry("new/a.txt", "unavailable");
    assertThat(result.report().notices()).singleElement().asString().contains("create the folder");
  }

  @Test
  void findingsReferToTheResult() {
    project.script("where", "grep -Hn '^a = 1$' \"$1\"");
    config("'.txt': ['squeeze', 'where']", "", "'linters': {'where': {'command': ['where']}}");

    assertThat(open().format(FILE, "\n" + MESSY).report().diagnostics())
        .map(Object::toString)
        .containsExactly("a.txt:2:1 error a = 1");
  }

  @Test
  void aFailureGivesTheTextBack() {
    project.script("broken", "echo 'no good' >&2; exit 3");
    config("'.txt': ['broken']", "'broken': {'command': ['broken'], 'stdin': true}");

    FormattedText result = open().format(FILE, MESSY);

    assertThat(result.text()).isEqualTo(MESSY);
    assertThat(result.report().failures()).map(Report.Failure::output).containsExactly("no good");
  }

  @Test
  void whatAFlushWouldSkipIsSkipped() {
    config("'*': ['squeeze']", "", "'exclude': ['vendor/**'], 'maxFileBytes': 60");
    Session session = open();

    assertSkips(session, "vendor/a.txt", MESSY, "excluded");
    assertSkips(session, "../a.txt", MESSY, "out-of-scope");
    assertSkips(session, "a.js", "// @generated\n" + MESSY, "generated");
    assertSkips(session, "a.txt", MESSY.repeat(7), "too-large");
    assertSkips(session, "a.txt", MESSY + "é".repeat(30), "too-large");
    assertSkips(session, "a.txt", MESSY + '\uD800', "encoding");
    assertSkips(session().open(), "a.txt", MESSY, "untrusted");
  }

  @Test
  void aLegacyFileKeepsItsOtherLines() {
    config("'.txt': ['squeeze']", "", "'legacyFiles': 'edited-lines'");
    project.write("a.txt", "old   one\n\n\n");
    project.commit();

    assertThat(open().format(FILE, "old   one\n\n\n" + MESSY).text())
        .isEqualTo("old   one\n\n\n" + TIDY);
  }

  @Test
  void aCheckSaysWhatItWouldDo() {
    config("'.txt': ['squeeze']", "");
    project.write("a.txt", MESSY);

    Report report = open().format(FormatRequest.of(List.of(FILE)).checkOnly());

    assertThat(report.message()).contains("[autoformat] Would format 1 file(s): a.txt");
  }

  private static void assertSkips(Session session, String path, String text, String reason) {
    FormattedText result = session.format(Path.of(path), text);
    assertThat(result.text()).isEqualTo(text);
    assertThat(skipped(result.report())).containsEntry(path, reason);
  }
}
