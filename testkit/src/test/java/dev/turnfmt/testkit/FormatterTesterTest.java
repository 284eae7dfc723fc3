package dev.turnfmt.testkit;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.turnfmt.api.Command;
import dev.turnfmt.api.Context;
import dev.turnfmt.api.Formatter;
import dev.turnfmt.api.Outcome;
import dev.turnfmt.api.Source;
import dev.turnfmt.api.ToolException;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.Test;

class FormatterTesterTest {
  private static final Map<String, String> EXAMPLES = Map.of("a\n", "A\n", "b\n", "B\n");

  private interface Batch {
    List<Outcome> format(List<Source> sources, Context context) throws ToolException;
  }

  private static FormatterTester batch(Batch batch) {
    return FormatterTester.of(
        new Formatter() {
          @Override
          public String id() {
            return "sample";
          }

          @Override
          public List<Outcome> format(List<Source> sources, Context context) throws ToolException {
            return batch.format(sources, context);
          }
        });
  }

  private static FormatterTester each(Context.SourceTask task) {
    return batch((sources, context) -> context.formatEach(sources, task));
  }

  private static Outcome shout(Source source) {
    return Outcome.formatted(source.text().toUpperCase(Locale.ROOT));
  }

  private static void assertRejected(Runnable assertion, String... phrases) {
    assertThatThrownBy(assertion::run)
        .isInstanceOf(AssertionError.class)
        .hasMessageContainingAll(phrases);
  }

  @Test
  void acceptsASoundFormatter() {
    each(FormatterTesterTest::shout).assertKeepsContract(".txt", EXAMPLES);
  }

  @Test
  void showsBothTextsWithTheirLineEnds() {
    assertRejected(
        () -> each(FormatterTesterTest::shout).assertFormats("a.txt", "a\n", "A\r\n"),
        "\"A\\r\\n\"",
        "\"A\\n\"");
  }

  @Test
  void rejectsAFormatterThatNeverSettles() {
    FormatterTester growing = each(source -> Outcome.formatted(source.text() + "!"));
    assertRejected(() -> growing.assertFormats("a.txt", "a", "a!"), "second run");
  }

  @Test
  void rejectsMissingAndMisplacedOutcomes() {
    FormatterTester firstOnly = batch((sources, context) -> List.of(shout(sources.get(0))));
    FormatterTester allAlike =
        batch((sources, context) -> Collections.nCopies(sources.size(), shout(sources.get(0))));
    assertRejected(
        () -> firstOnly.assertKeepsContract(".txt", EXAMPLES), "did not format every file");
    assertRejected(
        () -> allAlike.assertKeepsContract(".txt", EXAMPLES), "not formatted as expected");
  }

  @Test
  void rejectsAFormatterThatPastesNamesIntoAShell() {
    FormatterTester careless =
        batch(
            (sources, context) ->
                context.formatEach(
                    sources,
                    source ->
                        Outcome.formatted(
                            context
                                .run(Command.of("sh", "-c", "tr a-z A-Z <'" + source.path() + "'"))
                                .stdout())));
    careless.assertFormats("plain.txt", "a\n", "A\n");
    assertRejected(() -> careless.assertKeepsContract(".txt", EXAMPLES), "quoted");
  }

  @Test
  void rejectsLitter() {
    FormatterTester littering =
        batch(
            (sources, context) -> {
              context.run(Command.of("touch", ".cache"));
              return List.of(Outcome.unchanged());
            });
    assertRejected(() -> littering.assertUnchanged("a.txt", "a"), ".cache");
  }

  @Test
  void handsOverOptionsVariablesAndFiles() {
    batch(
            (sources, context) ->
                List.of(
                    Outcome.formatted(
                        context.options().text("word", "")
                            + context.environment("WORD").orElse("")
                            + context.run(Command.of("cat", "etc/word")).stdout())))
        .withOption("word", "\"1\"")
        .withVariable("WORD", "2")
        .withFile("etc/word", "3")
        .assertFormats("a.txt", "a", "\"1\"23");
  }

  @Test
  void tellsFailuresAndSkipsFromSuccess() {
    FormatterTester failing = each(source -> Outcome.failed("no good"));
    FormatterTester ignoring = each(source -> Outcome.ignored());
    failing.assertFails("a.txt", "a", "no good");
    ignoring.assertSkips("a.txt", "a", "ignored");
    assertRejected(() -> failing.assertUnchanged("a.txt", "a"), "no good");
    assertRejected(() -> failing.assertSkips("a.txt", "a", "ignored"), "not skipped");
    assertRejected(() -> ignoring.assertUnchanged("a.txt", "a"), "ignored");
    assertRejected(() -> ignoring.assertFails("a.txt", "a", "no good"), "did not fail");
  }
}
