package dev.turnfmt.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.turnfmt.api.Context;
import dev.turnfmt.api.TextFormatter;
import dev.turnfmt.api.ToolException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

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
  void aChangeThatAloneMakesAnotherProgramIsLeftOut() {
    // It renames every "old", but only while the first line is untidy too.
    builder.add(
        textFormatter(
            "rename", text -> squeeze(text.startsWith("a  ") ? text.replace("old", "new") : text)));
    config("'.ts': ['rename']", "", "'legacyFiles': 'edited-lines'");
    project.write("a.ts", "old  1\n");
    turn("a.ts", "a  0\nold  1\nx\ny\nb  2\n");
    assertThat(project.read("a.ts")).isEqualTo("a  0\nold  1\nx\ny\nb 2\n");
  }

  @Test
  void theSearchForASoundPartEndsAndLeavesTheFileAsWritten() {
    String edited = "old  line\n" + MESSY.repeat(100);
    project.script("picky", "grep -q '^a = ' \"$1\" && exit 1; tidy \"$1\"");
    config("'.ts': ['picky']", "'picky': {'command': ['picky']}", "'legacyFiles': 'edited-lines'");
    project.write("a.ts", "old  line\n");
    assertThat(skipped(turn("a.ts", edited))).containsValue("legacy");
    assertThat(project.read("a.ts")).isEqualTo(edited);
    assertThat(project.calls("picky")).hasSize(10);
  }

  @Test
  void aFormatterThatWasNotReadyToJudgeAFileDoesNotFormatItWhole() {
    AtomicBoolean ready = new AtomicBoolean();
    builder.add(
        new TextFormatter() {
          @Override
          public String id() {
            return "late";
          }

          @Override
          public String format(String text, Path file, Context context) throws ToolException {
            if (!ready.getAndSet(true)) {
              throw ToolException.unavailable("it is starting");
            }
            return squeeze(text);
          }
        });
    config("'.ts': ['late']", "", "'legacyFiles': 'edited-lines'");
    project.write("a.ts", "a  1\n");
    Session session = open();

    assertThat(skipped(turn(session, "a.ts", "a  1\nb  2\n"))).containsValue("unavailable");
    turn(session, "a.ts", "a  1\nb  3\n");

    assertThat(project.read("a.ts")).isEqualTo("a  1\nb 3\n");
  }

  @Test
  void aMissingFormatterDoesNotKeepTheOthersFromACleanFile() {
    config(
        "'.ts': ['absent', 'tidy']", "'absent': {'command': ['absent']}", "'legacyFiles': 'skip'");
    project.write("a.ts", TIDY);
    turn("a.ts", TIDY + MESSY);
    assertThat(project.read("a.ts")).isEqualTo(TIDY + TIDY);
  }

  @ParameterizedTest
  @ValueSource(strings = {"broken\n", "<<<<<<< HEAD\nx\n=======\ny\n>>>>>>> side\n"})
  void earlierContentThatDoesNotParseIsJudgedByHeadsAndElseLegacy(String flaw) {
    project.script("strict", "! grep -q broken \"$@\" && tidy \"$@\"");
    config("'.ts': ['strict']", "'strict': {'command': ['strict']}", "'legacyFiles': 'skip'");
    project.write("clean.ts", TIDY);
    project.write("legacy.ts", MESSY);
    project.commit();
    Session session = open();
    for (String file : List.of("clean.ts", "legacy.ts", "untracked.ts")) {
      project.write(file, flaw + TIDY);
      turn(session, file, MESSY);
      assertThat(project.read(file)).as(file).isEqualTo(file.equals("clean.ts") ? TIDY : MESSY);
    }
  }
}
