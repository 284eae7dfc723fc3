package dev.turnfmt.conformance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.turnfmt.engine.Engine;
import dev.turnfmt.engine.FormatRequest;
import dev.turnfmt.engine.Report;
import dev.turnfmt.engine.Session;
import dev.turnfmt.testing.Scratch;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** One warm ESLint follows a project from no config through {@code .eslintrc} to a flat one. */
class EslintrcConformance {
  private static final List<String> FILES = List.of("a.ts", "notes.md", "pkg/a.js", "pkg/src/a.js");

  @TestFactory
  Stream<DynamicTest> followsEachChange() {
    return Release.selected("eslint")
        .filter(release -> release.isBefore("9.0"))
        .map(release -> DynamicTest.dynamicTest(release.toString(), () -> play(release)));
  }

  private static void play(Release release) {
    try (Scratch project = new Scratch();
        Engine engine = Engine.builder().build()) {
      release.installIn(project);
      project.config("'chains': {'*': ['eslint']}, 'commandTimeoutMs': 60000");
      FILES.forEach(file -> project.write(file, "var a = 1 == 2;\n"));
      project.write("pkg/package.json", "{}");
      try (Session session = engine.session(project.root, project.env).trusted(true).open()) {
        assertThat(lint(session).notices()).anyMatch(it -> it.contains("no eslint.config.js"));

        project.write("pkg/.eslintrc.yaml", "rules: {no-var: 2}");
        project.write(".eslintrc.yaml", "root: true\nrules: {no-undef: 2}");
        assertThat(findings(session)).containsExactly("pkg/a.js no-var", "pkg/src/a.js no-var");

        project.write("pkg/src/.eslintrc.yaml", "rules: {no-var: 0, eqeqeq: 2}");
        assertThat(findings(session)).containsExactly("pkg/a.js no-var", "pkg/src/a.js eqeqeq");

        project.write(".eslintignore", "/pkg/src\n");
        assertThat(findings(session)).containsExactly("pkg/a.js no-var");

        project.write(".eslintrc.yaml", "root: true\nrules: {no-var: 2}");
        assertThat(findings(session))
            .as("no parser for TypeScript")
            .containsExactly("pkg/a.js no-var");

        project.write(
            ".eslintrc.yaml", "root: true\noverrides: [{files: '*.md', rules: {eqeqeq: 2}}]");
        assertThat(findings(session)).containsExactly("notes.md eqeqeq", "pkg/a.js no-var");

        project.write("eslint.config.js", "module.exports = [{rules: {eqeqeq: 2}}];");
        if (release.isBefore("8.57")) {
          assertThat(lint(session).notices()).anyMatch(it -> it.contains("needs ESLint 8.57"));
        } else {
          assertThat(findings(session)).containsExactly("pkg/a.js eqeqeq", "pkg/src/a.js eqeqeq");
        }
      }
    }
  }

  private static Report lint(Session session) {
    return session.format(FormatRequest.of(FILES.stream().map(Path::of).toList()));
  }

  private static List<String> findings(Session session) {
    Report report = lint(session);
    assertThat(report.notices()).isEmpty();
    return report.diagnostics().stream().map(it -> it.path() + " " + it.rule()).toList();
  }
}
