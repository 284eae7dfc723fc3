package dev.turnfmt.cli.daemon;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.junit.jupiter.api.Test;

class ExportsTest {
  private static Map<String, String> parse(String printed) {
    return Exports.parse(printed.getBytes(UTF_8));
  }

  @Test
  void readsDash() {
    assertThat(
            parse("export A='it'\"'\"'s \\n'\nexport B='1\nexport C=2'\nexport D\nexport E=''\n"))
        .isEqualTo(Map.of("A", "it's \\n", "B", "1\nexport C=2", "E", ""));
  }

  @Test
  void readsBash() {
    assertThat(
            parse(
                "declare -x A=\"\\$a \\\" \\\\ \\n=\"\nexport B=$'\\E[0m\\n\\303\\251\\'\\x41'\n"))
        .isEqualTo(Map.of("A", "$a \" \\ \\n=", "B", "\033[0m\né'A"));
  }

  @Test
  void readsBareWords() {
    assertThat(parse("export A=/bin\\ x\nexport B='a'\\''b'"))
        .isEqualTo(Map.of("A", "/bin x", "B", "a'b"));
  }
}
