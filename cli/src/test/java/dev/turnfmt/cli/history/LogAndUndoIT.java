package dev.turnfmt.cli.history;

import static dev.turnfmt.testing.Scratch.MESSY;
import static dev.turnfmt.testing.Scratch.TIDY;
import static org.assertj.core.api.Assertions.assertThat;

import dev.turnfmt.cli.InProcess;
import dev.turnfmt.cli.ServeClient;
import dev.turnfmt.cli.Turnfmt;
import dev.turnfmt.testing.Scratch;
import java.io.IOException;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

class LogAndUndoIT {
  @RegisterExtension final Scratch scratch = new Scratch();
  private final InProcess cli = new InProcess(scratch);

  @BeforeEach
  void writeProject() {
    scratch.script("broken", "echo 'no good' >&2; exit 3");
    scratch.script("lint", "echo \"$1:1:1: wrong\"; exit 1");
    scratch.config(
        """
        'formatters': {'tidy': {'command': ['tidy']}, 'broken': {'command': ['broken']},
                       'prune': {'command': ['tidy'], 'removesCode': true}},
        'linters': {'lint': {'command': ['lint']}},
        'chains': {'.ts': ['tidy'], '.bad': ['broken'], '.js': ['lint'], '.py': ['tidy', 'prune']}
        """);
  }

  @Test
  void anEmptyHistorySaysSoAndNeitherACheckNorAnIdleFlushAddsToIt() {
    scratch.write("a.ts", MESSY);
    cli.run(1, "format", "--check", "a.ts");
    cli.run(0, "format", "turnfmt.json");
    assertThat(cli.run(0, "log").stdout()).startsWith("No recent flushes");
    assertThat(json("--json").isEmpty()).isTrue();
    assertThat(cli.run(0, "undo").stdout()).startsWith("Nothing to undo");
  }

  @Test
  void aTurnDoesNotListTheCheckThatWaitsForTheSettle() throws IOException {
    scratch.config(
        """
        'formatters': {'tidy': {'command': ['tidy']}}, 'chains': {'.ts': ['tidy', 'check']},
        'linters': {'check': {'command': ['true'], 'scope': 'project'}}
        """);
    try (ServeClient server = new ServeClient(scratch)) {
      String session = server.open();
      server.write(session, "a.ts", MESSY);
      server.flush(session);
      assertThat(cli.run(0, "log").stdout()).contains("formatted  a.ts (tidy)\n");
    }
  }

  @Test
  void theLogTellsWhatBecameOfEachFile() {
    format("first.ts");
    List.of("a.ts", "c.bad", "d.js", "e.txt").forEach(name -> scratch.write(name, MESSY));
    cli.run(1, "format", "a.ts", "first.ts", "c.bad", "d.js", "e.txt");
    String log = cli.run(0, "log").stdout();
    assertThat(log.replaceAll("(?m)^[\\d-]+ [\\d:]+ \\(.*format\\) [\\d.]+ m?s$", "FLUSH"))
        .isEqualTo(
            """
            FLUSH
              formatted  a.ts (tidy)
              failed     c.bad (broken, exit 3)
                           no good
              unchanged  d.js (lint)
              unchanged  first.ts (tidy)
              skipped    e.txt (no-chain)
              found      1 problem

            FLUSH
              formatted  first.ts (tidy)
            """);
    assertThat(cli.run(0, "log", "-n", "1").stderr()).contains("earlier flushes");

    JsonNode flush = json("--json", "--diff").get(0);
    assertThat(Instant.parse(flush.get("time").asString())).isAfter(Instant.EPOCH);
    assertThat(flush.at("/files/0/diff").asString()).endsWith("-" + MESSY + "+" + TIDY);
    assertThat(flush.at("/failures/0/exitCode").asInt()).isEqualTo(3);
    assertThat(flush.at("/skipped/0/reason").asString()).isEqualTo("no-chain");
    assertThat(flush.get("findings").asInt()).isEqualTo(1);
  }

  @Test
  void controlCharactersInNamesAndContentAreEscaped() {
    scratch.write("a\033[2J.ts", "\033[2J   x\n");
    cli.run(0, "format");
    String said = cli.run(0, "log", "--diff").stdout() + cli.run(0, "undo").stdout();
    assertThat(said).contains("+\\u001b[2J x", "restored a\\u001b[2J.ts").doesNotContain("\033");
  }

