package dev.turnfmt.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.turnfmt.testing.Scratch;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import tools.jackson.databind.JsonNode;

class BoundedMemoryIT {
  @RegisterExtension final Scratch scratch = new Scratch();

  /** {@code -Dfiles=10000 -Dheap=256m} runs it at full size. */
  @Test
  void aFlushOfMoreThanTheHeapHoldsSucceeds() throws IOException {
    int count = Integer.getInteger("files", 2000);
    scratch.env.put("JDK_JAVA_OPTIONS", "-Xmx" + System.getProperty("heap", "160m"));
    scratch.write(".editorconfig", "root = true\n[*]\ntrim_trailing_whitespace = true\n");
    scratch.config(
        "'formatters': {'none': {'command': ['true']}}, 'chains': {'.txt': ['editorconfig',"
            + " 'none']}");
    String text = ("x".repeat(998) + " \n").repeat(100);
    List<String> paths =
        IntStream.range(0, count)
            .mapToObj(index -> scratch.write(index / 100 + "/" + index + ".txt", text).toString())
            .toList();
    try (ServeClient server = new ServeClient(scratch)) {
      String session = server.open();
      server.call("touch", Map.of("session", session, "paths", paths));
      JsonNode report = server.flush(session);
      assertThat(report.path("failures")).isEmpty();
      assertThat(report.path("changed")).hasSize(count);
    }
  }
}
