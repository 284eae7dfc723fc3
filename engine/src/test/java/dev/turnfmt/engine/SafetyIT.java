package dev.turnfmt.engine;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;
import static org.assertj.core.api.Assertions.tuple;

import dev.turnfmt.api.Context;
import dev.turnfmt.api.Formatter;
import dev.turnfmt.api.Outcome;
import dev.turnfmt.api.Source;
import dev.turnfmt.testing.Scratch;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SafetyIT extends EngineCase {
  private void using(String body, boolean stdin, String... settings) {
    project.script("fmt", body);
    config("'.ts': ['fmt']", "'fmt': {'command': ['fmt'], 'stdin': " + stdin + "}", settings);
  }

  private long pid() {
    Scratch.await(() -> Files.exists(project.path("pid")) && project.read("pid").endsWith("\n"));
    return Long.parseLong(project.read("pid").strip());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
              printf a >$1; kill -9 $$ | false | crash
              rm $1; kill -9 $$        | false | crash
          printf a >$1; echo No space left on device >&2; exit 1 | false | exit
              echo >$1                 | false | emptied
              : >$1; exit 1            | false | emptied
              cat >/dev/null           | true  | emptied
              echo no good; exit 1     | true  | exit
              head -c 20000000 /dev/zero | true | crash
          """)
  void aFailedRunLeavesTheEdit(String body, boolean stdin, String kind) {
    using(body, stdin);
    Report report = turn("a.ts", MESSY);
    assertThat(report.failures()).extracting(Report.Failure::kind).containsExactly(kind);
    assertThat(report.changed()).isEmpty();
    assertThat(report.unchanged()).isEmpty();
    assertThat(project.read("a.ts")).isEqualTo(MESSY);
  }

  @Test
  void aTimeoutEndsEvenAnOrphanAndKeepsWhatItReplaces() {
    using(
        "trap '' TERM; printf half >$1; (sleep 60 & echo $! >pid); sleep 60",
        false,
        "'commandTimeoutMs': 1500");
    Report report = turn("a.ts", MESSY);
    assertThat(report.failures()).extracting(Report.Failure::kind).containsExactly("timeout");
    assertThat(Scratch.isRunning(pid())).isFalse();
    assertThat(project.read("a.ts")).isEqualTo(MESSY);
    assertThat(Path.of(report.notices().get(0).replaceFirst(".* is in ", ""))).hasContent("half");
  }

  @Test
  void aChildThatHoldsThePipesIsNotWaitedFor() {
    using("tr -s ' '; sleep 60 & echo $! >pid", true);
    assertThat(turn("a.ts", MESSY.repeat(50_000)).failures()).isEmpty();
    assertThat(project.read("a.ts")).isEqualTo(TIDY.repeat(50_000));
    assertThat(ProcessHandle.of(pid()).orElseThrow().destroy()).isTrue();
  }

  @ParameterizedTest
  @ValueSource(strings = {"echo \"error in $f\" >&2; exit 2", "exit 2", "kill -9 $$"})
  void filesAfterTheOneThatAToolGivesUpOnAreStillFormatted(String givingUp) {
    using(
        "for f; do if grep -q bad $f; then "
            + givingUp
            + "; fi; tidy $f; echo \"did $f\" >&2; done",
        false);
    Report report =
        turn(
            "a.ts", MESSY, "b.ts", "bad", "c.ts", MESSY, "d.ts", TIDY, "e.ts", "bad", "f.ts",
            MESSY);
    assertThat(report.changed()).containsExactly("a.ts", "c.ts", "f.ts");
    assertThat(report.unchanged()).containsExactly("d.ts");
    assertThat(report.failures())
        .flatExtracting(Report.Failure::files)
        .containsExactly("b.ts", "e.ts");
  }

  @Test
  void anEditMadeMeanwhileWinsAndStaysQueued() {
    AtomicBoolean first = new AtomicBoolean(true);
    builder.add(
        textFormatter(
            "slow",
            text -> {
              if (first.getAndSet(false)) {
                project.write("a.ts", "b   =   2\n");
              }
              return squeeze(text);
            }));
    config("'.ts': ['slow']", "");
    Session session = open();
    assertThat(skipped(turn(session, "a.ts", MESSY))).containsValue("edited-meanwhile");
    assertThat(session.flush().changed()).containsExactly("a.ts");
    assertThat(project.read("a.ts")).isEqualTo("b = 2\n");
  }

  @Test
  void modesAndLinksSurviveAndNoBackupIsLeft() {
    using(
        "stat -c %a $HOME/.local/state/turnfmt/backups $HOME/.local/state/turnfmt/backups/* >modes",
        false);
    builder.add(textFormatter("squeeze", EngineCase::squeeze));
    config("'.ts': ['fmt', 'squeeze']", "'fmt': {'command': ['fmt']}");
    project.sh("touch real.ts; chmod 751 real.ts; ln -s real.ts link.ts; ln real.ts twin.txt");
    assertThat(turn("link.ts", MESSY).changed()).containsExactly("real.ts");
    assertThat(project.sh("cat twin.txt modes; stat -c %a real.ts; readlink link.ts"))
        .isEqualTo(TIDY + "700\n600\n751\nreal.ts\n");
    assertThat(project.home.resolve(".local/state/turnfmt/backups")).isEmptyDirectory();
  }

  @Test
  void aModeSurvivesACommandThatReplacesTheFile() {
    using("tr -s ' ' <$1 >new; mv new $1", false);
    project.sh("touch a.ts; chmod 751 a.ts");
    turn("a.ts", MESSY);
    assertThat(project.sh("cat a.ts; stat -c %a a.ts")).isEqualTo(TIDY + "751\n");
  }

  @Test
  void eachUnfitFileCostsOneSkip() {
    builder.add(textFormatter("squeeze", EngineCase::squeeze));
    config("'.ts': ['squeeze']", "", "'maxFileBytes': 100");
    project.sh(
        "mkdir dir.ts; mkfifo fifo.ts; echo 'a  b' >ro.ts; chmod 444 ro.ts; printf 'caf\\351  x'"
            + " >latin.ts; printf 'a\\0' >bin.ts; seq 99 >big.ts");
    Session session = open();
    session.touch(
        Stream.of("dir", "fifo", "ro", "latin", "bin", "big", "gone")
            .map(name -> Path.of(name + ".ts"))
            .toList());
    Report report =
        turn(session, "merge.ts", "<<<<<<< a\r\n=======\r\n>>>>>>> b", "ok.ts", "é  =\n=======\n");
    assertThat(skipped(report))
        .containsOnly(
            entry("dir.ts", "not-a-file"),
            entry("fifo.ts", "not-a-file"),
            entry("ro.ts", "read-only"),
            entry("latin.ts", "encoding"),
            entry("bin.ts", "binary"),
            entry("big.ts", "too-large"),
            entry("gone.ts", "missing"),
            entry("merge.ts", "conflict-markers"));
    assertThat(report.changed()).containsExactly("ok.ts");
  }

  @Test
  void aPluginThatThrowsOrHangsOnOneFileCostsThatFile() {
    Semaphore never = new Semaphore(0);
    builder.add(
        textFormatter(
            "moody",
            text -> {
              if (text.equals("hang")) {
                never.acquireUninterruptibly();
              } else if (text.equals("throw")) {
                throw new NoClassDefFoundError("Gone");
              }
              return squeeze(text);
            }));
    config("'.ts': ['moody']", "", "'commandTimeoutMs': 1000");
    Report report = turn("a.ts", "hang", "b.ts", "throw", "c.ts", MESSY);
    never.release();
    assertThat(report.changed()).containsExactly("c.ts");
    assertThat(report.failures())
        .extracting(Report.Failure::kind, Report.Failure::files)
        .containsExactly(tuple("timeout", List.of("a.ts")), tuple("crash", List.of("b.ts")));
  }

  @Test
  void aPluginThatMiscountsIsOneFailure() {
    builder.add(
        new Formatter() {
          @Override
          public String id() {
            return "short";
          }

          @Override
          public List<Outcome> format(List<Source> sources, Context context) {
            return List.of(Outcome.formatted("x"));
          }
        });
    config("'.ts': ['short', 'tidy']", "");
    assertThat(turn("a.ts", MESSY, "b.ts", MESSY).failures())
        .singleElement()
        .asString()
        .contains("1 outcomes for 2 files");
    assertThat(project.read("a.ts")).isEqualTo(TIDY);
  }

  @Test
  void withoutRoomForABackupNothingIsWritten() {
    builder.add(textFormatter("squeeze", EngineCase::squeeze));
    config("'.ts': ['squeeze']", "");
    project.write("../home/.local/state/turnfmt/backups", "in the way");
    assertThat(turn("a.ts", MESSY).failures())
        .singleElement()
        .asString()
        .contains("backup cannot be written");
    assertThat(project.read("a.ts")).isEqualTo(MESSY);
  }

  @Test
  void closingInMidFlushEndsProcessesAndLeavesFilesWhole() throws Exception {
    using(": >$1; echo $$ >pid; exec sleep 60", false, "'commandTimeoutMs': 60000");
    Session session = open();
    CompletableFuture<Report> flush =
        CompletableFuture.supplyAsync(() -> turn(session, "a.ts", MESSY));
    long pid = pid();
    session.close();
    assertThat(Scratch.isRunning(pid)).isFalse();
    assertThat(project.read("a.ts")).isEqualTo(MESSY);
    assertThat(skipped(flush.get())).containsValue("cancelled");
  }

  @Test
  void twoSessionsTakeTurnsOnOneFile() throws Exception {
    using("mkdir busy || exit 9; sleep 0.3; rmdir busy", false);
    project.write("a.ts", TIDY);
    engine();
    CompletableFuture<Report> other = CompletableFuture.supplyAsync(() -> flushOf("a.ts"));
    assertThat(List.of(flushOf("a.ts"), other.get()))
        .allMatch(report -> report.unchanged().size() == 1);
  }

  private Report flushOf(String path) {
    Session session = open();
    session.touch(List.of(Path.of(path)));
    return session.flush();
  }

  @Test
  void underAnyMixOfFaultsAFileHoldsSomebodysCompleteText() {
    Map<String, String> steps =
        new TreeMap<>(
            Map.of(
                "good", "for f; do echo good >>$f; done",
                "fixer", "for f; do echo good >>$f; done; exit 1",
                "crash", "for f; do printf torn >$f; done; kill -9 $$",
                "hang", "for f; do printf torn >$f; done; sleep 60",
                "empty", "for f; do : >$f; done",
                "filter", "cat; echo good",
                "filterFail", "printf torn; exit 1",
                "filterRace", "cat; echo good; echo racer >$1"));
    steps.forEach(project::script);
    String declared =
        steps.keySet().stream()
            .map(
                name ->
                    "'"
                        + name
                        + "': {'command': ['"
                        + name
                        + (name.startsWith("filter") ? "', '{path}'], 'stdin': true}" : "']}"))
            .collect(joining(","));
    List<String> names = List.copyOf(steps.keySet());
    Random random = new Random(7);
    for (int round = 0; round < 30; round++) {
      List<String> chain =
          random.ints(1 + random.nextInt(3), 0, names.size()).mapToObj(names::get).toList();
      config(
          "'.ts': ['" + String.join("','", chain) + "']",
          declared,
          "'commandTimeoutMs': " + (chain.contains("hang") ? 300 : 20000));
      turn("a.ts", "agent\n", "b.ts", "agent\n");
      for (String file : List.of("a.ts", "b.ts")) {
        String expected =
            chain.contains("filterRace") && !chain.contains("hang")
                ? "racer\n"
                : "(agent|racer)\n(good\n)*";
        assertThat(project.read(file)).as("after %s", chain).matches(expected);
      }
    }
  }
}