  @Test
  void anyFolderOfTheProjectFindsItsHistoryWithOrWithoutGit() {
    format("a.ts");
    scratch.write("nested/turnfmt.json", "{}");
    assertThat(scratch.sh("cd nested && '" + Turnfmt.LAUNCHER + "' log")).contains("../a.ts");
    scratch.sh("rm -r .git nested/turnfmt.json && cd nested && '" + Turnfmt.LAUNCHER + "' undo");
    assertThat(scratch.read("a.ts")).isEqualTo(MESSY);
  }

  @Test
  void eachUndoGoesOneFlushBackAndNoneRedoes() {
    format("a.ts");
    format("b.ts");
    cli.run(0, "format", "a.ts");
    assertThat(cli.run(0, "undo").stdout()).endsWith("\nrestored b.ts\n");
    assertThat(cli.run(0, "log").stdout()).contains("s, undone\n  undone     b.ts");
    assertThat(scratch.read("a.ts")).isEqualTo(TIDY);
    cli.run(0, "undo");
    assertThat(cli.run(0, "undo").stdout()).startsWith("Nothing to undo");
    assertThat(List.of(scratch.read("a.ts"), scratch.read("b.ts"))).containsOnly(MESSY);
  }

  @Test
  void aFileThatWasEditedRemovedOrReplacedByALinkIsLeftAndNamed() {
    format("a.ts", "edited.ts", "gone.ts", "sub/linked.ts");
    scratch.sh("echo later >>edited.ts; rm gone.ts; mv sub ../outside; ln -s ../outside sub");
    assertThat(cli.run(1, "undo").stdout())
        .contains("restored a.ts", "left edited.ts: it was edited", "left gone.ts", "left sub/");
    assertThat(scratch.sh("cat a.ts edited.ts ../outside/linked.ts"))
        .isEqualTo(MESSY + TIDY + "later\n" + TIDY);
    assertThat(scratch.path("gone.ts")).doesNotExist();
  }

  @Test
  void modeAndHardLinksSurviveAndAReadOnlyFileIsTriedAgain() {
    format("a.ts");
    scratch.sh("ln a.ts hard && chmod 555 a.ts");
    assertThat(cli.run(1, "undo").stdout()).contains("left a.ts: it is read-only");
    scratch.sh("chmod 750 a.ts");
    cli.run(0, "undo");
    assertThat(scratch.sh("ls -l a.ts; cat hard")).startsWith("-rwxr-x---").endsWith(MESSY);
  }

  @Test
  void theIndexFollowsOnlyWhereItHeldTheFormattedContent() {
    format("staged.ts", "part.ts", "unstaged.ts");
    scratch.sh("echo other >part.ts && git add staged.ts part.ts");
    scratch.write("part.ts", TIDY);
    cli.run(0, "undo");
    assertThat(scratch.sh("git ls-files; git show :staged.ts :part.ts; cat part.ts"))
        .isEqualTo("part.ts\nstaged.ts\n" + MESSY + "other\n" + MESSY);
  }

  @Test
  void anIndexThatIsLockedIsNamedAndTheFileIsRestored() {
    format("a.ts");
    scratch.sh("git add a.ts && touch .git/index.lock");
    assertThat(cli.run(0, "undo").stderr()).contains("index.lock", "git add");
    assertThat(scratch.read("a.ts")).isEqualTo(MESSY);
  }

  @Test
  void aSettleLeavesAnUndoneFileAloneUntilTheAgentEditsItAgain() throws IOException {
    try (ServeClient server = new ServeClient(scratch)) {
      String session = server.open();
      Map<String, String> settle = Map.of("session", session, "reason", "settle");
      server.write(session, "a.py", MESSY);
      server.flush(session);
      Turnfmt.run(scratch, 0, "undo");
      server.call("flush", settle);
      assertThat(scratch.read("a.py")).isEqualTo(MESSY);
      server.write(session, "a.py", MESSY + MESSY);
      server.call("flush", settle);
      assertThat(scratch.read("a.py")).isEqualTo(TIDY + TIDY);
    }
    assertThat(json("--json").findValuesAsString("reason")).containsExactly("settle", "turn");
  }

  private void format(String... names) {
    List.of(names).forEach(name -> scratch.write(name, MESSY));
    cli.run(0, ("format " + String.join(" ", names)).split(" "));
  }

  private JsonNode json(String... flags) {
    String[] args = ("log " + String.join(" ", flags)).split(" ");
    return JsonMapper.shared().readTree(cli.run(0, args).stdout());
  }
}
