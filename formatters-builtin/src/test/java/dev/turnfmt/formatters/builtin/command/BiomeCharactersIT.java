package dev.turnfmt.formatters.builtin.command;

import static org.assertj.core.api.Assertions.assertThat;

import dev.turnfmt.engine.Report;
import dev.turnfmt.formatters.builtin.Turns;
import dev.turnfmt.testing.Scratch;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BiomeCharactersIT {
  /** Symbols, marks, a zero-width space, a sign that joins the next quote, emoji, control codes. */
  private static final List<String> FRAGILE =
      List.of(
          "\u2714 \u26a0 \u2139",
          "\u0939\u093f\u0928\u094d\u0926\u0940 e\u0301",
          "\u0938\u094d\u0925\u093f\u0930 \u09b8\u09cd\u099f \ud83c\uddee\ud83c\uddf3"
              + " 1\ufe0f\u20e3",
          "a\u200bb",
          "\u06dd",
          "\u2764\ufe0f \ud83d\udc69\u200d\ud83d\udcbb",
          "\u001b[0m \u007f");

  private static final String MESSY = "export const   a = \"\u2714\";\n";

  @ParameterizedTest
  @CsvSource({
    "biome-1, biome, format",
    "biome-2.4, biome, format",
    "@biomejs/biome, biome, format",
    "biome-1, biome-check, check",
    "biome-2.4, biome-check, check"
  })
  void everyVersionGivesWhatItsOwnCommandWrites(String version, String tool, String command) {
    try (Turns turns = new Turns(tool)) {
      Scratch project = turns.project.npm(version, ".", "@biomejs/biome");
      project.write("biome.json", "{}");
      Map<String, String> files = new TreeMap<>(Map.of("mark.ts", "\ufeffexport const   a = 1"));
      for (String text : FRAGILE) {
        // The comparison is a finding that has no safe fix.
        files.put(files.size() + ".ts", "export const   a = (b: string) => b == \"" + text + "\"");
      }
      files.forEach((name, text) -> project.write("own/" + name, text));
      project.sh("node_modules/.bin/biome " + command + " --write own || true");

      assertThat(turns.play(files).failures()).isEmpty();
      assertThat(turns.settle().failures()).isEmpty();

      files.forEach(
          (name, text) ->
              assertThat(project.read(name))
                  .isEqualTo(project.read("own/" + name))
                  .isNotEqualTo(text));
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {"biome-1 | \"ignore\": [\"a.ts\"]", "biome-2.4 | \"includes\": [\"**\", \"!a.ts\"]"})
  void anExcludedFileStaysAsItIs(String version, String setting) {
    try (Turns turns = new Turns("biome")) {
      Scratch project = turns.project.npm(version, ".", "@biomejs/biome");
      project.write("biome.json", "{\"files\": {" + setting + "}}");

      assertThat(turns.format("a.ts", MESSY)).isEqualTo(MESSY);
      assertThat(turns.check("a.ts").changed()).isEmpty();
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"biome-1", "biome-2.4"})
  void aCheckWritesNothingAndPassesATidyFile(String version) {
    try (Turns turns = new Turns("biome")) {
      Scratch project = turns.project.npm(version, ".", "@biomejs/biome");
      project.write("biome.json", "{}");
      project.write("a.ts", MESSY);
      project.write("package.json", "{\"name\": \"\u2714\", \"files\": [\"a\"]}");
      project.sh("node_modules/.bin/biome format --write package.json");

      String scripts =
          "export const a = \"" + String.join(" ", FRAGILE).replace("\u06dd", "") + "\";\n";
      project.write("scripts.ts", scripts);
      project.write("messy-scripts.ts", scripts.replace("const", "const  "));

      Report report = turns.check("a.ts", "package.json", "scripts.ts", "messy-scripts.ts");

      assertThat(report.changed()).containsExactly("a.ts", "messy-scripts.ts");
      assertThat(report.unchanged()).containsExactly("package.json", "scripts.ts");
      assertThat(project.read("a.ts")).isEqualTo(MESSY);
    }
  }

  @Test
  void argumentsReachTheRunThatWrites() {
    try (Turns turns = new Turns("biome")) {
      Scratch project = turns.project.npm("biome-2.4", ".", "@biomejs/biome");
      project.config(
          "'chains': {'.ts': ['biome']},"
              + " 'formatters': {'biome': {'args': ['--semicolons=as-needed']}}");

      assertThat(turns.format("a.ts", MESSY)).isEqualTo("export const a = \"\u2714\"\n");
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"biome-1", "@biomejs/biome"})
  void findingsBelongToTheirFilesWhateverTheNames(String version) {
    try (Turns turns = new Turns("biome-lint")) {
      Scratch project = turns.project.npm(version, ".", "@biomejs/biome");
      String[] names = {"a,b:c%20.ts", "e\u0301 \u2714.ts", "plain.ts"};
      List.of(names).forEach(name -> project.write(name, "debugger;\n"));

      assertThat(turns.check(names).diagnostics())
          .map(finding -> finding.path())
          .containsExactlyInAnyOrder(names);
    }
  }

  @Test
  void aFixForAMereWarningIsApplied() {
    try (Turns turns = new Turns("biome-check")) {
      turns.project.npm("biome-2.4", ".", "@biomejs/biome").write("biome.json", "{}");

      turns.play(Map.of("a.ts", "let a = \"\u2714\";\nexport { a };\n"));
      turns.settle();

      assertThat(turns.project.read("a.ts")).startsWith("const a = \"\u2714\";\n");
    }
  }

  @Test
  void editedLinesComeFromACopyOnlyIfItGetsTheFilesSettings() {
    try (Turns turns = new Turns("biome")) {
      Scratch project = turns.project.npm("biome-2.4", ".", "@biomejs/biome");
      project.config("'chains': {'.js': ['biome']}, 'legacyFiles': 'edited-lines'");
      project.write(
          "biome.json",
          """
          {"overrides": [{"includes": ["own.js"], "javascript": {"formatter": {"quoteStyle": "single"}}}]}
          """);
      String tidy = "a('\u2714');\n";
      String legacy = "a(  '\u2714');\n\n";
      project.write("own.js", tidy);
      project.write("plain.js", legacy);
      project.commit();

      turns.play(Map.of("own.js", tidy + "b(  'x');\n", "plain.js", legacy + "b(  'x');\n"));

      assertThat(project.read("own.js")).isEqualTo(tidy + "b('x');\n");
      assertThat(project.read("plain.js")).isEqualTo(legacy + "b(\"x\");\n");

      project.write("own.js", legacy);
      assertThat(turns.check("own.js").notices())
          .singleElement()
          .asString()
          .contains("upgrade to Biome 2.5");
    }
  }
}
