package dev.turnfmt.formatters.builtin.evidence;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class YamlTreeTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          a: &s x¶it: *s                               | "x"
          a: &m {k: x, j: y}¶it: {k: z, <<: *m}        | {"k": "z", "j": "y"}
          a: &m {k: x}¶b: &n {j: y}¶it: {<<: [*m, *n]} | {"k": "x", "j": "y"}
          it: !reference [a, b]                        | ["a", "b"]
          spec: {}¶---¶it: x¶---¶                      | "x"
          it: [1.10, False, null, "true"]              | ["1.10", false, null, "true"]
          \uFEFFit: x                                  | "x"
          """)
  void aValueIsWhatItsToolWouldSee(String yaml, String json) {
    assertThat(YamlTree.of(yaml.replace('¶', '\n')).path("it")).isEqualTo(Manifests.json(json));
  }

  @ParameterizedTest
  @ValueSource(strings = {"a: [b", "a: *unknown", "a: &a [*a]", "a: {<<: 1}"})
  void whatIsMalformedIsMissing(String yaml) {
    assertThat(YamlTree.of(yaml).isMissingNode()).isTrue();
  }

  @Test
  void aliasesThatMultiplyAreRefused() {
    StringBuilder yaml = new StringBuilder("a0: &a0 [x]\n");
    for (int level = 1; level < 60; level++) {
      yaml.append("a%1$d: &a%1$d [*a%2$d, *a%2$d]\n".formatted(level, level - 1));
    }
    assertThat(YamlTree.of(yaml.toString()).isMissingNode()).isTrue();
  }
}
