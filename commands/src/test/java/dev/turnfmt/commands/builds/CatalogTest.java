package dev.turnfmt.commands.builds;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CatalogTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "[libraries]\nthe-tool = 'g:tool:1.2'",
        "\uFEFF# [versions]\r\n[ libraries ] # all\r\n\"the_tool\" = \"g:tool:1.2\" # '1.0'\r\n",
        "[libraries]\nthe-tool = { group = 'g', name = 'tool', version = '''1.2''' }",
        "[libraries]\n"
            + "the-tool = {module='g:tool',version.ref='v'}\n"
            + "[versions]\n"
            + "v = \"\"\"1.2\"\"\"",
        "versions.v.require = '1.2'\n"
            + "libraries.the-tool = { module = 'g:tool', version = { ref = 'v' } }",
        "[libraries.the-tool]\nmodule = 'g:tool'\nversion = { strictly = '1.2', reject = ['1.1'] }",
        "[libraries]\nthe-tool.module = 'g:tool'\nthe-tool.version = '1.2'",
        """
        [metadata]
        format.version = 1.1
        note = "a \\"quoted\\" # mark"
        empty = ""
        [bundles]
        all = [
          "the-tool", # ]
          "other",
        ]
        [libraries]
        other = { module = "g:tool-other", version = { rejectAll = true } }
        the-tool = "g:tool:1.2"
        """
      })
  void readsEachSpellingOfAnEntry(String text) {
    assertThat(Catalog.parse(text).version("libraries", "the.tool")).contains("1.2");
    assertThat(Catalog.parse(text).entriesFor("g:tool")).hasToString("[libs.the.tool=1.2]");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "<<<<<<< HEAD",
        "v = '1.3'",
        "v.require = '1.3'",
        "w = '1",
        "w = { a = '1'",
        "w = [",
        "w =",
        "[plugins"
      })
  void aMalformedOneIsEmpty(String line) {
    assertThat(Catalog.parse("[versions]\nv = '1.2'\n" + line).version("versions", "v")).isEmpty();
  }
}
