package dev.turnfmt.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.turnfmt.testing.RealTools;
import dev.turnfmt.testing.Scratch;
import java.io.IOException;
import java.nio.file.Files;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** {@code init}, {@code explain} and {@code doctor} with the bundled plugins. */
class SetupIT {
  private static final String SPOTLESS =
      "<project><properties><gjf>%s</gjf></properties><!-- <googleJavaFormat/>"
          + " --><googleJavaFormat><version>${gjf}</version><style>AOSP</style></googleJavaFormat></project>";

  @RegisterExtension final Scratch scratch = new Scratch();

  private String run(int exitCode, String... args) {
    return Turnfmt.run(scratch, exitCode, args).stdout();
  }

  @Test
  void aMonorepoGetsGlobsWherePackagesDiffer() {
    scratch.write(".prettierrc", "{}");
    scratch.write("web/package.json", "{\"devDependencies\": {\"prettier\": \"3\"}}");
    scratch.write("apps/[new]/biome.json", "{}");
    scratch.write(
        "api/pyproject.toml", "[tool.black]\n[dependency-groups]\ndev = [\"ruff>=0.5\"]\n");
    scratch.write("vendor/lib/go.mod", "module lib\n");
    assertThat(run(0, "init", "--dry-run")).contains("api/pyproject.toml has tool.black");
    assertThat(scratch.path("turnfmt.json")).doesNotExist();
    assertThat(run(0, "init")).contains("turnfmt install");
    assertThat(run(0, "explain", "web/a.ts")).contains("\".ts\": prettier");
    assertThat(run(0, "explain", "apps/[new]/a.ts")).contains("}\": biome");
    assertThat(run(0, "explain", "api/a.py")).contains("\": black");
    assertThat(run(0, "explain", "a.py")).contains("no-chain");
    assertThat(scratch.read("turnfmt.json")).doesNotContain("gofmt", "web/");
  }

  @Test
  void aPinnedJavaFormatterIsTakenFromTheLocalRepositoryOrNamed() throws IOException {
    scratch.write("pom.xml", SPOTLESS.formatted("1.17.0"));
    assertThat(run(0, "init", "--dry-run")).contains("1.17.0 is not in the local Maven repository");
    scratch.write(
        "../home/.m2/repository/com/google/googlejavaformat/google-java-format/1.17.0/google-java-format-1.17.0.jar",
        Files.readAllBytes(
            RealTools.CHECKOUT.resolve("cli/target/test-jars/google-java-format-1.17.0.jar")));

    Assumptions.assumeTrue(Runtime.version().feature() < 25, "that version needs an older JDK");
    run(0, "init");
    scratch.write("A.java", "class A{int x;}");
    assertThat(run(0, "explain", "A.java")).contains("google-java-format", "1.17.0");
    run(0, "format", "A.java");
    assertThat(scratch.read("A.java")).isEqualTo("class A {\n    int x;\n}\n");
  }

  @Test
  void gradleSettingsAreRead() {
    scratch.write(
        "build.gradle.kts",
        "spotless { java {\n  googleJavaFormat()\n    .aosp().reflowLongStrings()\n} }");
    run(0, "init");
    scratch.write("A.java", "class A{int x;}");
    run(0, "format", "A.java");
    assertThat(scratch.read("A.java")).isEqualTo("class A {\n    int x;\n}\n");
  }

  @Test
  void doctorNamesEachProblemWithItsFixAndRunsNothingUntrusted() {
    scratch.link(scratch.path(".venv/bin/ruff"), scratch.script("own-ruff", "echo ruff 9.9.9"));
    scratch.config("'chains': {'.py': ['ruff'], '.ts': ['pretier'], '.lua': ['stylua']}");
    assertThat(run(2, "doctor")).contains("did you mean \"prettier\"?", "turnfmt trust", "stylua");
    assertThat(scratch.calls("own-ruff")).isEmpty();
    scratch.config("'chains': {'.py': ['ruff']}");
    run(0, "trust");
    assertThat(run(0, "doctor")).contains("9.9.9");
  }
}
