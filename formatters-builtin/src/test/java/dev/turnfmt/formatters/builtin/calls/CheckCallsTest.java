package dev.turnfmt.formatters.builtin.calls;

import static org.assertj.core.api.Assertions.assertThat;

import dev.turnfmt.api.Evidence;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CheckCallsTest {
  private final Sketch project =
      new Sketch("src/a.ts", "src/b.js", "src/a.py", "tests/b.py", "src/lib.rs", "cmd/a.go")
          .with("tsconfig.json", "{}")
          .with("tsconfig.build.json", "{}")
          .with("Cargo.toml", "[package]\n")
          .with("go.mod", "module a\n");

  private String argumentsOf(String tool) {
    return String.join(" ", project.evidenceOf(tool).arguments());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          tsc           | npx tsc --noEmit --pretty false -p ./tsconfig.json     | ''
          tsc           | tsc --project tsconfig.build.json --outDir dist        | -p tsconfig.build.json
          tsc           | tsc -b --verbose --preserveWatchOutput && vite build   | -b
          tsc           | tsc --noEmit; tsc --noEmit -p tsconfig.build.json      | -p . -p tsconfig.build.json
          tsc           | tsc -p tsconfig.build.json; tsc --noEmit               | ''
          mypy          | uv run mypy --strict src --install-types --cache-dir x | --strict src
          mypy          | python -m mypy src; mypy tests src/a.py src/           | src tests
          mypy          | mypy -p shop --python-version 3.12                     | -p shop --python-version 3.12
          mypy          | mypy */*.py                                            | src/a.py tests/b.py
          pyright       | pyright --verifytypes shop; pyright --warnings src     | --warnings src
          clippy        | cargo +1.90 clippy --locked --all-targets -- -D warnings | --all-targets -- -D warnings
          clippy        | cargo clippy --target wasm32; cargo clippy --features src | --features src
          go-vet        | go vet -tags integration ./...                         | -tags integration
          golangci-lint | golangci-lint run --timeout 5m --fix ./cmd/...         | ./cmd/...
          """)
  void aCallKeepsItsTargetsAndWhatShapesItsFindings(String tool, String call, String arguments) {
    project.withCiStep(call);
    assertThat(argumentsOf(tool)).isEqualTo(arguments);
    assertThat(project.evidenceOf(tool).directory()).isEmpty();
    assertThat(project.remarks()).noneMatch(it -> it.matches(".*(no built-in|not carried).*"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "tsc --watch",
        "tsc --noEmit src/a.ts",
        "tsc -p generated",
        "mypy build/lib",
        "cargo clippy --fix",
        "golangci-lint version"
      })
  void aCallThatChecksNothingOfTheProjectDoesNotCount(String call) {
    assertThat(project.withCiStep(call).tools())
        .doesNotContain("tsc", "mypy", "clippy", "golangci-lint");
  }

  @Test
  void javaScriptCountsWhereTheConfigTakesIt() {
    assertThat(project.withScript("build", "tsc").filesOf("tsc")).containsExactly("src/a.ts");
    project.with("tsconfig.json", "{\"compilerOptions\": {\"checkJs\": true}}");
    assertThat(project.filesOf("tsc")).containsExactly("src/a.ts", "src/b.js");
  }

  @Test
  void aCheckDoesNotSetAsideAFormatterThatIsOnlyADependency() {
    project.with(
        "package.json",
        "{\"scripts\": {\"build\": \"tsc\"}, \"devDependencies\": {\"prettier\": \"3\"}}");
    assertThat(project.tools()).contains("prettier", "tsc");
  }

  @Test
  void aCheckStaysInTheFolderOfItsCall() {
    project.withScript("typecheck", "tsc").with("src/tsconfig.json", "{}");
    assertThat(project.evidenceOf("tsc").directory()).hasValue(".");
  }

  @Test
  void packagesThatDisagreeAreEachCheckedByTheirOwnConfig() {
    Sketch packages = new Sketch("a/x.ts", "b/x.ts", "c/x.ts");
    for (String name : new String[] {"a", "b", "c"}) {
      packages.with(name + "/tsconfig.json", "{}");
    }
    packages.with("a/package.json", "{\"scripts\": {\"check\": \"tsc -b\"}}");
    packages.with("b/package.json", "{\"scripts\": {\"check\": \"tsc\"}}");
    Evidence evidence = packages.evidenceOf("tsc");
    assertThat(evidence.arguments()).isEmpty();
    assertThat(evidence.directory()).isEmpty();
    assertThat(packages.filesOf("tsc")).containsExactly("a/x.ts", "b/x.ts");
  }

  @Test
  void theFilesOfAHookBecomeTargets() {
    project.with(
        ".pre-commit-config.yaml",
        "repos: [{repo: mirrors-mypy, rev: v1.9.0, hooks: [{id: mypy, exclude: ^tests/}]}]");
    assertThat(argumentsOf("mypy")).isEqualTo("--ignore-missing-imports --scripts-are-modules src");
    assertThat(project.evidenceOf("mypy").version()).hasValue("1.9.0");
  }

  @Test
  void anActionGivesItsArgumentsToAConfig() {
    assertThat(project.with(".golangci.yml", "version: '2'").tools()).contains("golangci-lint");
    project.with(
        ".github/workflows/ci.yml",
        "jobs: {a: {steps: [{uses: golangci/golangci-lint-action@v8, with: {args:"
            + " --build-tags=e2e}}]}}");
    assertThat(argumentsOf("golangci-lint")).isEqualTo("--build-tags=e2e");
  }
}
