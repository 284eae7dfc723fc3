package dev.turnfmt.formatters.builtin.node;

import static org.assertj.core.api.Assertions.assertThat;

import dev.turnfmt.formatters.builtin.OneFile;
import java.util.Optional;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PruningPluginsTest {
  @ParameterizedTest
  @CsvSource({
    ".prettierrc, prettier-plugin-organize-imports, true",
    "prettier.config.mjs, prettier-plugin-astro-organize-imports, true",
    "package.json, prettier-plugin-unused-imports-configurable, true",
    ".prettierrc, @trivago/prettier-plugin-sort-imports, false",
    "README.md, prettier-plugin-organize-imports, false"
  })
  void onlyAConfiguredPluginThatPrunesCallsForAdvice(String file, String plugin, boolean advised) {
    Optional<String> advice =
        PruningPlugins.advice(new OneFile(file, "{\"plugins\": [\"" + plugin + "\"]}"));
    assertThat(advice.isPresent()).isEqualTo(advised);
    advice.ifPresent(
        text -> assertThat(text).contains(file, plugin, "formatters.prettier.removesCode"));
  }
}
