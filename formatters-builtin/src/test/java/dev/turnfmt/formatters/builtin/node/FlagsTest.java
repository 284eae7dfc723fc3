package dev.turnfmt.formatters.builtin.node;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FlagsTest {
  private final Flags flags = Flags.of("--quiet", "--rule", "--config", Map.of("-c", "--config"));

  @Test
  void readsEachSpellingAndResolvesOnlyPaths() {
    List<String> arguments = List.of("-c", "a.js", "--quiet", "--rule=a=b", "--config=b.js");
    assertThat(flags.problem(arguments, "tool")).isEmpty();
    assertThat(flags.value("--config", arguments)).hasValue("b.js");
    assertThat(flags.resolve(arguments, path -> "/" + path).stream().flatMap(Flags.Flag::words))
        .containsExactly("--config", "/a.js", "--quiet", "--rule", "a=b", "--config", "/b.js");
  }

  @ParameterizedTest
  @CsvSource({
    "--cache, cannot honour --cache; remove it",
    "--quiet src, cannot honour src; remove it",
    "--quiet=yes, --quiet takes no value",
    "--quiet -c, --config needs a value",
    "--rule=, --rule needs a value"
  })
  void namesWhatIsWrong(String arguments, String problem) {
    assertThat(flags.problem(Words.of(arguments), "tool").orElseThrow()).contains(problem);
  }
}
