package dev.turnfmt.conformance;

import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

class NodeConformance {
  private static final String FINDING = "^(?<file>.+):(?<line>\\d+) (?<rule>\\S*)$";

  private static final String ESLINT_FORMAT =
      """
      module.exports = (results) => results.flatMap(({ filePath, messages }) =>
        messages.map(({ line, ruleId }) => `${filePath}:${line} ${ruleId ?? ""}`)).join("\\n");
      """;

  private static final String STYLELINT_FORMAT =
      """
      module.exports = (results) => results.flatMap(({ source, warnings }) =>
        warnings.map(({ line, rule }) => `${source}:${line} ${rule}\\n`)).join("");
      """;

  @TestFactory
  Stream<DynamicTest> prettier() {
    return new Subject("prettier", "prettier", "prettier --write \"$@\"")
        .sample(".ts", "const a={b:'%s'} // %s\nlet   c\n")
        .sample(".md", "*  %s\n\n|a|b|\n|-|-|\n|%s|c|\n")
        .sample(".css", "a{content:'%s'}\n")
        .file("broken.ts", "const = 3\n")
        .ignoring(".prettierignore", "/vendor\n")
        .ignoring("pkg/.prettierignore", "vendor\n")
        .setting(".editorconfig", "[*.css]\nindent_style = tab\n")
        .setting("pkg/.prettierrc", "semi: false\n")
        .tests();
  }

  @TestFactory
  Stream<DynamicTest> prettierWithArguments() {
    String arguments = "--config style.yaml --ignore-path skip --no-semi --tab-width=8";
    return new Subject("prettier", "prettier", "prettier --write " + arguments + " \"$@\"")
        .entry(entry(arguments))
        .sample(".ts", "if (a) {b(\"%s\");}\n")
        .setting(".prettierrc", "useTabs: true\n")
        .setting("style.yaml", "singleQuote: true\ntabWidth: 3\n")
        .setting(".prettierignore", "plain.ts\n")
        .ignoring("skip", "vendor\n")
        .tests();
  }

  @TestFactory
  Stream<DynamicTest> markdownlint() {
    return new Subject("markdownlint-cli2", "markdownlint-cli2", "markdownlint-cli2 --fix \"$@\"")
        .sample(".md", "#  %s\n\n* a\n* b\n")
        .ignoring(
            ".markdownlint-cli2.yaml",
            "ignores: [vendor]\nconfig: {ul-style: {style: dash}, MD041: false}\n")
        .setting("pkg/package.json", "{}")
        .setting("pkg/.markdownlint.yaml", "ul-style: {style: plus}\n")
        .tests();
  }

  @TestFactory
  Stream<DynamicTest> eslint() {
    return eslint("eslint", "")
        .findings(FINDING)
        .setting("pkg/eslint.config.mjs", "export default [{rules: {eqeqeq: 1}}];")
        .tests();
  }

  @TestFactory
  Stream<DynamicTest> eslintWithArguments() {
    String arguments =
        "-c strict.mjs --rule no-undef:2 --global known --ignore-pattern vendor --quiet";
    return eslint("eslint", arguments)
        .findings(FINDING)
        .entry(entry(arguments))
        .setting("strict.mjs", "export default [{rules: {eqeqeq: 2, 'no-var': 1}}];")
        .tests();
  }

  @TestFactory
  Stream<DynamicTest> eslintFix() {
    return eslint("eslint-fix", "--fix")
        .setting("pkg/eslint.config.mjs", "export default [{rules: {yoda: 2}}];")
        .tests();
  }

  @TestFactory
  Stream<DynamicTest> eslintWithEslintrc() {
    return Stream.of(eslintrc("eslint", "").findings(FINDING), eslintrc("eslint-fix", "--fix"))
        .flatMap(
            subject ->
                subject
                    .ignoring(".eslintignore", "/vendor\n")
                    .setting("pkg/package.json", "{\"eslintConfig\": {\"rules\": {\"yoda\": 0}}}")
                    .ignoring("pkg/.eslintignore", "/vendor\n")
                    .setting("pkg/src/.eslintrc.json", "{\"rules\": {\"eqeqeq\": 2}}")
                    .tests());
  }

  @TestFactory
  Stream<DynamicTest> eslintWithEslintrcAndArguments() {
    String arguments = "--no-eslintrc -c strict.yaml --env es6 --global known --ignore-path skip";
    return eslintrc("eslint", arguments)
        .findings(FINDING)
        .entry(entry(arguments))
        .ignoring("skip", "vendor\n")
        .setting("strict.yaml", "rules: {no-undef: 2}\n")
        .tests();
  }

  @TestFactory
  Stream<DynamicTest> stylelint() {
    return stylelint("")
        .ignoring(".stylelintignore", "/vendor\n")
        .ignoring("pkg/.stylelintignore", "vendor\n")
        .setting("pkg/.stylelintrc.yaml", "rules: {color-no-invalid-hex: true}\n")
        .tests();
  }

  @TestFactory
  Stream<DynamicTest> stylelintWithArguments() {
    String arguments = "--config strict.yaml --ignore-path skip";
    return stylelint(arguments)
        .entry(entry(arguments))
        .ignoring("skip", "vendor\n")
        .setting("strict.yaml", "rules: {color-no-invalid-hex: true}\n")
        .tests();
  }

  private static Subject eslint(String id, String arguments) {
    String command = "eslint --no-warn-ignored -f \"$HOME/format.cjs\" " + arguments + " \"$@\"";
    return new Subject(id, "eslint", command)
        .only(release -> !release.isBefore("8.57"))
        .prepare((project, release) -> project.write("../home/format.cjs", ESLINT_FORMAT))
        .sample(".js", "var a = '%s'; // %s\nif (1 == a) nope();\nknown();\n")
        .file("broken.js", "const = 3\n")
        .file("notes.txt", "var a\n")
        .ignoring(
            "eslint.config.mjs", "export default [{ignores: ['vendor']}, {rules: {'no-var': 2}}];");
  }

  /** Its command reports an ignored file as a finding on no line. */
  private static Subject eslintrc(String id, String arguments) {
    return new Subject(id, "eslint", "eslint -f \"$HOME/format.cjs\" " + arguments + " \"$@\"")
        .only(release -> release.isBefore("10.0"))
        .prepare(
            (project, release) -> {
              project.write("../home/format.cjs", ESLINT_FORMAT);
              if (!release.isBefore("9.0")) {
                project.env.put("ESLINT_USE_FLAT_CONFIG", "false");
              }
            })
        .sample(".js", "var a = '%s'; // %s\nif (1 == a) nope();\nknown(Promise);\n")
        .file("broken.js", "const = 3\n")
        .setting(".eslintrc.yaml", "root: true\nenv: {es6: true}\nrules: {no-var: 2, yoda: 2}\n");
  }

  private static Subject stylelint(String arguments) {
    String command = "stylelint --custom-formatter \"$HOME/format.cjs\" " + arguments + " \"$@\"";
    return new Subject("stylelint", "stylelint", command)
        .prepare((project, release) -> project.write("../home/format.cjs", STYLELINT_FORMAT))
        .findings(FINDING)
        .sample(".css", "a {} /* %s */\nb { content: '%s'; color: #12; }\n")
        .file("broken.css", "a {\n")
        .setting(".stylelintrc.yaml", "rules: {block-no-empty: true}\n");
  }

  private static String entry(String arguments) {
    return "{'args': ['" + arguments.replace(" ", "', '") + "']}";
  }
}
