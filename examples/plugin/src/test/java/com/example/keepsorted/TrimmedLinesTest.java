package com.example.keepsorted;

import static org.assertj.core.api.Assertions.assertThat;

import dev.turnfmt.engine.Engine;
import dev.turnfmt.engine.Report;
import dev.turnfmt.engine.Session;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs the engine, which finds the detector through META-INF/services. */
class TrimmedLinesTest {
  @TempDir Path project;
  @TempDir Path home;

  @Test
  void trailingSpaceIsWrittenButNoNews() throws IOException {
    String config = "'changeDetector': 'trimmed-lines', 'chains': {'.txt': ['halve']}";

    Report quiet = flush(config, "a  \n");
    assertThat(quiet.changed()).containsExactly("a.txt");
    assertThat(quiet.message()).isEmpty();
    assertThat(project.resolve("a.txt")).hasContent("a \n");
    assertThat(flush(config, "a  b\n").message())
        .contains("[autoformat] Formatted 1 file(s): a.txt");
  }

  private Report flush(String config, String text) throws IOException {
    Files.writeString(project.resolve("turnfmt.json"), "{" + config.replace('\'', '"') + "}");
    Path file = Files.writeString(project.resolve("a.txt"), text);
    try (Engine engine = Engine.builder().add(new HalveSpaces()).build();
        Session session =
            engine.session(project, Map.of("HOME", home.toString())).trusted(true).open()) {
      session.touch(List.of(file));
      return session.flush();
    }
  }
}
