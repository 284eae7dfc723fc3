package dev.turnfmt.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.turnfmt.testing.Scratch;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** What {@code init} writes and says, and what real tools then do with that config. */
class InitIT {
  private static final String LONG_CALL = "call(" + "argument, ".repeat(8) + "argument)\n";

  @RegisterExtension final Scratch scratch = new Scratch();

  private String run(int exitCode, String... args) {
    return Turnfmt.run(scratch, exitCode, args).stdout();
  }

  private void hook(String hook) {
    scratch.write(
        ".pre-commit-config.yaml", "repos: [{repo: a, rev: 1.2.3, hooks: [" + hook + "]}]");
  }

  @Test
  void aHooksArgumentsAndEveryExclusionHoldAndItsPinIsCompared() {
    scratch.use("black");
    hook("{id: black, args: [-l, '100'], exclude: ^old/}");
    scratch.write("pyproject.toml", "[tool.black]\nextend-exclude = '/cases/'\n");
    scratch.write("a.py", LONG_CALL);
    scratch.write("old/b.py", Scratch.MESSY);
    scratch.write("tests/cases/c.py", Scratch.MESSY);
    assertThat(run(0, "init")).contains("the project pins 1.2.3, but", "is installed");
    assertThat(scratch.read("turnfmt.json")).doesNotContain("legacyFiles");
    run(0, "format", "--check", ".");
    scratch.write("a.py", Scratch.MESSY);
    run(1, "format", "--check", ".");
  }

  @Test
  void aSampleThatCannotRunChoosesEditedLinesAndToolsOfOneProgramShareALine() {
    hook("{id: ruff-format}, {id: ruff, args: [--fix]}");
    scratch.write("a.py", Scratch.TIDY);
    String output = run(0, "init");
    assertThat(output).contains("ruff, ruff-fix, ruff-check", "the sample could not run");
    assertThat(output).containsOnlyOnce("was not found");
    assertThat(scratch.read("turnfmt.json")).contains("\"legacyFiles\": \"edited-lines\"");
  }

  @Test
  void aCheckIsAddedWithItsTargetsAndOnlyDoctorRunsIt() {
    scratch.script("mypy", "[ \"$1\" != --version ] || echo mypy 1.9.0");
    scratch.write("Makefile", "types:\n\tmypy --strict src\n");
    scratch.write("src/a.py", Scratch.TIDY);
    run(0, "init");
    assertThat(scratch.read("turnfmt.json"))
        .contains("\".py\": [\"mypy\"]", "[\"--strict\", \"src\"]", "\"finishClean\": true");
    assertThat(run(0, "explain", "src/a.py")).contains("goes to mypy", "1.9.0");
    assertThat(scratch.calls("mypy")).containsOnly(List.of("--version"));
    assertThat(run(0, "doctor")).contains("works on src/a.py");
    assertThat(scratch.calls("mypy")).filteredOn(call -> call.contains("--strict")).hasSize(1);
  }

  @Test
  void itsOwnFileHasTheProjectsStyle() {
    scratch.npm("prettier");
    scratch.write(".prettierrc", "useTabs: true\nprintWidth: 30\n");
    run(0, "init");
    assertThat(scratch.read("turnfmt.json")).contains("\n\t\"chains\"");
    run(0, "format", "--check", "--whole", "turnfmt.json");
  }

  @Test
  void aWorkspaceOfManyCratesTakesOneLine() {
    scratch.write("Cargo.toml", "[workspace]\nmembers = ['crates/*']\n");
    for (int at = 0; at < 30; at++) {
      scratch.write("crates/c" + at + "/Cargo.toml", "[package]\n");
    }
    assertThat(run(0, "init").lines().filter(line -> line.contains("rustfmt"))).hasSize(1);
  }

  @Test
  void aConfigInATemplateOrAFixtureIsNoEvidenceAndTheAdviceFitsTheLanguage() {
    scratch.write("templates/app/.prettierrc", "{}");
    scratch.write("tests/sample/ruff.toml", "[format]\n");
    scratch.write("{{cookiecutter.name}}/go.mod", "module a\n");
    for (String name : "a b c".split(" ", -1)) {
      scratch.write(name + ".php", "<?php\n");
    }
    assertThat(run(0, "init"))
        .contains("without a chain: .php (3)", "such as \".php\"")
        .doesNotContain("prettier", "ruff", "gofmt");
  }

  @Test
  void spotlessGivesKtlintItsTargetsAndItsOwnStyleIsNamed() {
    scratch.write("settings.gradle", "");
    scratch.write("gradle/libs.versions.toml", "[versions]\nktlint = '1.4.0'\n");
    scratch.write(
        "build.gradle",
        """
        spotless { kotlin {
          target('src/**/*.kt')
          targetExclude('src/Copied.kt')
          ktlint(libs.versions.ktlint.get()).editorConfigOverride(['indent_size': 2])
        } }
        """);
    scratch.write("src/Own.kt", "");
    scratch.write("src/Copied.kt", "");
    assertThat(run(0, "init")).contains("pins 1.4.0", "has editorConfigOverride");
    assertThat(run(0, "explain", "--json", "src/Own.kt")).contains("[\"ktlint\"]");
    assertThat(run(0, "explain", "--json", "src/Copied.kt")).contains("\"excluded\"");
  }

  @Test
  void updateAddsWhatIsNewOnceAndTrustsNothingThatWasNotTrusted() {
    scratch.write("go.mod", "module a\n");
    String own = "{\n  // Ours.\n  \"chains\": { \".txt\": [\"editorconfig\"], },\n}\n";
    scratch.write("turnfmt.json", own);
    assertThat(Turnfmt.run(scratch, 2, "init").stderr()).contains("--update");
    assertThat(run(0, "init", "--update", "--dry-run")).contains("gofmt");
    assertThat(scratch.read("turnfmt.json")).isEqualTo(own);

    assertThat(run(0, "init", "--update")).contains("run `turnfmt trust`");
    assertThat(scratch.read("turnfmt.json")).contains("// Ours.", "editorconfig");
    assertThat(run(0, "explain", "--json", "a.go")).contains("gofmt");
    assertThat(run(0, "init", "--update")).contains("nothing to add");
  }

  @Test
  void updateLeavesAConfigThatItCannotRead() {
    scratch.write("go.mod", "module a\n");
    for (String broken : new String[] {"{\"chains\": ", "{\"chains\": []}", "[]"}) {
      scratch.write("turnfmt.json", broken);
      assertThat(Turnfmt.run(scratch, 2, "init", "--update").stderr()).contains("turnfmt.json");
      assertThat(scratch.read("turnfmt.json")).isEqualTo(broken);
    }
  }
}
