package dev.turnfmt.formatters.builtin.calls;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A tool's own settings for which files it takes. */
class OwnRulesTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      quoteCharacter = '`',
      textBlock =
          """
          prettier     ; ts  ; prettier -c .       ; .prettierignore ; /src/*¶!src/a.ts
          prettier     ; ts  ; prettier -c .       ; .prettierrc     ; {"overrides": [{"files": "**/old/**", "options": {"rangeEnd": 0}}]}
          biome        ; ts  ; biome ci            ; biome.json      ; {"files": {"includes": ["**", "!**/old"]}}
          biome        ; ts  ; biome format        ; biome.jsonc     ; {"formatter": {"ignore": ["old"],}}
          deno-fmt     ; ts  ; deno fmt --check    ; deno.json       ; {"fmt": {"include": ["src/a.ts"]}}
          oxfmt        ; ts  ; oxfmt --check       ; .oxfmtrc.json   ; {"ignorePatterns": ["old/"]}
          black        ; py  ; black --check .     ; pyproject.toml  ; [tool.black]¶extend-exclude = '''¶/(¶  old  # Cases.¶)/¶'''
          ruff         ; py  ; ruff format --check ; pyproject.toml  ; [tool.ruff.format]¶exclude = ["src/old/*"]
          black        ; py  ; black --check .     ; pyproject.toml  ; tool.black.include = 'src/[^/]+\\.py$'
          ruff         ; py  ; ruff format --check ; ruff.toml       ; include = ["x.py"]¶extend-include = ["a.py"]
          flake8       ; py  ; flake8              ; setup.cfg       ; [flake8]¶exclude =¶  .git,¶  old¶ignore = a.py
          clang-format ; c   ; clang-format -n src ; src/old/.clang-format ; DisableFormat: true
          stylua       ; lua ; stylua --check .    ; .styluaignore   ; src/old/
          rubocop      ; rb  ; rubocop             ; .rubocop.yml    ; AllCops: {Include: ['src/*.rb']}
          rubocop      ; rb  ; rubocop             ; .rubocop.yml    ; AllCops: {Exclude: ['src/old/**/*']}
          """)
  void whatAToolLeavesOutIsLeftOut(
      String tool, String type, String command, String config, String text) {
    Sketch project =
        new Sketch("src/a." + type, "src/old/b." + type)
            .withCiStep(command)
            .with(config, text.replace('¶', '\n'));
    assertThat(project.filesOf(tool)).containsExactly("src/a." + type);
  }

  @Test
  void ruffsIncludeHoldsForNewFilesButNotForThoseThatAHookHandsIt() {
    Sketch project =
        new Sketch("src/a.py")
            .with("pyproject.toml", "tool.ruff.include = ['src/**/*.py']")
            .withCiStep("ruff format --check .");
    assertThat(project.wouldGive("ruff", "src/new/b.py")).isTrue();
    assertThat(project.wouldGive("ruff", "scripts/b.py")).isFalse();
    project.with(".pre-commit-config.yaml", "repos: [{hooks: [{id: ruff-format}]}]");
    assertThat(project.wouldGive("ruff", "scripts/b.py")).isTrue();
  }

  @Test
  void biomeWithItsFormatterOffOnlyLints() {
    Sketch project =
        new Sketch("a.ts")
            .withCiStep("biome ci")
            .with("biome.json", "{\"formatter\": {\"enabled\": false}}");
    assertThat(project.tools()).containsExactly("biome-lint");
  }

  @Test
  void cargoReachesModulesButNotTheCasesOfTests() {
    Sketch project =
        new Sketch(
                "a/src/deep/lib.rs",
                "a/tests/common/mod.rs",
                "a/tests/ui/fails.rs",
                "a/tests/fixtures/crate/src/lib.rs",
                "notes/snippet.rs")
            .with("a/Cargo.toml", "[package]\nname = 'a'\n")
            .with("a/tests/fixtures/crate/Cargo.toml", "[package]\nname = 'case'\n")
            .withCiStep("cargo +nightly fmt --all -- --check");
    assertThat(project.filesOf("rustfmt"))
        .containsExactly("a/src/deep/lib.rs", "a/tests/common/mod.rs");
  }

  @Test
  void cargoStaysInTheWorkspacesThatItIsCalledFor() {
    Sketch project = new Sketch("src/a.rs", "listed/a.rs", "needed/a.rs", "fuzz/a.rs", "demo/a.rs");
    List.of("listed", "needed", "fuzz", "demo").forEach(it -> project.with(it + "/Cargo.toml", ""));
    project
        .with("Cargo.toml", "workspace.members = ['list*']\ndependencies.b.path = 'needed'\n")
        .withCiStep("cargo fmt --all --check; cargo fmt --manifest-path fuzz/Cargo.toml --check");
    assertThat(project.filesOf("rustfmt"))
        .containsExactly("src/a.rs", "listed/a.rs", "needed/a.rs", "fuzz/a.rs");
    assertThat(project.wouldGive("rustfmt", "new/src/lib.rs")).isTrue();
  }

  @Test
  void aWorkspaceOfExamplesCountsWhenCargoIsCalledForIt() {
    Sketch project =
        new Sketch("src/a.rs", "examples/Cargo.toml", "examples/b/Cargo.toml", "examples/b/b.rs")
            .with("Cargo.toml", "[workspace]\n")
            .withCiStep("cargo fmt --all; cargo fmt --all --manifest-path examples/Cargo.toml");
    assertThat(project.filesOf("rustfmt")).containsExactly("src/a.rs", "examples/b/b.rs");
  }

  @Test
  void goLeavesTestDataAndVendoredCode() {
    Sketch project =
        new Sketch("a.go", "x/testdata/b.go", "vendor/c/c.go").with("go.mod", "module a\n");
    assertThat(project.filesOf("gofmt")).containsExactly("a.go");
  }
}
