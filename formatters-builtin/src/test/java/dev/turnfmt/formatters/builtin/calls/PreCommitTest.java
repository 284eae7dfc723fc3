package dev.turnfmt.formatters.builtin.calls;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PreCommitTest {
  private final Sketch project =
      new Sketch("a.py", "src/b.py", "src/b.pyi", "src/_vendor/c.py", "tests/data/d.py", "e.ipynb");

  private Sketch withHook(String revision, String hook) {
    return project.with(
        ".pre-commit-config.yaml",
        "repos:\n  - repo: mirror\n    rev: " + revision + "\n    hooks:\n      - " + hook + "\n");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      quoteCharacter = '`',
      textBlock =
          """
          {id: black}                                       ; a.py src/b.py src/b.pyi src/_vendor/c.py tests/data/d.py
          {id: black, exclude: '^tests/data|_vendor/'}      ; a.py src/b.py src/b.pyi
          {id: black, files: ^src/, exclude: vendor}        ; src/b.py src/b.pyi
          {id: black, files: '^(?!src/|tests/)'}            ; a.py
          {id: black, types_or: [pyi]}                      ; src/b.pyi
          {id: black, exclude_types: [python]}              ; src/b.pyi
          {id: black-jupyter, files: '^[^/]+$'}             ; a.py e.ipynb
          {id: own, entry: uv run black tests, pass_filenames: false} ; tests/data/d.py
          """)
  void aHookGivesTheFiles(String hook, String files) {
    assertThat(withHook("25.1.0", hook).filesOf("black")).containsExactly(files.split(" "));
  }

  @Test
  void aVerboseExclusionAtTheTopHoldsForEveryHookAndForNewFiles() {
    project.with(
        ".pre-commit-config.yaml",
        """
        exclude: |
          (?x)^(
            src/_vendor/.*|  # Not ours.
            tests/data/
          )
        repos: [{repo: mirror, rev: v0.9.1, hooks: [{id: ruff-format}]}]
        """);
    assertThat(project.filesOf("ruff")).containsExactly("a.py", "src/b.py", "src/b.pyi", "e.ipynb");
    assertThat(project.wouldGive("ruff", "tests/data/new/case.py")).isFalse();
  }

  @Test
  void hooksShareTheirSettingsThroughAnchors() {
    withHook(
        "v0.9.1",
        "&all {id: ruff, files: ^src/}\n      - {id: isort, exclude: &old vendor}"
            + "\n      - {<<: *all, id: ruff-format, exclude: *old}");
    assertThat(project.filesOf("ruff")).containsExactly("src/b.py", "src/b.pyi");
  }

  @Test
  void argumentsAndTheRevisionAreCarried() {
    withHook("v24.2.0", "{id: black, args: [--line-length=100, --quiet]}");
    assertThat(project.evidenceOf("black").arguments()).containsExactly("--line-length=100");
    assertThat(project.evidenceOf("black").version()).contains("24.2.0");
  }

  @Test
  void aFrozenRevisionHasItsVersionInAComment() {
    withHook("0123abc  # frozen: v0.12.3", "{id: ruff-format}");
    assertThat(project.evidenceOf("ruff").version()).contains("0.12.3");
  }

  @Test
  void anAddedDependencyPinsOverTheMirrorsRevision() {
    withHook("v4.0.0-alpha.8", "{id: prettier, additional_dependencies: [prettier@3.3.3]}");
    assertThat(project.evidenceOf("prettier").version()).contains("3.3.3");
  }

  @Test
  void ruffsHooksTookNoNotebooksAtFirst() {
    assertThat(withHook("v0.5.7", "{id: ruff-format}").filesOf("ruff")).doesNotContain("e.ipynb");
    assertThat(withHook("v0.6.0", "{id: ruff-format}").filesOf("ruff")).contains("e.ipynb");
  }

  @Test
  void ruffAsALinterIsNoFormatter() {
    withHook("v0.9.1", "{id: ruff, args: [--fix]}").with("ruff.toml", "");
    assertThat(project.withCiStep("pre-commit run -a").tools())
        .containsExactlyInAnyOrder("ruff-fix", "ruff-check");
  }

  @Test
  void aHookIsEvidenceOfALinterThatHasNoConfig() {
    assertThat(withHook("v0.10.0", "{id: shellcheck}").tools()).containsExactly("shellcheck");
  }

  @Test
  void aManualHookCountsOnlyIfSomethingRunsThatStage() {
    assertThat(withHook("1.0", "{id: black, stages: [manual]}").tools()).isEmpty();
    assertThat(project.withCiStep("pre-commit run --hook-stage manual").tools())
        .containsExactly("black");
  }

  @Test
  void aPatternThatJavaCannotReadIsNamed() {
    assertThat(withHook("1.0", "{id: black, exclude: '(?#why)data'}").remarks())
        .containsExactly("not carried over: `(?#why)data` in .pre-commit-config.yaml");
  }
}
