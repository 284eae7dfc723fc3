package dev.turnfmt.formatters.builtin.calls;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What a command line says of a tool's files and arguments. */
class CommandLinesTest {
  private static Sketch web() {
    return new Sketch("a.ts", "src/b.ts", "src/c.css", "src/gen/d.ts", "docs/e.md");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          prettier --check .                               | a.ts src/b.ts src/c.css src/gen/d.ts docs/e.md
          prettier -c src                                  | src/b.ts src/c.css src/gen/d.ts
          prettier --write "src/**/*.{ts,tsx}"             | src/b.ts src/gen/d.ts
          prettier --check '**/*.ts' '!src/gen/**'         | a.ts src/b.ts
          prettier -l "**/*.@(css,md)" --cache             | src/c.css docs/e.md
          prettier --log-level warn -c "*.ts"              | a.ts
          cd src && npx prettier@3.3.3 --check "*.ts"      | src/b.ts
          cross-env A=b pnpm exec prettier --check docs    | docs/e.md
          node_modules/.bin/prettier -c docs && eslint src | docs/e.md
          """)
  void aScriptGivesTheFiles(String command, String files) {
    assertThat(web().withScript("format", command).filesOf("prettier"))
        .containsExactly(files.split(" "));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      quoteCharacter = '`',
      textBlock =
          """
          find src -name '*.c' -o -name '*.h' | xargs clang-format -n               ; src/a.c src/a.h src/ext/b.c
          find . -name '*.c' -not -path './src/ext/*' -exec clang-format -i {} +    ; src/a.c t/c.c
          find . -path ./t -prune -o -name '*.c' -print | xargs clang-format-18 -i  ; src/a.c src/ext/b.c
          find . -maxdepth 2 -name '*.c' | xargs clang-format -n                    ; src/a.c t/c.c
          find src -maxdepth 1 -type f | xargs clang-format -n                      ; src/a.c src/a.h
          git ls-files '*.c' ':!:t' | xargs clang-format --dry-run -Werror          ; src/a.c src/ext/b.c
          git ls-files | grep -E '\\.[ch]$' | grep -v ext/ | xargs clang-format -n  ; src/a.c src/a.h t/c.c
          clang-format -i $(git ls-files 'src/*.h')                                 ; src/a.h
          """)
  void aListingGivesTheFiles(String command, String files) {
    Sketch project =
        new Sketch("src/a.c", "src/a.h", "src/ext/b.c", "t/c.c").with("scripts/format.sh", command);
    assertThat(project.filesOf("clang-format")).containsExactly(files.split(" "));
  }

  @Test
  void aFileThatDoesNotExistYetFallsUnderTheSameGlobs() {
    Sketch project = web().withScript("format", "prettier -c \"src/**/*.{ts,tsx}\"");
    assertThat(project.wouldGive("prettier", "src/new/view.tsx")).isTrue();
    assertThat(project.wouldGive("prettier", "lib/view.tsx")).isFalse();
  }

  @Test
  void aShellScriptWithoutASuffixIsKnownByItsFirstLine() {
    Sketch project =
        new Sketch("bin/run", "bin/rerun", "lib/a.sh", "t/b.bats", "hack/setup")
            .with("bin/run", "#!/usr/bin/env bash\n")
            .with("bin/rerun", "#!/usr/bin/env python3\n")
            .with("hack/setup", "#!/bin/sh\n")
            .withCiStep("shfmt -ln bash -i 2 -d bin lib; shfmt -ln bats -i 2 -d t/*.bats");
    assertThat(project.filesOf("shfmt")).containsExactly("bin/run", "lib/a.sh", "t/b.bats");
    assertThat(project.evidenceOf("shfmt").arguments()).containsExactly("-i", "2");
  }

  @Test
  void whatIsCheckedCountsOverWhatIsTidied() {
    String scripts =
        """
        {"scripts": {"format": "prettier -w .", "lint": "prettier -c docs"}}
        """;
    assertThat(web().with("package.json", scripts).filesOf("prettier"))
        .containsExactly("docs/e.md");
  }

  @Test
  void aScriptIsFollowedIntoAnotherWithWhatItAppends() {
    String scripts =
        """
        {"scripts": {"base": "prettier --no-semi", "lint": "npm run base -- -c docs", "loop": "npm run loop"}}
        """;
    Sketch project = web().with("package.json", scripts);
    assertThat(project.filesOf("prettier")).containsExactly("docs/e.md");
    assertThat(project.evidenceOf("prettier").arguments()).containsExactly("--no-semi");
  }

  @ParameterizedTest
  @ValueSource(strings = {"prettier --write src/gen", "prettier --version", "echo prettier -c ."})
  void tidyingGeneratedCodeIsNoChoiceOfFormatter(String command) {
    assertThat(web().withScript("codegen", command).tools()).isEmpty();
  }

  @Test
  void packagesThatEachCallAToolShareItsEntry() {
    String scripts = "{\"scripts\": {\"lint\": \"prettier --check .\"}}";
    Sketch project =
        new Sketch("one/a.ts", "two/a.ts", "three/a.ts", "a.md")
            .with("one/package.json", scripts)
            .with("two/package.json", scripts);
    assertThat(project.filesOf("prettier")).containsExactly("one/a.ts", "two/a.ts");
  }

  @ParameterizedTest
  @ValueSource(strings = {"pnpm --filter @own/one exec", "pnpm -F ./one", "npx --workspace=one"})
  void aCommandRunsInThePackageThatIsSelected(String runner) {
    Sketch project =
        new Sketch("one/src/a.ts", "one/b.ts", "src/c.ts")
            .with("one/package.json", "{\"name\": \"@own/one\"}")
            .withCiStep(runner + " prettier --check src");
    assertThat(project.filesOf("prettier")).containsExactly("one/src/a.ts");
  }

  @ParameterizedTest
  @ValueSource(strings = {"prettier --check $SOURCES", "pnpm -r exec prettier --check src"})
  void filesThatCannotBeKnownAreSaidToBeSo(String command) {
    assertThat(web().withCiStep(command).remarks())
        .singleElement()
        .asString()
        .contains("which files .github/workflows/ci.yml gives it");
  }

  @Test
  void onlyArgumentsThatShapeTheResultAreKept() {
    Sketch project =
        new Sketch("a.py").withCiStep("uv run black -q --check --diff -l 100 -S --color .");
    assertThat(project.evidenceOf("black").arguments()).containsExactly("-l", "100", "-S");
  }

  @Test
  void aConfigIsNamedFromTheProjectRoot() {
    Sketch project =
        new Sketch("web/a.ts")
            .with("tools/style.json", "{}")
            .with("web/Makefile", "lint:\n\tprettier --config ../tools/style.json -c .\n");
    assertThat(project.evidenceOf("prettier").arguments())
        .containsExactly("--config", "tools/style.json");
  }

  @ParameterizedTest
  @CsvSource({
    "prettier --config prettier.json -c ., prettier, --config prettier.json",
    "prettier --config .prettierrc.json -c ., prettier, ''",
    "prettier --ignore-path .prettierignore.ci -c ., prettier, --ignore-path .prettierignore.ci",
    "black --config black.toml --check ., black, --config black.toml",
    "ruff format --config ruff.toml --check, ruff, ''"
  })
  void aConfigIsNamedUnlessTheToolLooksForThatName(String command, String tool, String expected) {
    Sketch project = new Sketch("a.ts", "a.py").withCiStep(command);
    assertThat(String.join(" ", project.evidenceOf(tool).arguments())).isEqualTo(expected);
  }

  @Test
  void anArgumentThatCannotBeKnownIsNamed() {
    Sketch project = new Sketch("a.py").withCiStep("black --check --line-length $WIDTH .");
    assertThat(project.evidenceOf("black").arguments()).isEmpty();
    assertThat(project.remarks()).singleElement().asString().contains("--line-length", "ci.yml");
  }

  @Test
  void filesThatGetOtherArgumentsAreLeftOutAndNamed() {
    Sketch project =
        new Sketch("src/a.py", "src/b.py", "docs/c.py")
            .withCiStep("black --check src && black --check -l 60 docs");
    assertThat(project.filesOf("black")).containsExactly("src/a.py", "src/b.py");
    assertThat(project.remarks()).singleElement().asString().contains("other arguments");
  }

  @Test
  void aLinterIsAFixerOnlyWhereItIsToldToFix() {
    assertThat(new Sketch("a.py").withCiStep("ruff check .").tools()).containsExactly("ruff-check");
    assertThat(new Sketch("a.py").with("Makefile", "fix:\n\truff check --fix .\n").tools())
        .containsExactlyInAnyOrder("ruff-check", "ruff-fix");
  }
}
