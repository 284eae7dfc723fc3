package dev.turnfmt.engine.setup;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;

class ConfigTextTest {
  @Test
  void aSectionHasALineForEachMemberWhichBreaksOnlyIfItDoesNotFit() {
    String wide = "w".repeat(70);
    Map<String, Object> entries =
        new TreeMap<>(
            Map.of("a", Map.of("args", List.of("\"", "2")), "b", Map.of("files", List.of(wide))));
    assertThat(new ConfigText("\t").of(new TreeMap<>(Map.of("chains", Map.of(), "tools", entries))))
        .isEqualTo(
            """
            {
            \t"chains": {},
            \t"tools": {
            \t\t"a": { "args": ["\\"", "2"] },
            \t\t"b": {
            \t\t\t"files": [
            \t\t\t\t"%s"
            \t\t\t]
            \t\t}
            \t}
            }
            """
                .formatted(wide));
  }
}
