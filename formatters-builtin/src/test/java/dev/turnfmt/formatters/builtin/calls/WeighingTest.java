package dev.turnfmt.formatters.builtin.calls;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

/** Whether a tool counts at all. */
class WeighingTest {
  private final Sketch web = new Sketch("a.ts", "b.md", "fixtures/c.ts").with(".prettierrc", "{}");

  @Test
  void aConfigAloneCountsButNotForFixtures() {
    assertThat(web.filesOf("prettier")).containsExactly("a.ts", "b.md");
  }

  @Test
  void aConfigThatCiPassesOverForAnotherFormatterIsLeftOutAndNamed() {
    web.with("biome.json", "{}").withCiStep("biome format");
    assertThat(web.tools()).contains("biome").doesNotContain("prettier");
    assertThat(web.remarks()).singleElement().asString().contains(".prettierrc", "left out");
  }

  @Test
  void aConfigStandsIfAProgramOfTheProjectMayCallItsTool() {
    web.withCiStep("black --check .").with("tools/format.js", "spawn('prettier', files)");
    assertThat(web.tools()).contains("prettier");
  }

  @Test
  void aMereDependencyIsNoChoiceInAProjectThatCallsItsTools() {
    String manifest =
        """
        {"scripts": {"lint": "eslint ."}, "devDependencies": {"prettier": "3", "eslint": "9"}}
        """;
    assertThat(new Sketch("a.ts").with("package.json", manifest).tools()).containsExactly("eslint");
  }

  @Test
  void prettierAsARuleOfEslintGetsEslintsFiles() {
    web.with(
        "package.json",
        """
        {"scripts": {"lint": "eslint ."}, "devDependencies": {"eslint-plugin-prettier": "5"}}
        """);
    assertThat(web.filesOf("prettier")).contains("a.ts").doesNotContain("b.md");
  }

  @Test
  void aLanguagesOwnFormatterNeedsNoCall() {
    Sketch project = new Sketch("a.go").with("go.mod", "module a\n").withCiStep("prettier -c .");
    assertThat(project.filesOf("gofmt")).containsExactly("a.go");
  }

  @Test
  void aCrateOnTheSideIsLeftToItselfWhereCiChecksOtherFiles() {
    Sketch project = new Sketch("a.py", "bindings/a.rs").with("bindings/Cargo.toml", "");
    assertThat(project.tools()).contains("rustfmt");
    assertThat(project.withCiStep("black --check .").tools()).containsExactly("black");
  }

  @Test
  void aDependencyGetsNoneOfTheTypesThatItsCalledRivalPassesOver() {
    Sketch project =
        new Sketch("a.ts", "b.yml")
            .with("package.json", "{\"devDependencies\": {\"prettier\": \"3\"}}")
            .with("src/formatter.ts", "import('prettier')")
            .withCiStep("biome format");
    assertThat(project.tools()).doesNotContain("prettier");
  }

  @Test
  void anUnknownFormatterIsNamedUnlessItIsTheProjectsOwnScript() {
    Sketch project =
        new Sketch("tools/own-format.sh")
            .with("Makefile", "fmt:\n\tjsonnetfmt -i a\n\ttools/own-format.sh\n");
    assertThat(project.remarks())
        .singleElement()
        .asString()
        .startsWith("no built-in runs jsonnetfmt (Makefile);");
  }

  @Test
  void aJavaHookCountsUnlessItRunsAnotherFormatter() {
    Sketch project = new Sketch("A.java");
    String hooks = "repos: [{hooks: [{id: pretty-format-java, args: [%s]}]}]";
    assertThat(project.with(".pre-commit-config.yaml", hooks.formatted("--autofix")).tools())
        .containsExactly("google-java-format");
    assertThat(project.with(".pre-commit-config.yaml", hooks.formatted("--palantir")).tools())
        .isEmpty();
  }

  @Test
  void aFixerThatCiNeverRunsIsLeftOut() {
    Sketch project = new Sketch("a.py").with(".isort.cfg", "[settings]\n");
    assertThat(project.tools()).containsExactly("isort");
    assertThat(project.withCiStep("pytest").tools()).isEmpty();
  }

  @Test
  void aPluginBringsItsFilesToACall() {
    Sketch project =
        new Sketch("a.svelte", "b.astro")
            .with(".prettierrc", "{\"plugins\": [\"prettier-plugin-svelte\"]}")
            .withScript("lint", "prettier --check .");
    assertThat(project.filesOf("prettier")).containsExactly("a.svelte");
  }

  @Test
  void toolsWithoutABuiltInShareALine() {
    Sketch project =
        new Sketch("a.php")
            .with(".php-cs-fixer.dist.php", "")
            .withScript("lint", "cue fmt . && phpstan");
    assertThat(project.remarks())
        .satisfiesExactly(
            formatters -> assertThat(formatters).contains("php-cs-fixer", "cue fmt", "command"),
            checks -> assertThat(checks).contains("phpstan"));
  }

  @Test
  void anExactVersionInAManifestIsAPin() {
    Sketch project = new Sketch("a.py").withCiStep("ruff format --check");
    assertThat(project.with("requirements.txt", "ruff>=0.9").evidenceOf("ruff").version())
        .isEmpty();
    assertThat(project.with("requirements.txt", "ruff==0.9.1").evidenceOf("ruff").version())
        .contains("0.9.1");
  }
}
