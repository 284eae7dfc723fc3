package dev.turnfmt.formatters.builtin.command;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.turnfmt.api.Folder;
import dev.turnfmt.formatters.builtin.OneFile;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WebEvidenceTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          deno.json        | {}                                   | deno-fmt? deno-lint?
          deno.jsonc       | {"fmt": {},} // A comment.           | deno-fmt deno-lint?
          .dprint.jsonc    | {}                                   | dprint
          .oxlintrc.json   | {}                                   | oxlint
          oxlint.config.ts | export default {}                    | oxlint
          package.json     | {"devDependencies": {"oxlint": "1"}} | oxlint
          package.json     | {}                                   | ''
          """)
  void aFileShowsWhichToolsAProjectChose(String name, String text, String expected) {
    Folder folder = new OneFile(name, text);
    String chosen =
        WebTools.ALL.stream()
            .flatMap(
                tool ->
                    tool.evidence(folder).stream()
                        .map(sign -> tool.id() + (sign.isWeak() ? "?" : "")))
            .collect(joining(" "));
    assertThat(chosen).isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          "plugins/markdown-0.21.1.wasm"                         | .md
          "./node_modules/@dprint/json/plugin.wasm", "toml.wasm" | .json .jsonc .toml
          "exec-0.5.0.json@1234", "pretty_yaml-v0.6.0.wasm"      | .yaml .yml
          """)
  void dprintGetsOnlyTheTypesOfItsPlugins(String plugins, String keys) {
    Folder folder = new OneFile("dprint.json", "{\"plugins\": [" + plugins + "]}");
    assertThat(DprintTools.DPRINT.evidence(folder).get(0).fileKeys())
        .containsExactly(keys.split(" "));
  }
}
