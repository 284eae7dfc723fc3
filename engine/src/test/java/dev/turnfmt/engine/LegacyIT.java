package dev.turnfmt.engine;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class LegacyIT extends EngineCase {
  private Report edit(String policy, String before, String after) {
    config("'.ts': ['tidy']", "", "'legacyFiles': '" + policy + "'");
    project.write("a.ts", before);
    return turn("a.ts", after);
  }

  @Test
  void onlyEditedLinesChangeEvenInsideARunOfUntidyOnes() {
    assertThat(edit("edited-lines", "a  1\nb  2\nc  3\n", "a  1\nb  22\nc  3\n").changed())
        .containsExactly("a.ts");
    assertThat(project.read("a.ts")).isEqualTo("a  1\nb 22\nc  3\n");
  }

  @Test
  void aTidyEditLeavesALegacyFileAsItIs() {
    assertThat(skipped(edit("edited-lines", "a  1\n", "a  1\nb 2\n"))).containsValue("legacy");
  }

  @Test
  void skipSparesOnlyLegacyFiles() {
    assertThat(skipped(edit("skip", MESSY, MESSY + MESSY))).containsValue("legacy");
    assertThat(edit("skip", TIDY, MESSY + MESSY).changed()).containsExactly("a.ts");
    assertThat(turn("new.ts", MESSY).changed()).containsExactly("new.ts");
  }

  @Test
  void aPartialResultThatFormatsDifferentlyIsRefused() {
    builder.add(
        textFormatter(
            "sort", text -> text.lines().sorted().map(line -> line + "\n").collect(joining())));
    config("'.ts': ['sort']", "", "'legacyFiles': 'edited-lines'");
    project.write("a.ts", "b\nc\nd\nf\ne\n");
    assertThat(skipped(turn("a.ts", "b\nc\nd\nf\ne\na\n"))).containsValue("legacy");
  }
}
