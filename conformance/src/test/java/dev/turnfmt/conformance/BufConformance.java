package dev.turnfmt.conformance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.turnfmt.engine.Engine;
import dev.turnfmt.engine.Report;
import dev.turnfmt.engine.Session;
import dev.turnfmt.testing.Scratch;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class BufConformance {
  private static final String UNTIDY = "syntax=\"proto3\";\nmessage  A{}\n";

  @RegisterExtension final Scratch project = new Scratch();

  static Stream<Release> releasesWithModules() {
    return Release.selected("buf").filter(release -> !release.isBefore("1.32"));
  }

  @ParameterizedTest(allowZeroInvocations = true)
  @MethodSource("releasesWithModules")
  void aFileOutsideTheModulesIsLeftAlone(Release release) {
    release.installIn(project);
    project.config("'chains': {'.proto': ['buf']}");
    project.write("buf.yaml", "version: v2\nmodules: [{path: proto}]\n");
    try (Engine engine = Engine.builder().build();
        Session session = engine.session(project.root, project.env).trusted(true).open()) {
      session.touch(
          List.of(project.write("proto/a.proto", UNTIDY), project.write("other/a.proto", UNTIDY)));
      Report report = session.flush();
      assertThat(report.failures()).isEmpty();
      assertThat(report.changed()).containsExactly("proto/a.proto");
    }
  }
}
