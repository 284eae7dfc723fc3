package dev.turnfmt.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;

import dev.turnfmt.api.ChainStep;
import dev.turnfmt.api.ChangeDetector;
import dev.turnfmt.api.Source;
import dev.turnfmt.api.ToolException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class ChainIT extends EngineCase {
  private static final String TOOLS =
      "'stamp': {'command': ['stamp'], 'environment': {'MARK': 'x  y'}}, 'broken': {'command':"
          + " ['broken']}, 'absent': {'command': ['no-such-program']}, 'off': {'command':"
          + " ['broken'], 'disabled': true}";

  @BeforeEach
  void installScripts() {
    project.script("stamp", "for f; do echo \"$MARK\" >>\"$f\"; done");
    project.script("broken", "echo 'it broke' >&2; exit 3");
  }

  @Test
  void equalChainsShareOneCallAndOnlyChangesAreTold() {
    config("'.ts': ['tidy'], 'js': ['tidy']", "");
    Session session = open();
    Report report = turn(session, "b.js", MESSY, "a.TS", MESSY, "c.ts", TIDY, "d.md", MESSY);
    assertThat(project.calls("tidy")).containsExactly(List.of("a.TS", "b.js", "c.ts"));
    assertThat(report.message()).contains("[autoformat] Formatted 2 file(s): a.TS, b.js");
    assertThat(report.unchanged()).containsExactly("c.ts");
    assertThat(skipped(report)).containsExactly(entry("d.md", "no-chain"));
    assertThat(report.status()).contains("✓ autoformat: 3 files (tidy)");
    assertThat(session.flush().status()).isEmpty();
  }

  @Test
  void stepsGoOnAfterAFailure() {
    config("'.ts': ['stamp', 'broken', 'off', 'tidy']", TOOLS);
    Report report = turn("a.ts", MESSY);
    assertThat(project.read("a.ts")).isEqualTo(TIDY + "x y\n");
    assertThat(report.message())
        .contains(
            "[autoformat] Formatted 1 file(s): a.ts\n\n"
                + "Failures:\n"
                + "  broken (exit 3) on a.ts:\n"
                + "    it broke");
  }

  @Test
  void contentStepsAndInPlaceStepsSeeEachOthersWork() {
    builder.add(textFormatter("upper", text -> text.toUpperCase(Locale.ROOT)));
    config("'*': ['upper'], '.ts': ['stamp', 'upper']", TOOLS);
    turn("a.ts", "a\n");
    assertThat(project.read("a.ts")).isEqualTo("A\nX  Y\n");
  }

  @Test
  void fallbackTakesTheFirstInstalledAndHidesNoFailure() {
    config(
        "'.ts': [{'fallback': ['absent', 'tidy', 'stamp']}], '.js': [{'fallback': ['broken',"
            + " 'tidy']}]",
        TOOLS);
    assertThat(turn("a.ts", MESSY).status())
        .contains("✓ autoformat: 1 file (tidy (fallback after absent unavailable))");
    assertThat(turn("a.js", MESSY).failures()).hasSize(1);
    assertThat(project.read("a.js")).isEqualTo(MESSY);
  }

  @Test
  void aMissingToolIsToldToThePersonOnce() {
    config("'.ts': ['absent']", TOOLS);
    Session session = open();
    Report first = turn(session, "a.ts", MESSY);
    assertThat(first.notices()).singleElement().asString().contains("no-such-program");
    assertThat(first.message()).isEmpty();
    assertThat(skipped(first)).containsExactly(entry("a.ts", "unavailable"));
    assertThat(turn(session, "a.ts", MESSY).notices()).isEmpty();
  }

  @Test
  void aGlobBeatsANameWhichBeatsTheLongestSuffix() {
    config(
        "'.ts': ['tidy'], '.d.ts': ['stamp'], 'x.d.ts': ['tidy'], 'gen/**': ['stamp']",
        TOOLS,
        "'exclude': ['vendor', '*.min.ts']");
    Report report =
        turn(
            "a.ts",
            MESSY,
            "a.d.ts",
            MESSY,
            "x.d.ts",
            MESSY,
            "gen/x.d.ts",
            MESSY,
            "p/vendor/v.ts",
            MESSY,
            "p/q.min.ts",
            MESSY,
            "../out.ts",
            MESSY,
            ".git/x.ts",
            MESSY);
    assertThat(project.calls("tidy")).containsExactly(List.of("a.ts", "x.d.ts"));
    assertThat(project.calls("stamp")).containsExactly(List.of("a.d.ts", "gen/x.d.ts"));
    assertThat(skipped(report))
        .containsOnly(
            entry("p/vendor/v.ts", "excluded"),
            entry("p/q.min.ts", "excluded"),
            entry("../out.ts", "out-of-scope"),
            entry(".git/x.ts", "out-of-scope"));
  }

  @Test
  void batchesRunSideBySide() {
    project.script("meet", "touch $1; until [ -e $2 ]; do sleep 0.02; done");
    config(
        "'.ts': ['one'], '.py': ['two']",
        "'one': {'command': ['meet', 'x', 'y']}, 'two': {'command': ['meet', 'y', 'x']}");
    assertThat(turn("a.ts", TIDY, "b.py", TIDY).unchanged()).hasSize(2);
  }

  @Test
  void aPluginsStepAndDetectorAreUsed() {
    builder
        .add(
            new ChainStep() {
              @Override
              public String id() {
                return "repeat";
              }

              @Override
              public void run(Batch batch) throws ToolException {
                for (int round = batch.options().integer("times", 1); round > 0; round--) {
                  batch.members().get(0).run(batch.files());
                }
              }
            })
        .add(
            new ChangeDetector() {
              @Override
              public String id() {
                return "first-byte";
              }

              @Override
              public byte[] fingerprint(Source source) {
                return Arrays.copyOf(source.bytes(), 1);
              }
            });
    config(
        "'.ts': [{'repeat': ['stamp'], 'options': {'times': 2}}]",
        TOOLS,
        "'changeDetector': 'first-byte'");
    Report report = turn("a.ts", TIDY);
    assertThat(report.changed()).containsExactly("a.ts");
    assertThat(report.message()).isEmpty();
    assertThat(project.read("a.ts")).isEqualTo(TIDY + "x  y\nx  y\n");
  }

  @Test
  void aNoticeSaysWhatItIsAbout() {
    project.script("exits", "exit 3");
    project.script("dies", "kill -SEGV $$");
    config(
        "'.ts': ['absent', 'fails', 'broken', 'crashes']",
        "'absent': {'command': ['no-such-program']}, 'fails': {'command': ['exits']}",
        "'linters': {'broken': {'command': ['exits']}, 'crashes': {'command': ['dies']}}");

    Report report = turn("a.ts", TIDY);

    assertThat(report.typedNotices())
        .map(notice -> notice.kind() + " " + notice.tool().orElseThrow())
        .containsExactlyInAnyOrder(
            "unavailable absent",
            "formatter-failed fails",
            "config-error broken",
            "linter-failed crashes");
    assertThat(report.notices()).contains("Formatter failed: fails (exit 3) on a.ts");
  }

  @Test
  void toolsNameTheirFilesInManyWays() {
    config(
        "'.ts': ['tidy']",
        "",
        "'customMutationTools': [{'toolName': 'gen', 'pathFields': ['out.main', 'more']}]");
    Stream.of("a", "b", "c", "d", "e").forEach(name -> project.write(name + ".ts", MESSY));
    Session session = open();
    session.toolResult(
        ToolUse.of(
            "1", "gen", Map.of("out", Map.of("main", "a.ts"), "more", List.of("b.ts", 7, "\0"))),
        "",
        false);
    session.toolResult(ToolUse.of("2", "edit", Map.of("path", "@c.ts")), "", false);
    session.toolResult(ToolUse.of("3", "edit", Map.of("path", "d.ts")), "", true);
    session.toolResult(ToolUse.of("4", "read", Map.of("path", "e.ts")), "", false);
    assertThat(session.finish().changed()).containsExactly("a.ts", "b.ts", "c.ts");
  }

  @Test
  void aCheckGivesCommandsACopyAndWritesNothing() {
    config("'.d.ts': ['tidy']", "");
    project.write("a.d.ts", MESSY);
    StringBuilder diff = new StringBuilder();
    Report report =
        open()
            .format(
                FormatRequest.of(List.of(Path.of("a.d.ts")))
                    .checkOnly()
                    .onDiff((path, text) -> diff.append(text)));
    assertThat(report.changed()).containsExactly("a.d.ts");
    assertThat(diff)
        .hasToString("--- a/a.d.ts\n+++ b/a.d.ts\n@@ -1,1 +1,1 @@\n-" + MESSY + "+" + TIDY);
    assertThat(project.calls("tidy").get(0).get(0)).endsWith("_a.d.ts");
    assertThat(project.read("a.d.ts")).isEqualTo(MESSY);
    assertThat(project.root.toFile().list()).containsOnly(".git", "a.d.ts", "turnfmt.json");
  }

  @Test
  void theMessageStaysUnderItsCapWhateverTheOutputCaps() {
    project.script(
        "noisy", "seq 1 20000 >&2; printf '\\033[31mcause in %s\\033[0m\\n' \"$1\" >&2; exit 1");
    config(
        "'.ts': ['noisy']",
        "'noisy': {'command': ['noisy', '{path}'], 'stdin': true}",
        "'formatterOutput': {'maxBytes': 1000000, 'maxLines': 100000}");
    String[] files =
        IntStream.range(0, 30)
            .boxed()
            .flatMap(n -> Stream.of(n + ".ts", MESSY))
            .toArray(String[]::new);
    assertThat(turn(files).message().orElseThrow())
        .hasSizeLessThan(8000)
        .contains("cause in " + project.path("0.ts") + "\n")
        .endsWith(" more")
        .doesNotContain("\033");
  }
}
