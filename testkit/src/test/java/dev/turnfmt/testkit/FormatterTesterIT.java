package dev.turnfmt.testkit;

import static dev.turnfmt.testkit.Rejections.assertRejected;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.turnfmt.api.Command;
import dev.turnfmt.api.Outcome;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.Test;

class FormatterTesterIT {
  @Test
  void showsBothTextsWithTheirLineEnds() {
    assertRejected(
        () -> FormatterTester.of(new Shout()).assertFormats("a.txt", "a\n", "A\r\n"),
        "\"A\\r\\n\"",
        "\"A\\n\"");
  }

  @Test
  void rejectsAFormatterThatNeverSettles() {
    FormatterTester growing =
        FormatterTester.of(Shout.each((source, context) -> source.text() + "!"));
    assertRejected(() -> growing.assertFormats("a.txt", "a", "a!"), "second run");
  }

  @Test
  void rejectsLitterAndChangesToOtherFiles() {
    FormatterTester touching =
        FormatterTester.of(Shout.after((file, context) -> context.run(Command.of("touch", "rc"))));
    FormatterTester deleting =
        FormatterTester.of(Shout.after((file, context) -> Files.delete(file.resolveSibling("rc"))));
    assertRejected(() -> touching.assertUnchanged("a.txt", "A"), "left behind rc", "cacheFolder");
    assertRejected(() -> touching.withFile("rc", "").assertUnchanged("a.txt", "A"), "wrote rc");
    assertRejected(() -> deleting.withFile("rc", "").assertUnchanged("a.txt", "A"), "deleted rc");
  }

  @Test
  void handsOverOptionsVariablesAndFiles() {
    FormatterTester.of(
            Shout.each(
                (source, context) ->
                    context.options().text("word", "")
                        + context.options().asMap().get("more")
                        + context.environment("WORD").orElse("")
                        + context.run(Command.of("cat", "etc/word")).stdout()))
        .withOption("word", "\"\\\t\1é")
        .withOption("more", List.of(1, true, Map.of("k", 1.5)))
        .withVariable("WORD", "2")
        .withFile("etc/word", "3")
        .assertFormats("a.txt", "a", "\"\\\t\1é[1, true, {k=1.5}]23");
  }

  @Test
  void tellsFailuresAndSkipsFromSuccess() {
    FormatterTester failing =
        FormatterTester.of(Shout.batch((sources, context) -> List.of(Outcome.failed("no good"))));
    FormatterTester ignoring =
        FormatterTester.of(Shout.batch((sources, context) -> List.of(Outcome.ignored())));
    failing.assertFails("a.txt", "a", "no good");
    ignoring.assertSkips("a.txt", "a", "ignored");
    assertRejected(() -> failing.assertUnchanged("a.txt", "a"), "no good");
    assertRejected(() -> failing.assertSkips("a.txt", "a", "ignored"), "not skipped");
    assertRejected(() -> ignoring.assertUnchanged("a.txt", "a"), "ignored");
    assertRejected(() -> ignoring.assertFails("a.txt", "a", "no good"), "did not fail");
  }

  @Test
  void reportsAMisspeltId() {
    assertRejected(
        () -> FormatterTester.of("shoot").assertUnchanged("a.txt", "A"), "unknown", "shout");
  }

  @Test
  void reportsAMisspeltOption() {
    FormatterTester tester =
        FormatterTester.of(
            new Shout() {
              @Override
              public Optional<Set<String>> optionNames() {
                return Optional.of(Set.of("volume"));
              }
            });
    tester.withOption("volume", 1).assertFormats("a.txt", "a", "A");
    assertRejected(
        () -> tester.withOption("volum", 1).assertSkips("a.txt", "a", "unavailable"),
        "has issues",
        "\"volume\"");
  }

  @Test
  void attachesWhatTheFormatterThrew() {
    RuntimeException bug = new IllegalStateException("a bug");
    FormatterTester tester =
        FormatterTester.of(
            Shout.batch(
                (sources, context) ->
                    context.formatEach(
                        sources,
                        source -> {
                          throw bug;
                        })));
    assertThatThrownBy(() -> tester.assertUnchanged("a.txt", "A"))
        .hasMessageContaining("a bug")
        .hasSuppressedException(bug);
  }

  @Test
  void leavesTheTestsInstanceOpen() {
    AtomicBoolean closed = new AtomicBoolean();
    class Closing extends Shout implements AutoCloseable {
      @Override
      public void close() {
        closed.set(true);
      }
    }
    FormatterTester.of(new Closing()).assertFormats("a.txt", "a", "A");
    assertThat(closed).isFalse();
  }
}
