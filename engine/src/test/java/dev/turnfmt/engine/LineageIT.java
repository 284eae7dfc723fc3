package dev.turnfmt.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Whether a file is legacy follows from its history, whatever it is called by now. */
class LineageIT extends EngineCase {
  private static final String LEGACY = "k  = 0\nl  = 0\nm  = 0\n";

  private Session open(boolean detecting) {
    config(
        "'.ts': ['tidy']",
        "",
        "'legacyFiles': 'edited-lines', 'shellMutationDetection': {'enabled': " + detecting + "}");
    project.write("src/old.ts", LEGACY);
    project.commit();
    return open();
  }

  private void shell(Session session, String command) {
    ToolUse use = ToolUse.of("1", "bash", Map.of("command", command));
    session.toolCall(use);
    session.toolResult(use, project.sh(command), false);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "mkdir lib; mv src/old.ts lib/old.ts",
        "mkdir lib; git mv src/old.ts lib",
        "mkdir lib; mv src/*.ts lib/",
        "mv src lib",
        "git mv src lib && git commit -qm moved",
        "mv src/old.ts between.ts; mkdir lib; mv between.ts lib/old.ts",
        "sh -c 'mkdir lib; cat src/old.ts >lib/old.ts; rm src/old.ts'"
      })
  void aMovedFileStaysLegacy(String command) {
    Session session = open(true);
    shell(session, command);
    assertThat(session.flush().changed()).isEmpty();
    turn(session, "lib/old.ts", LEGACY + MESSY);
    assertThat(project.read("lib/old.ts")).isEqualTo(LEGACY + TIDY);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "mv src/old.ts new.ts; echo 'a   =   1' >>new.ts",
        "git mv src/old.ts new.ts; echo 'a   =   1' >>new.ts; git add -A",
        "sh -c 'mv src/old.ts new.ts; echo \"a   =   1\" >>new.ts'"
      })
  void whatACommandAddsToTheFileThatItMovesIsFormatted(String command) {
    Session session = open(true);
    shell(session, command);
    session.flush();
    assertThat(project.read("new.ts")).isEqualTo(LEGACY + TIDY);
  }

  @Test
  void aMoveIsFollowedWithoutShellDetectionAndAcrossASuspension() {
    Session first = open(false);
    write(first, "src/old.ts", LEGACY + MESSY);
    shell(first, "mv src/old.ts new.ts");
    turn(session().trusted(true).resume(first.suspend()).open(), "new.ts", LEGACY + MESSY + MESSY);
    assertThat(project.read("new.ts")).isEqualTo(LEGACY + TIDY + TIDY);
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void anEditMayMoveItsFile(boolean announced) {
    Session session = open(false);
    ToolUse use = ToolUse.of("1", "edit", Map.of("path", "new.ts", "movedFrom", "src/old.ts"));
    if (announced) {
      session.toolCall(use);
    }
    project.sh("rm src/old.ts");
    project.write("new.ts", LEGACY + MESSY);
    session.toolResult(use, "", false);
    session.flush();
    assertThat(project.read("new.ts")).isEqualTo(LEGACY + TIDY);
  }

  @Test
  void aFileThatTakesTheOldNameIsNew() {
    Session session = open(true);
    shell(session, "mv src/old.ts new.ts");
    turn(session, "src/old.ts", LEGACY);
    assertThat(project.read("src/old.ts")).isEqualTo(squeeze(LEGACY));
  }

  @Test
  void aScratchFileMovedOverALegacyOneIsAnEditOfIt() {
    Session session = open(true);
    shell(session, "sed s/l/edited/ src/old.ts >tmp.ts && mv tmp.ts src/old.ts");
    session.flush();
    assertThat(project.read("src/old.ts")).isEqualTo("k  = 0\nedited = 0\nm  = 0\n");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "echo 'a   =   1' >new.ts; git add new.ts",
        "sh -c 'echo \"a   =   1\" >new.ts'; git add -A",
        "sh -c 'echo \"a   =   1\" >new.ts'; git add -A; git commit -qm new"
      })
  void aFileThatTheSessionCreatedIsNewEvenOnceGitHoldsIt(String command) {
    Session session = open(true);
    shell(session, command);
    turn(session, "new.ts", MESSY + MESSY);
    assertThat(project.read("new.ts")).isEqualTo(TIDY + TIDY);
  }

  @ParameterizedTest
  @ValueSource(strings = {"src/old.ts", "clean.ts"})
  void linesThatGitBringsInAreNotTheAgents(String file) {
    project.write("clean.ts", TIDY);
    Session session = open(false);
    project.sh("git checkout -qb side; echo 'theirs  = 0' >>" + file + "; git commit -qam theirs");
    String theirs = project.read(file);
    project.sh("git checkout -q main");
    turn(session, file, project.read(file) + MESSY);
    shell(session, "git commit -qam ours && git checkout -q side");

    turn(session, file, theirs + MESSY);

    assertThat(project.read(file)).isEqualTo(theirs + TIDY);
  }

  @Test
  void anEditThatWaitsKeepsItsEarlierContentThroughAStash() {
    Session session = open(false);
    write(session, "src/old.ts", LEGACY + MESSY);
    shell(session, "git stash");
    shell(session, "git stash pop");
    turn(session, "src/old.ts", LEGACY + MESSY + MESSY);
    assertThat(project.read("src/old.ts")).isEqualTo(LEGACY + TIDY + TIDY);
  }

  @Test
  void anUnannouncedEditThatIsStagedIsComparedWithHead() {
    Session session = open(false);
    project.write("src/old.ts", LEGACY + MESSY);
    project.sh("git add -A");
    session.touch(List.of(project.path("src/old.ts")));
    session.flush();
    assertThat(project.read("src/old.ts")).isEqualTo(LEGACY + TIDY);
  }
}
