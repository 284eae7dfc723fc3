package dev.turnfmt.engine.setup;

import static dev.turnfmt.api.Evidence.Role.FIXER;
import static dev.turnfmt.api.Evidence.Role.LAYOUT;
import static dev.turnfmt.api.Evidence.Role.LINTER;
import static org.assertj.core.api.Assertions.assertThat;

import dev.turnfmt.api.Clue;
import dev.turnfmt.api.Evidence;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ChainDrafterTest {
  private static final Path ROOT = Path.of("/project");

  private static Clue clue(String tool, Evidence.Role role, String folder, String... keys) {
    return Clue.of(tool, ROOT.resolve(folder), Evidence.of(role, "a sign", List.of(keys)));
  }

  private static Clue weak(Clue clue) {
    return Clue.of(clue.tool(), clue.folder(), clue.evidence().weak());
  }

  private static List<String> draft(Clue... clues) {
    return draft(List.of(clues));
  }

  private static List<String> draft(List<Clue> clues, String... files) {
    return new ChainDrafter(ROOT, Stream.of(files).map(ROOT::resolve).toList())
        .draft(clues).entrySet().stream()
            .map(chain -> chain.getKey() + " " + chain.getValue())
            .toList();
  }

  private static List<Clue> packages(int count) {
    return IntStream.range(0, count).mapToObj(at -> clue("ruff", LAYOUT, "p" + at, ".py")).toList();
  }

  @Test
  void fixersComeBeforeTheLayoutAndLintersAfterIt() {
    assertThat(
            draft(
                clue("ruff-check", LINTER, "", ".py"),
                clue("black", LAYOUT, "", ".py", ".pyi"),
                clue("isort", FIXER, "", ".py")))
        .containsExactly(".py [isort, black, ruff-check]", ".pyi [black]");
  }

  @Test
  void ofRivalsInOneFolderTheFirstStrongOneWins() {
    Clue winner = clue("biome", LAYOUT, "", ".ts");
    ChainDrafter drafter = new ChainDrafter(ROOT, List.of());
    List<Clue> clues =
        List.of(
            weak(clue("oxfmt", LAYOUT, "", ".ts")), winner, clue("prettier", LAYOUT, "", ".ts"));
    assertThat(drafter.draft(clues)).hasToString("{.ts=[biome]}");
    assertThat(drafter.used()).containsExactly(winner);
  }

  @Test
  void aPackageThatDiffersGetsAGlobAndTheDeepestComesFirst() {
    assertThat(
            draft(
                clue("prettier", LAYOUT, "", ".ts"),
                clue("eslint", LINTER, "", ".ts"),
                clue("biome", LAYOUT, "web", ".ts"),
                clue("prettier", LAYOUT, "web/old", ".ts")))
        .containsExactly(
            "web/old/**/*.ts [prettier, eslint]",
            "web/**/*.ts [biome, eslint]",
            ".ts [prettier, eslint]");
  }

  @Test
  void aPackageThatAgreesGetsNoGlob() {
    assertThat(draft(clue("prettier", LAYOUT, "", ".ts"), clue("prettier", LAYOUT, "web", ".ts")))
        .containsExactly(".ts [prettier]");
  }

  @Test
  void aMereDependencyCountsOnlyWithoutAConfigAboveIt() {
    Clue dependency = weak(clue("prettier", LAYOUT, "web", ".ts"));
    assertThat(draft(clue("biome", LAYOUT, "", ".ts"), dependency)).containsExactly(".ts [biome]");
    assertThat(draft(dependency)).containsExactly("web/**/*.ts [prettier]");
  }

  @Test
  void aGlobJoinsSuffixesAndEscapesItsFolder() {
    assertThat(draft(clue("rubocop", LAYOUT, "app/[id]", ".rb", "Gemfile", ".rake")))
        .containsExactly(
            "app/\\[id\\]/**/*.{rb,rake} [rubocop]", "app/\\[id\\]/**/Gemfile [rubocop]");
  }

  @Test
  void manyPackagesThatAgreeShareASuffixUnlessAFileLiesOutsideThem() {
    assertThat(draft(packages(7), "p0/a.py", "notes.md")).containsExactly(".py [ruff]");
    assertThat(draft(packages(7), "p0/a.py", "loose.py")).hasSize(7).contains("p6/**/*.py [ruff]");
    assertThat(draft(packages(6), "p0/a.py")).hasSize(6).contains("p5/**/*.py [ruff]");
  }

  @Test
  void dispatchersTakeEveryFileAndSeveralFormAFallback() {
    Clue treefmt = clue("treefmt", LAYOUT, "", "*");
    assertThat(draft(clue("ruff", LAYOUT, "", ".py"), treefmt, clue("treefmt", LAYOUT, "sub", "*")))
        .containsExactly("* [treefmt]", ".py [ruff]");
    assertThat(draft(clue("treefmt-nix", LAYOUT, "", "*"), treefmt))
        .containsExactly("* [{fallback=[treefmt-nix, treefmt]}]");
  }

  @Test
  void twoFormattersShareAChainOnlyIfTheyShareOutItsFiles() {
    Clue all = clue("biome", LAYOUT, "", ".ts");
    Clue rival = clue("prettier", LAYOUT, "", ".ts");
    Clue docs = within("docs/**", rival);
    assertThat(draft(List.of(within("src/**", all), docs), "src/a.ts", "docs/b.ts"))
        .containsExactly(".ts [biome, prettier]");
    assertThat(draft(List.of(all, docs), "src/a.ts", "docs/b.ts")).containsExactly(".ts [biome]");
  }

  private static Clue within(String glob, Clue clue) {
    return Clue.of(clue.tool(), clue.folder(), clue.evidence().withScope(List.of(glob), List.of()));
  }

  @Test
  void aRemarkMakesNoChain() {
    assertThat(draft(clue("prettier", LAYOUT, ""))).isEmpty();
  }
}
