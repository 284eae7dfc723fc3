package dev.turnfmt.formatters.builtin.node;

import static org.assertj.core.api.Assertions.assertThat;

import dev.turnfmt.engine.Report;
import dev.turnfmt.formatters.builtin.Turns;
import dev.turnfmt.testing.Scratch;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class EslintIT {
  private static final String NO_VAR = "export default [{rules: {'no-var': 2}}];";

  @RegisterExtension final Turns turns = new Turns("eslint");
  private final Scratch project = turns.project.npm("eslint");

  private static List<String> findings(Report report) {
    return report.diagnostics().stream().map(it -> it.path() + " " + it.message()).toList();
  }

  /** Sets up a rule that reports the value of an expression once for each file. */
  private void report(String expression) {
    project.write(
        "eslint.config.mjs",
        """
        import fs from "node:fs";
        let kept;
        const create = (context) => ({ Program: (node) => context.report({ node, message: String(%s) }) });
        export default [{ plugins: { own: { rules: { say: { create } } } }, rules: { "own/say": 2 } }];
        """
            .formatted(expression));
  }

  private String said(String file) {
    return turns.play(Map.of(file, "f();\n")).diagnostics().get(0).message();
  }

  @Test
  void triesABrokenConfigOncePerChange() {
    project.write("eslint.config.cjs", "require('fs').appendFileSync('../loads', '.'); throw 1;");
    for (String folder : List.of("", "src/", "lib/")) {
      Report report = turns.play(Map.of(folder + "a.js", "var a;", folder + "b.js", "var b;"));
      assertThat(report.skipped())
          .extracting(it -> it.reason())
          .containsExactly("unavailable", "unavailable");
    }
    assertThat(project.read("../loads")).isEqualTo(".");
    project.write("eslint.config.cjs", "module.exports = [{rules: {'no-var': 2}}];");
    assertThat(findings(turns.play(Map.of("a.js", "var a;")))).hasSize(1);
  }

  @Test
  void aFaultInTheSettingsForSomeFilesSparesTheOthers() {
    project.write(
        "eslint.config.mjs", NO_VAR.replace("}]", "}, {files: ['a.js'], rules: {gone: 2}}]"));
    assertThat(turns.play(Map.of("a.js", "var a;")).notices()).anyMatch(it -> it.contains("gone"));
    assertThat(findings(turns.play(Map.of("b.js", "var b;")))).hasSize(1);
  }

  @Test
  void packagesUnderOneConfigShareAProcessThatOutlivesEdits() {
    report("process.pid");
    project.write("one/package.json", "{}");
    project.write("two/package.json", "{}");
    String pid = said("one/a.js");
    project.write("one/a.js", "g();\n");
    assertThat(said("two/a.js")).isEqualTo(pid);
  }

  @Test
  void aRuleDoesNotKeepDataThatHasChanged() {
    report("kept ??= fs.readFileSync('theme.css')");
    project.write("theme.css", "one");
    assertThat(said("a.js")).isEqualTo("one");
    project.write("theme.css", "two");
    assertThat(said("b.js")).isEqualTo("two");
  }

  @Test
  void aSlowConfigAndASlowFirstLintCountAsTheStart() {
    project.config("'chains': {'*': ['eslint']}, 'linters': {'eslint': {'timeoutMs': 1000}}");
    String pause = "Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1500)";
    report("kept ??= " + pause);
    project.write("eslint.config.mjs", project.read("eslint.config.mjs") + pause);
    project.write("a.js", "f();\n");
    assertThat(findings(turns.check("a.js"))).containsExactly("a.js timed-out");
  }

  @Test
  void followsTheSuppressionsFile() {
    project.write("eslint.config.mjs", NO_VAR);
    project.write("a.js", "var a;\n");
    assertThat(findings(turns.check("a.js"))).hasSize(1);
    project.sh("node_modules/.bin/eslint --suppress-all a.js");
    assertThat(findings(turns.check("a.js"))).isEmpty();
  }
}
