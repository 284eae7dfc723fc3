package dev.turnfmt.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;

import dev.turnfmt.api.Command;
import dev.turnfmt.api.Context;
import dev.turnfmt.api.TextFormatter;
import dev.turnfmt.api.ToolException;
import dev.turnfmt.testing.Scratch;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A step that has not done its work is no success. */
class IncompleteStepIT extends EngineCase {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "'tidy', 'absent'",
        "'absent', 'tidy'",
        "{'fallback': ['absent', 'shim']}",
        "'tidy', 'crash'"
      })
  void theFileIsSkippedAndTheModelHearsNothing(String chain) {
    project.script("shim", "echo 'command not found' >&2; exit 127");
    project.script("crash", "echo 'out of memory' >&2; exit 2");
    config(
        "'.ts': [" + chain + "]",
        "'absent': {'command': ['no-such-program']}, 'shim': {'command': ['shim']}",
        "'linters': {'crash': {'command': ['crash']}}");
    Report report = turn("a.ts", TIDY);
    assertThat(skipped(report)).containsExactly(entry("a.ts", "unavailable"));
    assertThat(report.unchanged()).isEmpty();
    assertThat(report.message()).isEmpty();
    assertThat(report.notices()).isNotEmpty();
  }

  @Test
  void aSettleRepeatsAnUnstableFormatterThreeTimesAtMost() {
    builder.add(
        new TextFormatter() {
          @Override
          public String id() {
            return "nibble";
          }

          @Override
          public boolean needsSecondPass() {
            return true;
          }

          @Override
          public String format(String text, Path file, Context context) {
            return text.replaceFirst("^ ", "");
          }
        });
    config("'.ts': ['nibble']", "");
    Session session = open();
    turn(session, "a.ts", "  a\n", "b.ts", "      b\n");
    assertThat(project.read("a.ts")).isEqualTo(" a\n");
    session.settle();
    assertThat(project.read("a.ts")).isEqualTo("a\n");
    assertThat(project.read("b.ts")).isEqualTo("  b\n");
  }

  @Test
  void aFlushGoesOnWithoutAWorkerThatGoesOnStarting() {
    project.script(
        "slow",
        "until [ -e go ]; do sleep 0.05; done; printf '\\n\\000turnfmt started\\n'\n"
            + "while read -r request; do printf '\\000turnfmt 5\\nwarm\\n'; done");
    builder.add(
        new TextFormatter() {
          @Override
          public String id() {
            return "slow";
          }

          @Override
          public String format(String text, Path file, Context context) throws ToolException {
            return context.ask(Command.of("slow"), List.of("")).get(0);
          }
        });
    config("'.ts': ['slow']", "'slow': {'timeoutMs': 300}");
    Session session = open();

    Report first = turn(session, "a.ts", MESSY);
    assertThat(skipped(first)).containsExactly(entry("a.ts", "unavailable"));
    assertThat(first.notices()).singleElement().asString().contains("still starting");

    project.write("go", "");
    Scratch.await(() -> !session.flush().changed().isEmpty());
    assertThat(project.read("a.ts")).isEqualTo("warm\n");
    assertThat(project.calls("slow")).hasSize(1);
  }
}
