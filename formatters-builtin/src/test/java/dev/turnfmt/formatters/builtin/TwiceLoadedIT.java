package dev.turnfmt.formatters.builtin;

import static org.assertj.core.api.Assertions.assertThat;

import dev.turnfmt.engine.Engine;
import dev.turnfmt.engine.Report;
import dev.turnfmt.engine.Session;
import dev.turnfmt.testing.RealTools;
import dev.turnfmt.testing.Scratch;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class TwiceLoadedIT {
  @RegisterExtension final Scratch project = new Scratch();

  @Test
  void thePluginCanBeOnTheClassPathAndInAFolder() throws Exception {
    Path jar =
        Path.of(BuiltinTools.class.getProtectionDomain().getCodeSource().getLocation().toURI());
    project.link(project.path("../plugins/builtin.jar"), jar);
    project.link(
        project.path("../plugins/builtin"),
        RealTools.CHECKOUT.resolve("formatters-builtin/target/plugin-libs"));
    project.config("'chains': {'.txt': ['editorconfig']}");
    project.write(".editorconfig", "root = true\n[*]\nend_of_line = lf\n");

    try (Engine engine = Engine.builder().pluginFolder(project.path("../plugins")).build();
        Session session = engine.session(project.root, project.env).trusted(true).open()) {
      session.touch(List.of(project.write("a.txt", "a\r\n")));
      Report report = session.flush();

      assertThat(report.notices()).isEmpty();
      assertThat(project.read("a.txt")).isEqualTo("a\n");
    }
  }
}
