package dev.turnfmt.formatters.builtin;

import static org.assertj.core.api.Assertions.assertThat;

import dev.turnfmt.engine.Report;
import dev.turnfmt.testing.Scratch;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class CodeRemoversIT {
  record Sample(String tool, String file, String before, String after) {
    @Override
    public String toString() {
      return tool + " on " + file;
    }
  }

  static List<Sample> samples() {
    return List.of(
        new Sample("ruff-fix", "a.py", "import os\nnope()\n", "nope()\n"),
        new Sample("ruff-fix", "only_import.py", "import os\n", ""),
        new Sample("ruff-fix", "vendor/a.py", "import os\n", "import os\n"),
        new Sample("ruff-fix", "unlinted/a.py", "import os\n", "import os\n"),
        new Sample("eslint-fix", "a.js", "let a = 1; nope(a);\n", "const a = 1; nope(a);\n"),
        new Sample("eslint-fix", "vendor/a.js", "let a = 1;\n", "let a = 1;\n"),
        new Sample(
            "biome-check", "a.js", "let a=\"✔ ⚠ é\";a==2", "const a = \"✔ ⚠ é\";\na == 2;\n"),
        new Sample("biome-check", "vendor/a.js", "let a=1", "let a=1"),
        new Sample("biome-check", "a.txt", "words\n", "words\n"),
        new Sample("goimports", "a.go", "package a\nimport \"os\"\n", "package a\n"),
        new Sample(
            "java-imports",
            "A.java",
            "import b.B;\nimport a.A;\nimport c.C;\n\nclass  D { A a; B b; }\n",
            "import a.A;\nimport b.B;\n\nclass  D { A a; B b; }\n"));
  }

  private static void install(String tool, Scratch project) {
    switch (tool) {
      case "ruff-fix" ->
          project
              .use("ruff")
              .write(
                  "ruff.toml",
                  "exclude = ['vendor']\nlint.select = ['F']\nlint.exclude = ['unlinted/*']\n");
      case "eslint-fix" ->
          project
              .npm("eslint")
              .write(
                  "eslint.config.mjs",
                  "export default [{ignores: ['vendor']}, {rules: {'no-undef': 2, 'prefer-const':"
                      + " 2}}];");
      case "biome-check" ->
          project
              .npm("@biomejs/biome")
              .write("biome.json", "{\"files\": {\"includes\": [\"**\", \"!vendor\"]}}");
      case "goimports" -> project.use("goimports", "go");
      default -> {}
    }
  }

  @ParameterizedTest
  @MethodSource("samples")
  void waitsForASettleAndThenFixesWhatItMay(Sample sample) {
    try (Turns turns = new Turns(sample.tool())) {
      install(sample.tool(), turns.project);
      assertThat(turns.format(sample.file(), sample.before())).isEqualTo(sample.before());
      Report report = turns.settle();
      assertThat(report.failures()).isEmpty();
      assertThat(report.skipped()).noneMatch(skip -> skip.reason().equals("unavailable"));
      assertThat(turns.project.read(sample.file())).isEqualTo(sample.after());
    }
  }
}
