package dev.turnfmt.engine;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ShellDetectionIT extends EngineCase {
  private Session detecting(String settings) {
    config("'.ts': ['tidy']", "", "'shellMutationDetection': {'enabled': true, " + settings + "}");
    project.write(".gitignore", "dist/\n");
    project.write("src/old.ts", "k  = 0\n\n\n\n\nm  = 0\n");
    project.write("other.ts", "o  = 0\n");
    project.commit();
    return open();
  }

  private List<String> changedBy(Session session, String command) {
    ToolUse use = ToolUse.of("1", "bash", Map.of("command", command));
    session.toolCall(use);
    session.toolResult(use, project.sh(command), true);
    return session.flush().changed();
  }

  @Test
  void theWorkTreeShowsWhatAnyProgramWroteAndNotThePersonsWork() {
    Session session = detecting("'argumentParsing': false");
    project.write("mine.ts", MESSY);
    project.write("both.ts", MESSY);
    assertThat(
            changedBy(
                session,
                "mkdir dist; for f in dist/x both new; do dd if=other.ts of=$f.ts 2>/dev/null;"
                    + " done; git status"))
        .containsExactly("both.ts", "new.ts");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "git stash -qu && git stash pop -q",
        "git mv src/old.ts moved.ts",
        "git mv other.ts moved.ts",
        "git merge -q --no-commit --no-ff topic",
        "git checkout -q topic -- new.ts",
        "git stash -qu; git rebase -q topic; git stash pop -q",
        "git reset -q --soft topic",
        "sh ../sync.sh"
      })
  void whatGitMovesOrPutsBackIsLeftAlone(String command) {
    Session session = detecting("");
    project.sh(
        "git checkout -qb topic; sed -i s/m/n/ src/old.ts; echo 'x  y' >new.ts; git add -A; git"
            + " commit -qm t; git checkout -q main; echo 'p  q' >>other.ts; echo 'u  v' >mine.ts");
    project.write("../sync.sh", "git stash -qu; git merge -q topic; git stash pop -q");
    assertThat(changedBy(session, command + " && printf 'g  1' | dd of=gen.ts 2>/dev/null"))
        .containsExactly("gen.ts");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '@',
      quoteCharacter = '`',
      textBlock =
          """
          sed -i.bak -E 's/0/1/' other.ts src/*.ts     @ other.ts src/old.ts
          sed -n -e s/0/1/p other.ts                   @
          cp other.ts src                              @ src/other.ts
          (cd src; mv old.ts "n.ts"); touch other.ts   @ other.ts src/n.ts
          cat other.ts | tee -a a.ts >>b.ts 2>&1       @ a.ts b.ts
          false && echo >other.ts; true                @
          """)
  void argumentsNameTheirTargets(String command, String expected) {
    Session session = detecting("'workTree': false");
    project.sh("touch -d yesterday other.ts");
    assertThat(String.join(" ", changedBy(session, command)))
        .isEqualTo(Objects.toString(expected, ""));
  }

  @Test
  void globsAndWrappersReachIgnoredFiles() {
    Session session =
        detecting("'snapshotGlobs': ['dist/**/g*.ts'], 'wrappers': [{'prefix': 'gen all'}]");
    project.script(
        "gen",
        "mkdir -p dist/x; for f in dist/x/g.ts dist/w.ts dist/z.ts; do echo 'a  b' >$f; done; echo"
            + " dist/w.ts; echo done");
    assertThat(changedBy(session, "gen all --fast")).containsExactly("dist/w.ts", "dist/x/g.ts");
  }

  @Test
  void gitRunsTwiceAtMostAndNeverWithoutTrust() {
    Session session = detecting("");
    project.script("git", "exec /usr/bin/git \"$@\"");
    changedBy(session, "ls");
    changedBy(session().trusted(false).open(), "touch a.ts");
    assertThat(project.calls("git")).isEmpty();
    changedBy(session, "touch a.ts");
    assertThat(project.calls("git"))
        .allMatch(call -> call.contains("--no-optional-locks"))
        .filteredOn(call -> call.contains("status"))
        .hasSize(2);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "chmod +x other.ts",
        "git rm -q --cached other.ts && date",
        "sed -i /dist/d .gitignore"
      })
  void aFileWhoseContentStaysIsLeftAlone(String command) {
    Session session = detecting("");
    project.write("dist/built.ts", MESSY);
    project.sh("sleep 0.05");
    assertThat(changedBy(session, command)).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "git checkout -qb work && sh ../write.sh && git add -A",
        "sh ../write.sh 'git add -A'"
      })
  void whatIsWrittenAndThenStagedIsSeen(String command) {
    project.write("../write.sh", "echo 'g  1' >gen.ts; $1");
    assertThat(changedBy(detecting(""), command)).containsExactly("gen.ts");
  }

  @Test
  void aStashedEditWaitsUntilItIsBack() {
    Session session = detecting("'workTree': false");
    write(session, "other.ts", MESSY);
    assertThat(changedBy(session, "git stash -q")).isEmpty();
    assertThat(changedBy(session, "git stash pop -q")).containsExactly("other.ts");
  }

  @Test
  void noCommandLineMakesTheParserThrow() {
    Session session = detecting("'workTree': false");
    List<String> pieces =
        List.of(
            "sed -i ", "cp ", "-t ", "cd ", "sh -c ", "'", "\"", "`", "$(", ")", "(", "\\", "<<",
            ">", "\n", " ", "a", "*", "{", "[", "~", "\0", ";", "#", "2", "/");
    Random random = new Random(3);
    for (int round = 0; round < 3000; round++) {
      ToolUse use =
          ToolUse.of(
              "1",
              "bash",
              Map.of(
                  "command",
                  random.ints(8, 0, pieces.size()).mapToObj(pieces::get).collect(joining())));
      assertThat(session.toolCall(use)).isEmpty();
      assertThat(session.toolResult(use, "", false)).isEmpty();
    }
  }
}
