package dev.turnfmt.formatters.builtin.node;

import static org.assertj.core.api.Assertions.assertThat;

import dev.turnfmt.engine.Report;
import dev.turnfmt.formatters.builtin.Turns;
import dev.turnfmt.testing.RealTools;
import dev.turnfmt.testing.Scratch;
import dev.turnfmt.testkit.FormatterTester;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class MarkdownlintIT {
  private static final String NAME = "markdownlint-cli2";
  private static final String MESSY = "#  Title\ntext";
  private static final String TIDY = "# Title\n\ntext\n";

  @RegisterExtension final Turns turns = new Turns(NAME);
  private final Scratch project = turns.project;

  @Test
  void givesWhatTheCommandGivesUnderANestedConfig() {
    project.npm(NAME).write("docs/.markdownlint.json", "{\"ul-style\": {\"style\": \"plus\"}}");
    String text = "\ufeff#  Title\r\n\r\n* a   \r\n";
    project.write("docs/a.md", text);
    project.sh("node_modules/.bin/markdownlint-cli2 --fix docs/a.md");
    String expected = project.read("docs/a.md");
    assertThat(turns.format("docs/a.md", text)).isEqualTo(expected).contains("+ a");
  }

  @Test
  void touchesNoOtherFileWhateverTheNameAndTheConfigMatch() {
    project.npm(NAME).write(".markdownlint-cli2.yaml", "globs: ['**/*.md']");
    List<String> others = List.of("i/a.md", "xidx/a.md", "b.md");
    others.forEach(path -> project.write(path, MESSY));
    assertThat(turns.format("[id]/a.md", MESSY)).isEqualTo(TIDY);
    assertThat(others).extracting(project::read).containsOnly(MESSY);
  }

  @Test
  void honoursEachWayToIgnoreAndLeavesCodeAlone() {
    project
        .npm(NAME)
        .write(".markdownlint-cli2.yaml", "{gitignore: true, ignores: [a.md], globs: ['!vendor']}");
    project.write(".gitignore", "c.md\n");
    Report report =
        turns.play(
            Map.of(
                "a.md", MESSY, "vendor/b.md", MESSY, "c.md", MESSY, "d.md", MESSY, "e.sh", MESSY));
    assertThat(report.changed()).containsExactly("d.md");
    assertThat(report.skipped())
        .filteredOn(skip -> skip.reason().equals("ignored"))
        .extracting(skip -> skip.path())
        .contains("a.md", "vendor/b.md", "c.md");
  }

  @Test
  void aPackageIsBoundByWhatIsAboveItUnlessItHasItsOwnConfig() {
    project
        .npm(NAME)
        .write(".markdownlint-cli2.yaml", "{ignores: ['**/out'], config: {MD019: false}}");
    project.write("plain/package.json", "{}");
    project.write("own/package.json", "{}");
    project.write("own/.markdownlint-cli2.yaml", "{}");
    assertThat(turns.format("plain/a.md", MESSY)).startsWith("#  Title\n\n");
    assertThat(turns.format("own/a.md", MESSY)).isEqualTo(TIDY);
    assertThat(turns.format("own/out/a.md", MESSY)).isEqualTo(MESSY);
  }

  @Test
  void keepsItsFixesAndReportsWhatRemains() {
    project.npm(NAME);
    assertThat(turns.failure("a.md", "text   \n")).contains("a.md:1 MD041").doesNotContain("MD009");
    assertThat(project.read("a.md")).isEqualTo("text\n");
  }

  @Test
  void runsAWrapperScriptAsACommandButGivesItNoGlob() {
    project
        .use("node")
        .script(NAME, "exec node '" + RealTools.npmPackage(NAME) + "/" + NAME + "-bin.mjs' \"$@\"");
    Report report = turns.play(Map.of("a.md", MESSY, "[id]/a.md", MESSY));
    assertThat(report.changed()).containsExactly("a.md");
    assertThat(report.notices()).anyMatch(notice -> notice.contains("for a glob"));
  }

  @Test
  void keepsTheContract() {
    FormatterTester.of(NAME)
        .withLink("node_modules/" + NAME, RealTools.npmPackage(NAME))
        .withVariable("PATH", RealTools.program("node").getParent().toString())
        .assertKeepsContract(".md", Map.of(MESSY, TIDY, "#  Other", "# Other\n"));
  }
}
