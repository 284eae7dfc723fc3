package dev.turnfmt.formatters.builtin.node;

import static org.assertj.core.api.Assertions.assertThat;

import dev.turnfmt.engine.Report;
import dev.turnfmt.formatters.builtin.Turns;
import dev.turnfmt.testing.RealTools;
import dev.turnfmt.testing.Scratch;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The life of a worker, seen through prettier. */
class WorkerIT {
  private static final String WITH_SEMI = "let a;\n";
  private static final String WITHOUT_SEMI = "let a\n";

  @RegisterExtension final Turns turns = new Turns("prettier");
  private final Scratch project = turns.project.npm("prettier");

  private String script() {
    return turns.format("a.js", "let   a");
  }

  /** Returns a plugin that turns any {@code .word} file into the value of an expression. */
  private static String plugin(String expression) {
    return """
    module.exports = {
      languages: [{ name: "word", parsers: ["word"], extensions: [".word"] }],
      parsers: { word: { parse: () => ({}), astFormat: "word", locStart: () => 0, locEnd: () => 0 } },
      printers: { word: { print: () => String(%s) } },
    };
    """
        .formatted(expression);
  }

  private Path installPlugin(String folder, String word) {
    project.write(folder + "/index.js", plugin("'" + word + "'"));
    return project
        .write(
            folder + "/package.json",
            "{\"name\": \"prettier-plugin-word\", \"main\": \"index.js\"}")
        .getParent();
  }

  private String word() {
    return turns.format("a.word", "?");
  }

  /** Returns what the person is told of a file for which prettier cannot run. */
  private String problem(String path) {
    Report report = turns.play(Map.of(path, "let   a"));
    assertThat(report.message()).isEmpty();
    assertThat(report.skipped()).extracting(skip -> skip.reason()).containsExactly("unavailable");
    return String.join("\n", report.notices());
  }

  private void useLocalPlugin(String expression) {
    project.write(".prettierrc", "plugins: [./plugin.cjs]");
    project.write("plugin.cjs", plugin(expression));
  }

  @ParameterizedTest
  @ValueSource(strings = {"prettier", "prettier-2"})
  void survivesSyntaxErrorsAndSettingsThatAreNotCode(String version) {
    project.npm(version, ".", "prettier");
    useLocalPlugin("process.pid");
    String pid = word();
    turns.failure("bad.js", "const = 3");
    project.write(".editorconfig", "[*]\nend_of_line = crlf\n");
    assertThat(script()).isEqualTo("let a;\r\n");
    project.write(".prettierrc", "plugins: [./plugin.cjs]\nsemi: false");
    assertThat(script()).isEqualTo("let a\r\n");
    project.write("pkg/package.json", "{}");
    assertThat(turns.format("pkg/a.js", "let   a")).isEqualTo("let a\r\n");
    project.write("pkg/package.json", "{\"prettier\": {}}");
    assertThat(turns.format("pkg/a.js", "let   a")).isEqualTo("let a;\r\n");
    project.write("pkg/.editorconfig", "root = true\n");
    assertThat(turns.format("pkg/a.js", "let   a")).isEqualTo(WITH_SEMI);
    project.write(".prettierignore", "a.js");
    assertThat(script()).isEqualTo("let   a");
    project.write("plugin.cjs", plugin("process.pid"));
    assertThat(word()).isEqualTo(pid);
  }

  @Test
  void isReplacedWhenKilled() {
    useLocalPlugin("process.pid");
    long pid = Long.parseLong(word());
    ProcessHandle.of(pid).orElseThrow().destroyForcibly();
    Scratch.await(() -> !Scratch.isRunning(pid));
    assertThat(Long.parseLong(word())).isNotEqualTo(pid);
  }

  @Test
  void isACrashWhenItKeepsDying() {
    useLocalPlugin("process.exit(3)");
    assertThat(turns.play(Map.of("a.word", "?")).failures())
        .extracting(failure -> failure.kind())
        .containsExactly("crash");
    assertThat(script()).isEqualTo(WITH_SEMI);
  }

