package dev.turnfmt.formatters.builtin.node;

import static org.assertj.core.api.Assertions.assertThat;

import dev.turnfmt.engine.Report;
import dev.turnfmt.formatters.builtin.Turns;
import dev.turnfmt.testing.RealTools;
import dev.turnfmt.testing.Scratch;
import dev.turnfmt.testkit.FormatterTester;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PrettierIT {
  private static final String LONG_CALL = "f(" + "a".repeat(50) + "," + "b".repeat(50) + ")";

  @RegisterExtension final Turns turns = new Turns("prettier");
  private final Scratch project = turns.project;

  @ParameterizedTest
  @ValueSource(strings = {"prettier", "prettier-2"})
  void givesWhatTheCommandGives(String version) {
    project.npm(version, ".", "prettier");
    project.write(".editorconfig", "[*.css]\nindent_style = tab\n[*.yaml]\nend_of_line = crlf\n");
    project.write(
        ".prettierrc", "semi: false\noverrides: [{files: '*.tsx', options: {singleQuote: true}}]");
    project.write(".prettierignore", "skip.ts\n");
    project.write(".gitignore", "built.ts\n");
    Map<String, String> files =
        Map.of(
            "a.ts", "\ufeffconst a={b:1};\r\n",
            "app/[id]/page.tsx", "let s=\"é😀\"",
            "a.css", "a{color:red}",
            "a.yaml", "a:   1",
            "a.md", "*  a\n```js\nf( 1 );\n```",
            "large.json", "[" + "\"é\",".repeat(20_000) + "1]",
            "script", "#!/usr/bin/env node\nlet   a",
            "unknown.zzz", "a   b",
            "skip.ts", "let   a",
            "built.ts", "let   a");
    files.forEach(project::write);
    project.sh(
        "node_modules/.bin/prettier --write --ignore-unknown a.* app *.json script *.zzz *.ts");
    Map<String, String> expected =
        files.keySet().stream().collect(Collectors.toMap(path -> path, project::read));

    Report report = turns.play(files);

    expected.forEach((path, text) -> assertThat(project.read(path)).as(path).isEqualTo(text));
    assertThat(report.failures()).isEmpty();
    assertThat(report.changed()).contains("a.ts", "script");
    assertThat(report.skipped())
        .anyMatch(skip -> skip.path().equals("skip.ts") && skip.reason().equals("ignored"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"prettier", "prettier-2"})
  void blamesOnlyTheBrokenFileWithoutColourOrStack(String version) {
    project.npm(version, ".", "prettier").env.put("FORCE_COLOR", "1");
    Report report = turns.play(Map.of("a.ts", "let   a", "bad.ts", "const = 3"));
    assertThat(report.changed()).containsExactly("a.ts");
    assertThat(report.failures())
        .singleElement()
        .satisfies(
            failure -> {
              assertThat(failure.files()).containsExactly("bad.ts");
              assertThat(failure.output())
                  .contains("SyntaxError: ", "(1:7)", "> 1 | const = 3")
                  .doesNotContain("\u001b", "    at ");
            });
    assertThat(report.message().orElseThrow()).contains("prettier (exit 2)");
  }

  @Test
  void eachPackageGetsItsOwnVersionAndTheWorkTreesIgnoreFileCounts() {
    project.npm("prettier").npm("prettier-2", "old", "prettier");
    project.write(".prettierignore", "old/skip.js\n");
    assertThat(turns.format("new.js", LONG_CALL)).contains("b,\n);");
    assertThat(turns.format("old/old.js", LONG_CALL)).contains("b\n);");
    assertThat(turns.format("old/skip.js", LONG_CALL)).isEqualTo(LONG_CALL);
  }

  @Test
  void aNestedWorkTreeIsNotBoundByTheIgnoreFilesAroundIt() {
    project.npm("prettier").write(".gitignore", "trees\n");
    project.sh("git init -q trees/one");
    assertThat(turns.format("trees/one/a.js", "let   a")).isEqualTo("let a;\n");
  }

  @Test
  void pathsInArgumentsServeEveryPackage() {
    project.npm("prettier").write("pkg/package.json", "{}");
    project.write(
        "plugin.cjs",
        "module.exports = { languages: [{ parsers: ['babel'], extensions: ['.own'] }] };");
    project.write("skip", "b.own\n");
    project.config(
        """
        'chains': {'*': ['prettier']},
        'formatters': {'prettier': {'args': ['--plugin=./plugin.cjs', '--ignore-path', 'skip']}}
        """);
    assertThat(turns.play(Map.of("pkg/a.own", "let   a", "pkg/b.own", "let   b")).changed())
        .containsExactly("pkg/a.own");
  }

  @Test
  void aFolderWithAManifestsNameIsNoPackage() {
    project.npm("prettier").write("routes/package.json/get.js", "");
    project.write(".prettierrc", "plugins: [./plugin.cjs]");
    project.write(
        "plugin.cjs",
        "module.exports = { languages: [{ parsers: ['babel'], extensions: ['.own'] }] };");
    assertThat(turns.format("routes/a.own", "let   a")).isEqualTo("let a;\n");
  }

  @Test
  void aRelinkedPrettierTakesOver() {
    project.npm("prettier");
    assertThat(turns.format("a.js", LONG_CALL)).contains("b,\n);");
    project.npm("prettier-2", ".", "prettier");
    assertThat(turns.format("a.js", LONG_CALL)).contains("b\n);");
  }

  @Test
  void runsAPrettierFromThePathInAWorker() {
    project
        .use("node")
        .link(
            project.bin.resolve("prettier"),
            RealTools.npmPackage("prettier").resolve("bin/prettier.cjs"));
    project.write(
        ".prettierrc.cjs", "module.exports = { semi: process.argv.includes('--stdin-filepath') };");
    assertThat(turns.format("a.js", "let   a")).isEqualTo("let a\n");
  }

  @Test
  void runsAWrapperScriptAsACommand() {
    project
        .use("node")
        .script(
            "prettier",
            "exec node '" + RealTools.npmPackage("prettier") + "/bin/prettier.cjs' \"$@\"");
    assertThat(turns.format("a.js", "let   a")).isEqualTo("let a;\n");
    assertThat(turns.format("a.zzz", "a   b")).isEqualTo("a   b");
    assertThat(turns.failure("a.js", "const = 3")).contains("(1:7)");
  }

  @Test
  void aMissingOrBrokenInstallationIsANoticeWithTheFix() {
    project.env.put("PATH", project.bin.toString());
    assertThat(turns.play(Map.of("a.js", "a")).notices())
        .anyMatch(notice -> notice.contains("npm install --save-dev prettier"));
    project.use("node").write("node_modules/prettier/package.json", "{}");
    Report report = turns.play(Map.of("a.js", "a"));
    assertThat(report.notices()).anyMatch(notice -> notice.contains("install the package again"));
    assertThat(report.message()).isEmpty();
  }

  @Test
  void keepsTheContract() {
    FormatterTester.of("prettier")
        .withLink("node_modules/prettier", RealTools.npmPackage("prettier"))
        .withVariable("PATH", RealTools.program("node").getParent().toString())
        .assertKeepsContract(".js", Map.of("let   a", "let a;\n", "f( 1 )", "f(1);\n"));
  }
}
