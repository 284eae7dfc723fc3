package dev.turnfmt.formatters.builtin.calls;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The places in which projects write their commands down. */
class TaskFilesTest {
  private final Sketch project = new Sketch("src/a.py", "tests/b.py", "docs/c.py");

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          Makefile                   | DIRS := src¶DIRS += tests¶lint: deps¶→@$(VENV)/bin/black --check \\¶→  $(DIRS)
          justfile                   | dirs := "src tests"¶check:¶    uvx black --check {{ dirs }}
          Taskfile.yml               | {vars: {D: src tests}, tasks: {lint: {cmds: ["black --check {{.D}}"]}}}
          tox.ini                    | [testenv:lint]¶deps = black¶commands =¶    black --check {posargs:src tests}
          noxfile.py                 | def lint(session):¶    session.run("black", "--check", "src", "tests", external=True)
          pyproject.toml             | [tool.hatch.envs.lint.scripts]¶all = ["black --check {args:src tests}"]
          pyproject.toml             | [tool.poe.tasks]¶style = {cmd = "python -m black src tests"}
          scripts/check              | #!/bin/sh -e¶export FILES="src tests"¶${PREFIX}black --check $FILES
          .gitlab-ci.yml             | lint: {script: [pip install black, black --check src tests]}
          .circleci/config.yml       | jobs: {lint: {steps: [{run: {command: black --check src tests}}]}}
          .github/workflows/lint.yml | {env: {D: src tests}, jobs: {a: {steps: [{run: "black --check ${{ env.D }}"}]}}}
          .github/workflows/lint.yml | jobs: {a: {steps: [{uses: psf/black@stable, with: {src: src tests}}]}}
          lefthook.yml               | pre-commit: {commands: {py: {glob: "*.py", exclude: ["docs/*"], run: "black {staged_files}"}}}
          .lintstagedrc              | {"{src,tests}/**/*.py": ["black"]}
          lint-staged.config.mjs     | export default {¶  '{src,tests}/**/*.py': (files) => `black ${files.join(' ')}`,¶}
          """)
  void eachGivesTheSameCallHoweverItIsSaved(String file, String lines) {
    String text = lines.replace('→', '\t') + "¶";
    for (String lineEnd : List.of("\n", "\r\n")) {
      assertThat(project.with(file, text.replace("¶", lineEnd)).filesOf("black"))
          .containsExactly("src/a.py", "tests/b.py");
    }
  }

  @Test
  void aFileThatDoesNotParseIsNamed() {
    assertThat(project.with(".pre-commit-config.yaml", "# None yet.").remarks()).isEmpty();
    assertThat(project.with(".pre-commit-config.yaml", "repos: [").remarks())
        .singleElement()
        .asString()
        .startsWith("could not parse .pre-commit-config.yaml");
  }

  @Test
  void aStepRunsInItsWorkingDirectory() {
    project.with(
        ".github/workflows/ci.yaml",
        """
        jobs:
          lint:
            defaults: {run: {working-directory: ./src}}
            steps:
              - run: ruff format --check
        """);
    assertThat(project.filesOf("ruff")).containsExactly("src/a.py");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          .github/workflows/ci.yml | {run: black --check ., working-directory: "${{ github.workspace }}/src"}
          .github/workflows/ci.yml | {uses: actions/checkout@v4, with: {path: own}}, {run: black --check src, working-directory: own}
          .circleci/config.yml     | {run: {command: black --check ., working_directory: ~/project/src}}
          azure-pipelines.yml      | {script: black --check ., workingDirectory: src}
          """)
  void aServicesOwnSpellingOfAFolderIsRead(String file, String steps) {
    project.with(file, "jobs: {lint: {steps: [" + steps + "]}}");
    assertThat(project.filesOf("black")).containsExactly("src/a.py");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "steps: [{run: 'ruff format --check ${{ matrix.part }}'}]",
        "steps: [{run: ruff format --check, working-directory: '${{matrix.part}}'}]"
      })
  void aStepRunsForEachValueOfItsMatrix(String steps) {
    project.with(
        ".github/workflows/ci.yaml",
        """
        jobs:
          lint:
            strategy: {matrix: {os: [linux, macos], part: [src], include: [{part: tests}]}}
            %s
        """
            .formatted(steps));
    assertThat(project.filesOf("ruff")).containsExactly("src/a.py", "tests/b.py");
  }

  @Test
  void lintStagedGivesEachGlobItsTools() {
    Sketch web =
        new Sketch("a.ts", "src/b.md", "c.css")
            .with(
                "package.json",
                """
                {"lint-staged": {"*.ts": ["eslint --fix", "prettier --write"], "*.md": "prettier -w"}}
                """);
    assertThat(web.filesOf("prettier")).containsExactly("a.ts", "src/b.md");
    assertThat(web.filesOf("eslint-fix")).containsExactly("a.ts");
  }

  @Test
  void aHookOnContributorsMachinesDoesNotWidenWhatIsChecked() {
    Sketch web =
        new Sketch("a.ts", "src/b.ts")
            .withScript("lint", "prettier -c --parser typescript src")
            .with(".lintstagedrc", "'*.ts': prettier --write");
    assertThat(web.filesOf("prettier")).containsExactly("src/b.ts");
    assertThat(web.evidenceOf("prettier").arguments()).isEmpty();
  }

  @Test
  void golangciLintStandsForTheFormattersThatItEnables() {
    Sketch go =
        new Sketch("a.go", "old/b.go", "testdata/c.go")
            .with("go.mod", "module a\n")
            .with(
                ".golangci.yml",
                """
                formatters:
                  enable: [gofumpt, goimports]
                  settings: {goimports: {local-prefixes: [example.test/a]}}
                  exclusions: {paths: [^old/]}
                """);
    assertThat(go.filesOf("gofumpt")).containsExactly("a.go");
    assertThat(go.evidenceOf("goimports").arguments()).containsExactly("-local=example.test/a");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "package.json",
        ".pre-commit-config.yaml",
        "lefthook.yml",
        ".github/workflows/ci.yml",
        ".gitlab-ci.yml",
        "pyproject.toml",
        ".golangci.yml",
        ".lintstagedrc"
      })
  void aFileOfTheWrongShapeDoesNotHideTheRest(String file) {
    project.with("Makefile", "lint:\n\tblack --check src\n");
    for (String text : List.of("", "{", "[1]", "null", "{\"jobs\": 1, \"repos\": [[], 2]}")) {
      assertThat(project.with(file, text).filesOf("black")).containsExactly("src/a.py");
    }
  }
}