  @Test
  void seesAnEditedConfigAndItsImports() {
    project.write("prettier.config.mjs", "import semi from './semi.mjs'; export default { semi };");
    project.write("semi.mjs", "export default 1 > 0;");
    assertThat(script()).isEqualTo(WITH_SEMI);
    project.write("semi.mjs", "export default 1 < 0;");
    assertThat(script()).isEqualTo(WITHOUT_SEMI);
    project.write("prettier.config.mjs", "export default { semi: true };");
    assertThat(script()).isEqualTo(WITH_SEMI);
  }

  @ParameterizedTest
  @ValueSource(strings = {"prettier", "prettier-2"})
  void seesAnEditToWhatAConfigRequires(String version) {
    project.npm(version, ".", "prettier");
    project.write("prettier.config.cjs", "module.exports = require('./style.json');");
    project.write("style.json", "{\"semi\": true}");
    assertThat(script()).isEqualTo(WITH_SEMI);
    project.write("style.json", "{\"semi\": false}");
    assertThat(script()).isEqualTo(WITHOUT_SEMI);
  }

  @ParameterizedTest
  @ValueSource(strings = {"prettier", "prettier-2"})
  void seesAnEditedLocalPlugin(String version) {
    project.npm(version, ".", "prettier");
    useLocalPlugin("'one'");
    assertThat(word()).isEqualTo("one");
    useLocalPlugin("'two'");
    assertThat(word()).isEqualTo("two");
  }

  @Test
  void seesAPluginBeingInstalledAndUpgraded() {
    project.write(".prettierrc", "plugins: [prettier-plugin-word]");
    assertThat(problem("a.word")).contains("prettier-plugin-word");
    installPlugin("node_modules/prettier-plugin-word", "one");
    assertThat(word()).isEqualTo("one");
    installPlugin("node_modules/prettier-plugin-word", "second");
    assertThat(word()).isEqualTo("second");
  }

  @ParameterizedTest
  @ValueSource(strings = {"node_modules/.store/@/node_modules/prettier-plugin-word", "packages/@"})
  void seesARelinkedPlugin(String folder) {
    project.write(".prettierrc", "plugins: [prettier-plugin-word]");
    for (String version : List.of("one", "two")) {
      project.link(
          project.path("node_modules/prettier-plugin-word"),
          installPlugin(folder.replace("@", version), version));
      assertThat(word()).isEqualTo(version);
    }
  }

  @Test
  void seesPrettierBeingUpgradedInPlace() {
    project.sh(
        "rm node_modules/prettier; cp -RL '"
            + RealTools.npmPackage("prettier-2")
            + "' node_modules/prettier");
    String call = "f(\n" + "a".repeat(90) + ")";
    assertThat(turns.format("a.js", call)).contains("a\n);");
    project.sh(
        "rm -r node_modules/prettier; cp -RL '"
            + RealTools.npmPackage("prettier")
            + "' node_modules/prettier");
    assertThat(turns.format("a.js", call)).contains("a,\n);");
  }

  @Test
  void recoversOnceABrokenConfigIsMended() {
    project.write("prettier.config.mjs", "export default {");
    assertThat(problem("a.js"))
        .contains("cannot run with its config", "SyntaxError")
        .doesNotContain("    at ");
    project.write("prettier.config.mjs", "export default { semi: false };");
    assertThat(script()).isEqualTo(WITHOUT_SEMI);
  }

