package dev.turnfmt.formatters.builtin;

import static org.assertj.core.api.Assertions.assertThat;

import dev.turnfmt.api.Linter;
import dev.turnfmt.api.Tool;
import dev.turnfmt.engine.Report;
import dev.turnfmt.testing.RealTools;
import dev.turnfmt.testing.Scratch;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class LintersIT {
  private static final String ESLINT_CONFIG =
      "export default [{ignores: ['vendor']}, {rules: {'no-undef': 'error', 'no-var': 'warn'}}];";

  private Turns turns;

  /** Each sample's first line has one finding, and so has its second. */
  record Sample(
      String linter,
      String file,
      String first,
      String second,
      String finding,
      String config,
      String settings) {
    @Override
    public String toString() {
      return linter;
    }
  }

  static List<Sample> samples() {
    return List.of(
        new Sample(
            "eslint",
            "a.js",
            "old();\n",
            "var a;\n",
            "2:1 warning no-var",
            "eslint.config.mjs",
            ESLINT_CONFIG),
        new Sample(
            "ruff-check",
            "a.py",
            "import os\n",
            "nope()\n",
            "2:1 error F821",
            "ruff.toml",
            "fix = true\nfix-only = true\nexclude = ['vendor']\nlint.select = ['F']\n"),
        new Sample(
            "biome-lint",
            "a.js",
            "a == 1;\n",
            "debugger;\n",
            "2:1 error lint/suspicious/noDebugger",
            "biome.json",
            "{\"files\": {\"includes\": [\"**\", \"!vendor\"]}}"),
        new Sample(
            "shellcheck",
            "a.bash",
            "cd a\n",
            "echo $1\n",
            "2:6 warning SC2086",
            "vendor/.shellcheckrc",
            "disable=all\n"));
  }

  private Scratch start(String linter) {
    turns = new Turns(linter);
    return switch (linter) {
      case "eslint" -> turns.project.npm("eslint");
      case "biome-lint" -> turns.project.npm("@biomejs/biome");
      case "ruff-check" -> turns.project.use("ruff");
      default -> turns.project.use(linter);
    };
  }

  @AfterEach
  void stop() {
    if (turns != null) {
      turns.close();
    }
  }

  private static List<String> findings(Report report) {
    assertThat(report.notices()).noneMatch(notice -> notice.startsWith("[config error]"));
    return report.diagnostics().stream()
        .map(
            each ->
                (each.line() + ":" + each.column() + " " + each.severity() + " " + each.rule())
                    .strip())
        .toList();
  }

  @ParameterizedTest
  @MethodSource("samples")
  void tellsOnlyNewFindingsAndLeavesNoTrace(Sample sample) {
    Scratch project = start(sample.linter());
    String file = "[id] a,b/" + sample.file();
    String text = sample.first() + sample.second();
    project.write(sample.config(), sample.settings());
    project.write(file, sample.first());
    project.commit();

    Report report =
        turns.play(Map.of(file, text, "vendor/" + sample.file(), text, "notes.txt", text));

    assertThat(findings(report)).containsExactly(sample.finding());
    assertThat(report.diagnostics().get(0).path()).isEqualTo(file);
    assertThat(project.read(file)).isEqualTo(text);
    assertThat(project.sh("git status --porcelain -uall").lines()).hasSize(3);
  }

  @ParameterizedTest
  @MethodSource("samples")
  void aSyntaxErrorIsAFinding(Sample sample) {
    start(sample.linter()).write(sample.config(), sample.settings());
    assertThat(findings(turns.play(Map.of(sample.file(), "if (\n"))))
        .anyMatch(each -> each.contains(" error"));
  }

  @ParameterizedTest
  @CsvSource({
    "eslint, eslint.config.mjs, js",
    "ruff-check, ruff.toml, py",
    "biome-lint, biome.json, js"
  })
  void aBrokenConfigIsToldOnceToThePerson(String linter, String config, String suffix) {
    start(linter).write(config, "[");
    Report report = turns.play(Map.of("a." + suffix, "a\n", "b." + suffix, "b\n"));
    assertThat(report.message()).isEmpty();
    assertThat(report.notices())
        .filteredOn(notice -> notice.startsWith("[config error] " + linter))
        .hasSize(1);
  }

  @Test
  void eslintFollowsItsConfigAsItAppearsAndChanges() {
    Scratch project = start("eslint");
    assertThat(turns.play(Map.of("a.js", "var a;\n")).notices())
        .anyMatch(notice -> notice.contains("no eslint.config.js"));
    project.write("rules.mjs", "export default {'no-var': 'warn'};");
    project.write(
        "eslint.config.mjs", "import rules from './rules.mjs'; export default [{rules}];");
    assertThat(findings(turns.play(Map.of("b.js", "var b;\n"))))
        .containsExactly("1:1 warning no-var");
    project.write("rules.mjs", "export default {'no-var': 'error'};");
    assertThat(findings(turns.play(Map.of("c.js", "var c;\n"))))
        .containsExactly("1:1 error no-var");
    assertThat(findings(turns.play(Map.of("pkg/d.js", "var d;\n")))).hasSize(1);
    project.write("pkg/eslint.config.mjs", "export default [{}];");
    assertThat(findings(turns.play(Map.of("pkg/e.js", "var e;\n")))).isEmpty();
  }

  @Test
  void eslintBehindAWrapperRunsAsACommand() {
    turns = new Turns("eslint");
    turns
        .project
        .use("node")
        .script(
            "eslint", "exec node '" + RealTools.npmPackage("eslint") + "/bin/eslint.js' \"$@\"");
    turns.project.write("eslint.config.mjs", ESLINT_CONFIG);
    assertThat(findings(turns.play(Map.of("a.js", "nope();\n"))))
        .containsExactly("1:1 error no-undef");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          eslint.config.mjs       | []                                   | eslint
          package.json            | {"devDependencies": {"eslint": "9"}} | eslint
          package.json            | {"devDependencies": {"eslint": "^8.57.0"}, "eslintConfig": {}} | eslint
          package.json            | {"devDependencies": {"eslint": "^9.8.0"}, "eslintConfig": {}} | ''
          pyproject.toml          | [tool.ruff.lint]                     | ruff-check
          biome.json              | {}                                   | biome-lint
          biome.json              | {"linter": {"enabled": false}}       | ''
          a.sh                    | true                                 | ''
          """)
  void aProjectShowsWhichLinterItChose(String name, String text, String expected) {
    Stream<String> chosen =
        new BuiltinTools()
            .tools().stream()
                .filter(
                    tool ->
                        tool instanceof Linter && !tool.evidence(new OneFile(name, text)).isEmpty())
                .map(Tool::id);
    assertThat(String.join(" ", chosen.toList())).isEqualTo(expected);
  }
}
