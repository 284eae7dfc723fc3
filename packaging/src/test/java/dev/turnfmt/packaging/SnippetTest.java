package dev.turnfmt.packaging;

import static org.assertj.core.api.Assertions.assertThat;

import dev.turnfmt.testing.RealTools;
import java.io.IOException;
import java.nio.file.Files;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** A Java block after the comment {@code <!-- example: embedding -->} is the core of the host. */
class SnippetTest {
  private static final Pattern MARKED =
      Pattern.compile("(?s)<!-- example: embedding -->\\s*```java\n(.*?)\n```");

  @Test
  void theDocsShowTheCodeThatIsRun() throws IOException {
    String host = Files.readString(HostIT.SOURCE);
    String core = host.split("// start\n|\n *// end")[1].stripIndent();

    assertThat(
            MARKED
                .matcher(read("docs/embedding.md"))
                .results()
                .map(block -> block.group(1))
                .toList())
        .containsOnly(core);
  }

  private static String read(String path) throws IOException {
    return Files.readString(RealTools.CHECKOUT.resolve(path));
  }
}