  @ParameterizedTest
  @CsvSource({"prettier, throw 1", "prettier-2, throw 1", "prettier, process.exit(1)"})
  void triesABrokenConfigOncePerChange(String version, String fault) {
    project.npm(version, ".", "prettier");
    project.write(
        "prettier.config.cjs",
        "require('fs').appendFileSync(__dirname + '/../loads', '.');" + fault);
    for (String folder : List.of("", "src/", "lib/")) {
      Report report = turns.play(Map.of(folder + "a.js", "let   a", folder + "b.js", "let   b"));
      assertThat(report.skipped()).hasSize(2);
    }
    assertThat(project.read("../loads")).isEqualTo(".");
    project.write("prettier.config.cjs", "module.exports = { semi: false };");
    assertThat(script()).isEqualTo(WITHOUT_SEMI);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          mjs | export { default } from './shared/style.cjs';   | shared/style.cjs
          cjs | module.exports = require('./shared/style');     | shared/style.js
          mjs | export { default } from 'house-style/index.js'; | node_modules/house-style/index.js
          """)
  void recoversOnceAMissingImportAppears(String extension, String config, String missing) {
    project.write("prettier.config." + extension, config);
    assertThat(problem("a.js")).contains("Cannot find");
    project.write(missing, "module.exports = { semi: false };");
    assertThat(script()).isEqualTo(WITHOUT_SEMI);
  }

  @Test
  void seesAnEditToWhatAConfigReads() {
    project.write(
        "prettier.config.mjs",
        "import { readFileSync } from 'node:fs'; export default"
            + " JSON.parse(readFileSync('style.txt'));");
    project.write("style.txt", "{}");
    assertThat(script()).isEqualTo(WITH_SEMI);
    project.write("style.txt", "{\"semi\": false}");
    assertThat(script()).isEqualTo(WITHOUT_SEMI);
  }

  @Test
  void oneProcessServesAllPackagesOfAWorkspace() {
    useLocalPlugin("process.pid + ' ' + require('path').basename(process.cwd())");
    project.write("one/package.json", "{}");
    project.write("two/package.json", "{}");
    String pid = word().split(" ", 2)[0];
    assertThat(turns.format("one/src/a.word", "?")).isEqualTo(pid + " one");
    assertThat(turns.format("two/a.word", "?")).isEqualTo(pid + " two");
  }

  @Test
  void aShimWithoutANodeBehindItIsNotInstalled() {
    project.sh("rm ../bin/node");
    project.script("node", "echo 'No version is set for command node' >&2; exit 126");
    project.config(
        "'chains': {'*': [{'fallback': ['prettier', 'tidy']}]}, 'formatters': {'tidy': {'command':"
            + " ['tidy']}}");
    Report report = turns.play(Map.of("a.js", "let   a"));
    assertThat(project.read("a.js")).isEqualTo("let a\n");
    assertThat(report.failures()).isEmpty();
    assertThat(report.notices()).anyMatch(notice -> notice.contains("No version is set"));
  }

  @Test
  void givesAConfigAPlainProcessThatItMayPrintFrom() {
    project.write("thread.cjs", "");
    project.write(
        "prettier.config.mjs",
        """
        import { once } from "node:events";
        import { writeSync } from "node:fs";
        import { Worker } from "node:worker_threads";
        console.log("\\0turnfmt 7\\nignored");
        writeSync(1, "no line end");
        await once(new Worker("./thread.cjs"), "exit");
        const leaks = [...process.execArgv, process.env.TURNFMT_WORKER, globalThis.require, globalThis.fs];
        export default { semi: leaks.some(Boolean) };
        """);
    assertThat(script()).isEqualTo(WITHOUT_SEMI);
  }

  @Test
  void everyWarmUpSampleParses() {
    Map<String, String> samples =
        Stream.of("a.js", "a.ts", "a.tsx", "a.css", "a.json", "a.yaml", "a.md", "a.html", "a.vue")
            .collect(
                Collectors.toMap(
                    name -> name, name -> Samples.at(Path.of(name)).orElseThrow().text()));
    assertThat(turns.play(samples).changed())
        .containsAll(Set.of("a.ts", "a.css", "a.json", "a.yaml", "a.md"));
    assertThat(turns.play(samples).failures()).isEmpty();
  }
}
