package dev.turnfmt.engine.legacy;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.turnfmt.engine.text.EditedLines;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class SoundPartTest {
  private static final String EDITED = "a  1\nb  2\nc  3\nd  4\n";

  private final SoundPart part =
      new SoundPart(new EditedLines(bytes(""), bytes(EDITED), bytes("a 1\nb 2\nc 3\nd 4\n")));

  private static byte[] bytes(String text) {
    return text.getBytes(UTF_8);
  }

  @Test
  void nothingChangesUntilAProposalIsAccepted() {
    assertThat(part.result()).isEqualTo(bytes(EDITED));
    part.accept();
    assertThat(part.isOpen()).isFalse();
    assertThat(part.result()).isEqualTo(bytes("a 1\nb 2\nc 3\nd 4\n"));
  }

  @Test
  void theChangeWhereTheResultWentWrongIsDropped() {
    part.reject(Optional.of(bytes("a 1\nb 2\nwrong\nd 4\n")));
    assertThat(part.proposal()).isEqualTo(bytes("a 1\nb 2\nc  3\nd 4\n"));
  }

  @Test
  void aChangeThatDoesNotParseIsFoundByHalving() {
    while (part.isOpen()) {
      if (new String(part.proposal(), UTF_8).contains("b 2")) {
        part.reject(Optional.empty());
      } else {
        part.accept();
      }
    }
    assertThat(part.result()).isEqualTo(bytes("a 1\nb  2\nc 3\nd 4\n"));
  }
}
