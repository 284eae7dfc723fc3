package dev.turnfmt.engine.plan;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.turnfmt.engine.config.Config;
import dev.turnfmt.engine.config.ConfigSources;
import dev.turnfmt.engine.config.KnownNames;
import dev.turnfmt.engine.config.LoadedConfig;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PlannerTest {
  private static final Path ROOT = Path.of("/project");
  private static final KnownNames KNOWN =
      new KnownNames(
          Set.of("a", "b"),
          Set.of(),
          Set.of(),
          Set.of(),
          Set.of(),
          Map.of(),
          Map.of(),
          KnownNames.NONE.argumentProblem());

  /** Takes the members of a config, in which {@code '} stands for {@code "}. */
  private static Planner planner(Path root, String members) {
    String json = "{" + members.replace('\'', '"') + "}";
    ConfigSources.Layer file =
        new ConfigSources.Layer(
            root.resolve("turnfmt.json"), true, UTF_8.encode(json), Optional.empty());
    LoadedConfig loaded =
        LoadedConfig.of(
            new ConfigSources(Path.of("/home"), root, root, Optional.of(root), List.of(file), true),
            KNOWN);
    assertThat(loaded.issues()).isEmpty();
    return new Planner(root, loaded.config());
  }

  private static Planner planner(String members) {
    return planner(ROOT, members);
  }

  private static List<String> names(List<Config.Step> chain) {
    return chain.stream().flatMap(step -> step.names().stream()).toList();
  }

  private static String refusal(Planner planner, String file) {
    return planner.refusal(ROOT.resolve(file)).map(Enum::name).orElse("taken");
  }

  @ParameterizedTest
  @CsvSource({
    "src/a.ts, .ts",
    "src/A.TS, .ts",
    "src/a.d.ts, .d.ts",
    "src/a.b.ts, .ts",
    "src/main.d.ts, main.d.ts",
    "src/domain.d.ts, .d.ts",
    "scripts/main.d.ts, scripts/**",
    "scripts/a.test.ts, scripts/**",
    "src/scripts/a.test.ts, *.test.ts",
    "src/Dockerfile, Dockerfile",
    "src/app.dockerfile, Dockerfile",
    "src/dockerfile, ''",
    "a.ts/notes, ''"
  })
  void aGlobWinsOverANameAndANameOverTheLongestSuffix(String file, String key) {
    Planner planner =
        planner(
            "'chains': {'*': ['a'], '.ts': ['a'], '.d.ts': ['a'], 'main.d.ts': ['a'],"
                + " 'Dockerfile': ['a'], 'scripts/**': ['a'], '*.test.ts': ['a']}");
    assertThat(planner.ownChain(ROOT.resolve(file)).key()).isEqualTo(key);
  }

  @ParameterizedTest
  @CsvSource({"ts, .ts", ".ts, ts"})
  void aSuffixWinsOverABareWordInEitherOrder(String first, String second) {
    Planner planner = planner("'chains': {'" + first + "': ['a'], '" + second + "': ['b']}");
    assertThat(planner.ownChain(ROOT.resolve("a.ts")).key()).isEqualTo(".ts");
  }

  @ParameterizedTest
  @CsvSource({
    "a.ts, taken",
    ".github/a.ts, taken",
    "/project2/a.ts, OUT_OF_SCOPE",
    ".git/a.ts, OUT_OF_SCOPE",
    "sub/.git/hooks/a.ts, OUT_OF_SCOPE",
    "dist/deep/a.ts, EXCLUDED",
    "dist/a.md, EXCLUDED",
    "src/a.min.ts, EXCLUDED",
    "a.md, NO_CHAIN"
  })
  void aRefusalGivesTheFirstReason(String file, String reason) {
    Planner planner = planner("'chains': {'.ts': ['a']}, 'exclude': ['dist', '*.min.ts']");
    assertThat(refusal(planner, file)).isEqualTo(reason);
  }

  @Test
  void theScopeCanBeAListOfFolders() {
    Planner planner = planner("'chains': {'.ts': ['a']}, 'formatScope': ['src', '/other']");
    assertThat(List.of("src/a.ts", "/other/a.ts", "a.ts"))
        .map(file -> refusal(planner, file))
        .containsExactly("taken", "taken", "OUT_OF_SCOPE");
  }

  @Test
  void aProjectMayItselfLieInAGitFolder() {
    Planner planner = planner(Path.of("/project/.git/tree"), "'chains': {'.ts': ['a']}");
    assertThat(refusal(planner, ".git/tree/a.ts")).isEqualTo("taken");
  }

  @Test
  void theSharedChainTakesEveryFile() {
    Planner planner = planner("'chains': {'*': ['a', 'b']}");
    assertThat(names(planner.sharedChain())).containsExactly("a", "b");
    assertThat(refusal(planner, "notes")).isEqualTo("taken");
    assertThat(planner("'chains': {'.ts': ['a']}").sharedChain()).isEmpty();
  }

  @Test
  void filesWithEqualChainsShareABatch() {
    Planner planner =
        planner("'chains': {'.ts': ['a', 'b'], '.js': ['a', 'b'], '.md': ['b', 'a']}");
    assertThat(
            planner
                .batches(List.of("1.md", "2.ts", "3.txt", "4.js", "5.ts"), ROOT::resolve)
                .entrySet())
        .map(batch -> names(batch.getKey()) + " on " + batch.getValue())
        .containsExactly("[b, a] on [1.md]", "[a, b] on [2.ts, 4.js, 5.ts]");
  }

  @Test
  void samplesMatchTheirKeys() {
    Planner planner =
        planner(
            "'chains': {'.ts': ['a'], 'md': ['a'], 'go.mod': ['a'], 'web/**/*.{css,less}': ['a']}");
    assertThat(planner.samples(ROOT.resolve("sub")))
        .map(Path::toString)
        .containsExactly(
            "/project/sub/sample.ts",
            "/project/sub/sample.md",
            "/project/sub/go.mod",
            "/project/web/sample.css");
  }
}
