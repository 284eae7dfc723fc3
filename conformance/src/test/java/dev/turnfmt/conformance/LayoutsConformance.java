package dev.turnfmt.conformance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.turnfmt.engine.Engine;
import dev.turnfmt.engine.FormatRequest;
import dev.turnfmt.engine.Report;
import dev.turnfmt.engine.Session;
import dev.turnfmt.testing.Scratch;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** A workspace that a package manager really installs, and its tools run through that manager. */
class LayoutsConformance {
  private static final String APP = "packages/app/";

  private static final String PLUGIN =
      """
      export default {
        languages: [{ name: "word", parsers: ["word"], extensions: [".word"] }],
        parsers: { word: { parse: (text) => ({ text }), astFormat: "word", locStart: () => 0, locEnd: () => 0 } },
        printers: { word: { print: (path) => path.node.text.toUpperCase() } },
      };
      """;

  private static final Map<String, String> SOURCES =
      Map.of(
          "src/a.js", "var   a = 'é';\n",
          "src/a.word", "word\n",
          "src/a.md", "#  Title\n\n* a\n",
          "src/a.css", "a {}\n",
          "src/a.ts", "let   a\n",
          "src/a.tsx", "let   a\n",
          "out/a.js", "let   a\n");

  enum Manager {
    NPM("npm install --no-audit --no-fund", "npm exec --no --"),
    PNPM("pnpm install", "pnpm exec"),
    YARN("yarn install", "yarn run");

    final String install;
    final String run;

    Manager(String install, String run) {
      this.install = install;
      this.run = run;
    }
  }

  @RegisterExtension final Scratch project = new Scratch();

  @ParameterizedTest
  @EnumSource
  void eachToolWorksFromTheFilesOwnPackage(Manager manager) throws IOException {
    assumeTrue(Stream.of("pnpm", "yarn").flatMap(Release::selected).findAny().isPresent());
    writeWorkspace(manager);
    PackageManagers.install(project, manager.install);
    SOURCES.forEach((path, text) -> project.write(APP + path, text));
    project.write(APP + "generated/a.js", "let   a\n");
    project.commit();

    Report report = formatAll();
    Map<String, String> ours = contents();
    assertThat(report.notices()).isEmpty();
    assertThat(project.sh("git status --porcelain")).doesNotContain("??");
    assertThat(project.read(APP + "generated/a.js")).isEqualTo("let   a\n");

    project.sh("git checkout -q .");
    String printed =
        project.sh(
            """
            set -e; cd %s
            RUN prettier --write src/a.js src/a.word out/a.js
            RUN markdownlint-cli2 --fix src/a.md
            RUN biome format --write src/a.ts
            RUN oxfmt src/a.tsx
            RUN eslint src/a.js 2>&1 || RUN stylelint src/a.css 2>&1 || true
            """
                .formatted(APP)
                .replace("RUN", manager.run));
    assertThat(ours).isEqualTo(contents());
    assertThat(report.changed()).hasSize(5);
    assertThat(report.diagnostics())
        .extracting(it -> it.rule())
        .containsExactlyInAnyOrder("no-var", "block-no-empty")
        .allMatch(printed::contains);
  }

  private void writeWorkspace(Manager manager) {
    project.write("package.json", "{\"private\": true, \"workspaces\": [\"packages/*\"]}");
    project.write("pnpm-workspace.yaml", "packages: ['packages/*']\n");
    project.write("yarn.lock", "");
    project.write(".gitignore", ".yarn\n");
    project.write(".prettierignore", "generated\n");
    project.write(
        "packages/word/package.json",
        """
        {"name": "turnfmt-word-plugin", "version": "1.0.0", "type": "module", "exports": "./index.js"}
        """);
    project.write("packages/word/index.js", PLUGIN);
    project.write(
        APP + "package.json",
        """
        {"name": "app", "devDependencies": {
          "turnfmt-word-plugin": "file:../word", "prettier": "%s", "markdownlint-cli2": "%s",
          "stylelint": "%s", "eslint": "9.39.5", "@biomejs/biome": "2.6.11", "oxfmt": "0.80.0"}}
        """
            .formatted(newest("prettier"), newest("markdownlint-cli2"), newest("stylelint")));
    // Under Plug'n'Play, prettier's own command finds no plugin by its name.
    String plugin = (manager == Manager.YARN ? "require.resolve" : "") + "('turnfmt-word-plugin')";
    project.write(
        APP + ".prettierrc.cjs", "module.exports = {semi: false, plugins: [" + plugin + "]};");
    project.write(APP + ".prettierignore", "out\n");
    project.write(APP + "eslint.config.mjs", "export default [{rules: {'no-var': 2}}];");
    project.write(APP + ".markdownlint.yaml", "ul-style: {style: plus}\n");
    project.write(APP + ".stylelintrc.yaml", "rules: {block-no-empty: true}\n");
    project.write(APP + "biome.json", "{}");
    project.config(
        """
        'chains': {'.js': ['prettier', 'eslint'], '.word': ['prettier'], '.ts': ['biome'],
          '.tsx': ['oxfmt'], '.md': ['markdownlint-cli2'], '.css': ['stylelint']},
        'commandTimeoutMs': 60000
        """);
  }

  private Report formatAll() {
    List<Path> files =
        Stream.concat(SOURCES.keySet().stream(), Stream.of("generated/a.js"))
            .map(path -> Path.of(APP, path))
            .toList();
    try (Engine engine = Engine.builder().build();
        Session session = engine.session(project.root, project.env).trusted(true).open()) {
      return session.format(FormatRequest.of(files));
    }
  }

  private Map<String, String> contents() {
    Map<String, String> contents = new TreeMap<>();
    SOURCES.keySet().forEach(path -> contents.put(path, project.read(APP + path)));
    return contents;
  }

  private static String newest(String tool) {
    List<Release> releases = Release.of(tool);
    return releases.get(releases.size() - 1).version();
  }
}
