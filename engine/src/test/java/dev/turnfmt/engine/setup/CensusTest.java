package dev.turnfmt.engine.setup;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class CensusTest {
  @Test
  void onlyCommonSourcesAreNamedTheCommonestFirst() {
    Census census =
        new Census(
            Map.of(".ts", 200, ".vue", 6, ".SVELTE", 30, ".png", 90, ".lua", 3, "", 50)
                .entrySet()
                .stream()
                .flatMap(
                    type ->
                        IntStream.range(0, type.getValue())
                            .mapToObj(at -> Path.of("/p/" + at + type.getKey())))
                .toList());
    assertThat(census.common(suffix -> !suffix.equals(".ts"))).contains(".svelte (30), .vue (6)");
    assertThat(census.common(".lua"::equals)).isEmpty();
  }
}
