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

/** What stylelint's API leaves to its command, and settings that change under a warm worker. */
class StylelintConformance {
  private static final List<String> FILES = List.of("pkg/a.css", "pkg/out/b.css", "pkg/c.py");

  @TestFactory
  Stream<DynamicTest> followsItsSettings() {
    return Release.selected("stylelint")
        .map(release -> DynamicTest.dynamicTest(release.toString(), () -> play(release)));
  }

  private static void play(Release release) {
    try (Scratch project = new Scratch();
        Engine engine = Engine.builder().build()) {
      release.installIn(project);
      project.config("'chains': {'*': ['stylelint']}, 'commandTimeoutMs': 60000");
      project.write("pkg/package.json", "{}");
      project.write(".stylelintignore", "out\n");
      FILES.forEach(file -> project.write(file, "a {}\nb { color: #12; }\n"));
      try (Session session = engine.session(project.root, project.env).trusted(true).open()) {
        assertThat(lint(session)).anyMatch(it -> it.contains("no stylelint config was found"));
        project.write(
            "stylelint.config.cjs", "module.exports = { rules: require('./rules.cjs') };");
        assertThat(lint(session)).anyMatch(it -> it.contains("Cannot find module"));
        project.write("rules.cjs", "module.exports = { 'block-no-empty': 'yes' };");
        assertThat(lint(session)).anyMatch(it -> it.contains("cannot run with its config"));
        project.write("rules.cjs", "module.exports = { 'color-no-invalid-hex': true };");
        assertThat(lint(session)).containsExactly("pkg/a.css color-no-invalid-hex");
        project.write("rules.cjs", "module.exports = { 'block-no-empty': true };");
        assertThat(lint(session)).containsExactly("pkg/a.css block-no-empty");

        if (!release.isBefore("16.25")) {
          project.sh("stylelint pkg/a.css --suppress");
          assertThat(lint(session)).isEmpty();
        }

        Path program = release.folder().resolve("node_modules/.bin/stylelint");
        project.script("stylelint", "exec '" + program + "' \"$@\"");
        project.sh("rm -f node_modules stylelint-suppressions.json pkg/package.json");
        assertThat(lint(session)).containsExactly("pkg/a.css block-no-empty");
        assertThat(project.calls("stylelint")).isNotEmpty();
      }
    }
  }

  /** Returns the findings and the notices. */
  private static List<String> lint(Session session) {
    Report report = session.format(FormatRequest.of(FILES.stream().map(Path::of).toList()));
    Stream<String> findings = report.diagnostics().stream().map(it -> it.path() + " " + it.rule());
    return Stream.concat(findings, report.notices().stream()).toList();
  }
}
