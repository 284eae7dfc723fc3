package dev.turnfmt.cli.setup;

import static org.assertj.core.api.Assertions.assertThat;

import dev.turnfmt.api.Evidence.Role;
import dev.turnfmt.cli.settings.JsonText;
import dev.turnfmt.engine.setup.Check;
import dev.turnfmt.engine.setup.Proposal;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ConfigUpdateTest {
  private static final Map<String, Object> PYTHON =
      Map.of("chains", Map.of(".py", List.of("isort", "black", "flake8")));

  private static ConfigUpdate update(String existing, Map<String, Object> proposed) {
    return update(existing, "{}", proposed);
  }

  private static ConfigUpdate update(
      String existing, String beneath, Map<String, Object> proposed) {
    Map<String, Role> roles =
        Map.of("isort", Role.FIXER, "black", Role.LAYOUT, "flake8", Role.LINTER);
    return new ConfigUpdate(
        new JsonText(existing.replace('\'', '"'), true),
        new JsonText(beneath.replace('\'', '"')).tree(),
        new Proposal(List.of(), proposed, "", roles, Optional.empty()));
  }

  private static String text(ConfigUpdate update) {
    return update.text().replace('"', '\'');
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          '.py': ['black']                      | '.py': ['isort', 'black', 'flake8']
          'py': ['flake8']                      | 'py': ['isort', 'black', 'flake8']
          '.PY': ['own']                        | '.PY': ['isort', 'own', 'flake8']
          '.py': ['own']                        | '.py': ['isort', 'own', 'flake8']
          '.py': [{'fallback': ['a', 'black']}] | '.py': ['isort', {'fallback': ['a', 'black']}, 'flake8']
          '.py': []                             | '.py': []
          """)
  void aStepGoesToItsPlaceAndAChainKeepsItsFormatter(String before, String after) {
    assertThat(text(update("{'chains': {" + before + "}}", PYTHON)))
        .isEqualTo("{'chains': {" + after + "}}");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          '.py': ['own']      | api/**/*.{py,pyi}
          '.Test.py': []      | api/**/*.{py,pyi}
          'setup.py': ['own'] | api/**/*.py
          'txt': []           | CMakeLists.txt
          """)
  void aNewKeyTakesNoFilesFromAChainThatThePersonChose(String own, String key) {
    Map<String, Object> proposed = Map.of("chains", Map.of(key, List.of("black")));
    ConfigUpdate update = update("{'chains': {" + own + "}}", proposed);
    assertThat(update.changesAnything()).isFalse();
    assertThat(update.lines()).extracting(Check::subject).containsExactly("kept");
  }

  @Test
  void aNewSuffixStandsBesideTheKeysThatBeatIt() {
    String own = "{'chains': {'.test.py': [], 'setup.py': [], 'old/**': [], '.ipy': []}}";
    assertThat(text(update(own, PYTHON))).contains("'.py': ['isort', 'black', 'flake8']");
  }

  @Test
  void whatTheProjectsOtherConfigChoseIsNotOverridden() {
    String beneath =
        "{'chains': {'.py': ['black']}, 'legacyFiles': 'skip', 'formatters': {'black': {'args':"
            + " []}}}";
    Map<String, Object> proposed = new HashMap<>(PYTHON);
    proposed.put("legacyFiles", "edited-lines");
    proposed.put("formatters", Map.of("black", Map.of("args", List.of("-S"))));
    ConfigUpdate update = update("{}", beneath, proposed);
    assertThat(update.changesAnything()).isFalse();
    assertThat(update.lines()).extracting(Check::subject).containsExactly("kept");
  }

  @Test
  void finishCleanIsTurnedOnUnlessItWasSet() {
    Map<String, Object> proposed = Map.of("chains", Map.of(), "finishClean", true);
    assertThat(text(update("{}", proposed))).contains("'finishClean': true");
    assertThat(update("{'finishClean': false}", proposed).changesAnything()).isFalse();
  }

  @Test
  void narrowingAToolThatWasInUseIsSaid() {
    Map<String, Object> proposed = new HashMap<>(PYTHON);
    proposed.put("formatters", Map.of("black", Map.of("files", List.of("src/**"))));
    assertThat(update("{'chains': {'.pyi': ['black']}}", proposed).lines())
        .extracting(Check::subject)
        .containsExactly("added", "narrowed");
    assertThat(update("{}", proposed).lines()).extracting(Check::subject).containsExactly("added");
  }

  @ParameterizedTest
  @ValueSource(strings = {"\n", "\r\n"})
  void anEntryGainsExclusionsAndKeepsItsArgumentsCommentsAndLayout(String lineEnd) {
    String file =
        """
        \uFEFF{
        \t'chains': { '.py': ['black'] }, // Ours.
        \t'formatters': {
        \t\t'black': { 'args': ['-S'], 'exclude': ['mine'%s] },
        \t},
        }
        """
            .replace("\n", lineEnd);
    Map<String, Object> entry = Map.of("args", List.of("-l", "9"), "exclude", List.of("mine", "b"));
    Map<String, Object> proposed = Map.of("formatters", Map.of("black", entry));
    String updated = text(update(file.formatted(""), proposed));
    assertThat(updated).isEqualTo(file.formatted(", 'b'"));
    assertThat(update(updated, proposed).changesAnything()).isFalse();
  }

  @Test
  void aToolThatThePersonRunsByItsOwnCommandIsLeftAlone() {
    String own = "{'chains': {'.py': ['black']}, 'formatters': {'black': {'command': ['b']}}}";
    Map<String, Object> entries = Map.of("black", Map.of("args", List.of("-S")));
    assertThat(update(own, Map.of("formatters", entries)).changesAnything()).isFalse();
  }
}
