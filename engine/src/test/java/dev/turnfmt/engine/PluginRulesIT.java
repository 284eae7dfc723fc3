package dev.turnfmt.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.turnfmt.api.ChainStep;
import dev.turnfmt.api.Command;
import dev.turnfmt.api.Context;
import dev.turnfmt.api.Diagnostic;
import dev.turnfmt.api.Linter;
import dev.turnfmt.api.Source;
import dev.turnfmt.api.TextFormatter;
import dev.turnfmt.api.Tool;
import dev.turnfmt.api.ToolException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the engine does for a plugin that declares its options and its deadline. */
class PluginRulesIT extends EngineCase {
  private record Censor() implements TextFormatter {
    @Override
    public String id() {
      return "censor";
    }

    @Override
    public Optional<Set<String>> optionNames() {
      return Optional.of(Set.of("words", "mask"));
    }

    @Override
    public String format(String text, Path file, Context context) throws ToolException {
      String words = String.join("|", context.options().list("words", List.of("a")));
      return text.replaceAll(words, context.options().text("mask", "*"));
    }
  }

  /** It is a tool too, which stops compiling if the two interfaces share a default method. */
  private record Twice() implements ChainStep, Tool {
    @Override
    public String id() {
      return "twice";
    }

    @Override
    public Optional<Set<String>> stepOptionNames() {
      return Optional.of(Set.of("rounds"));
    }

    @Override
    public void run(Batch batch) {
      batch.members().forEach(member -> member.run(batch.files()));
    }
  }

  private record Sleeper(Duration own, String seconds) implements TextFormatter {
    @Override
    public String id() {
      return "sleeper";
    }

    @Override
    public Optional<Duration> deadline() {
      return Optional.of(own);
    }

    @Override
    public String format(String text, Path file, Context context) throws ToolException {
      return context.run(Command.of("sleep", seconds)).ending() + "\n";
    }
  }

  private record Careless() implements Linter {
    @Override
    public String id() {
      return "careless";
    }

    @Override
    public List<Diagnostic> lint(List<Source> sources, Context context) {
      Path name = sources.get(0).path().getFileName();
      return List.of(Diagnostic.of(name, 1, 1, Diagnostic.Severity.ERROR, "bad"));
    }
  }

  private Session censor(String options) {
    builder.add(new Censor());
    config("'.txt': ['censor']", "'censor': {'options': {" + options + "}}");
    return open();
  }

  @Test
  void anOptionCanBeAList() {
    turn(censor("'words': ['b', 'c']"), "a.txt", "abc\n");

    assertThat(project.read("a.txt")).isEqualTo("a**\n");
  }

  @Test
  void aListOfOtherThingsIsANotice() {
    Report report = turn(censor("'words': ['b', 1]"), "a.txt", "abc\n");

    assertThat(report.notices()).singleElement().asString().contains("must be a list of strings");
    assertThat(project.read("a.txt")).isEqualTo("abc\n");
  }

  @Test
  void aMisspeltOptionIsAnIssueAndTheToolDoesNotRunWithoutIt() {
    Session session = censor("'wrods': ['b']");

    assertThat(session.issues())
        .map(issue -> issue.key() + ": " + issue.message())
        .containsExactly(
            "formatters.censor.options.wrods: unknown option; did you mean \"words\"?");
    assertThat(skipped(turn(session, "a.txt", "abc\n"))).containsEntry("a.txt", "unavailable");
    assertThat(project.read("a.txt")).isEqualTo("abc\n");
  }

  @Test
  void anOptionLikeNoOtherIsNamedAndPassedOver() {
    Session session = censor("'comment': 'why'");

    assertThat(session.issues())
        .singleElement()
        .matches(ConfigIssue::isHarmless)
        .asString()
        .endsWith("censor takes mask, words");
    assertThat(turn(session, "a.txt", "abc\n").changed()).containsExactly("a.txt");
  }

  @Test
  void aStepDeclaresItsOptionsToo() {
    builder.add((ChainStep) new Twice());
    config("'.txt': [{'twice': ['tidy'], 'options': {'round': 1}}]", "");

    assertThat(open().issues()).singleElement().asString().endsWith("did you mean \"rounds\"?");
  }

  @Test
  void aToolThatDeclaresNothingTakesAnyOption() {
    builder.add(textFormatter("old", EngineCase::squeeze));
    config("'.txt': ['old']", "'old': {'options': {'any': 1}}");

    assertThat(open().issues()).isEmpty();
  }

  @Test
  void aFindingWithARelativePathDoesNotPassForNone() {
    builder.add(new Careless());
    config("'.txt': ['careless']", "");

    Report report = turn("a.txt", "a\n");

    assertThat(skipped(report)).containsEntry("a.txt", "unavailable");
    assertThat(report.notices())
        .singleElement()
        .asString()
        .contains("for a.txt, which is not an absolute path");
  }

  @Test
  void aTextFormatterNeedNotKnowOfMarksAndLineEnds() {
    builder.add(textFormatter("quote", text -> text.replaceAll("(?md)^(.+)$", "'$1'")));
    config("'.txt': ['quote']", "");

    turn("a.txt", "\uFEFFa\r\nb\r\n");

    assertThat(project.read("a.txt")).isEqualTo("\uFEFF'a'\r\n'b'\r\n");
  }

  @ParameterizedTest
  @CsvSource({
    "60000, 1.2, '', EXIT",
    "300, 600, '', TIMEOUT",
    "600000, 600, '''timeoutMs'': 300', TIMEOUT"
  })
  void aToolsDeadlineStandsBetweenTheCommonOneAndItsEntrys(
      long ownMillis, String seconds, String entry, String ending) {
    builder.add(new Sleeper(Duration.ofMillis(ownMillis), seconds));
    String common = "'commandTimeoutMs': " + (ending.equals("EXIT") ? 1000 : 600_000);
    config("'.txt': ['sleeper']", "'sleeper': {" + entry + "}", common);

    turn("a.txt", "a\n");

    assertThat(project.read("a.txt")).isEqualTo(ending + "\n");
  }

  @Test
  void aDeadlineThatCannotBeMetIsRefused() {
    assertThatThrownBy(Engine.builder().add(new Sleeper(Duration.ZERO, "0"))::build)
        .hasMessage("the deadline of sleeper must be from a millisecond to a day");
  }
}
