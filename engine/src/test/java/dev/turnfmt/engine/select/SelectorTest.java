package dev.turnfmt.engine.select;

import static org.assertj.core.api.Assertions.assertThat;

import dev.turnfmt.engine.config.ConfigSources;
import dev.turnfmt.engine.config.KnownNames;
import dev.turnfmt.engine.config.LoadedConfig;
import dev.turnfmt.engine.report.Skip;
import dev.turnfmt.platform.UserDirs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SelectorTest {
  private Path root;

  /** The project itself lies where names would count. */
  @BeforeEach
  void create(@TempDir Path top) throws IOException {
    root = top.toRealPath().resolve("test/__snapshots__/project");
    write("chart/Chart.yaml", "");
    config("'chains': {'*': ['a']}");
  }

  private void write(String path, String text) throws IOException {
    Files.createDirectories(root.resolve(path).getParent());
    Files.writeString(root.resolve(path), text);
  }

  private void config(String members) throws IOException {
    String tools = "{'formatters': {'a': {'command': ['a']}}, ";
    write("turnfmt.json", (tools + members + "}").replace('\'', '"'));
  }

  private String verdict(String path) {
    ConfigSources sources = ConfigSources.read(root, UserDirs.of(Map.of("HOME", root.toString())));
    Selector selector = new Selector(LoadedConfig.of(sources, KnownNames.NONE));
    return selector.refusal(root.resolve(path)).map(Skip::word).orElse("taken");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "package-lock.json",
        "web/pnpm-lock.yaml",
        "npm-shrinkwrap.json",
        "yarn.lock",
        "bun.lock",
        "Cargo.lock",
        "uv.lock",
        "pylock.dev.toml",
        "conda-lock.yml",
        "go.sum",
        "Gemfile.lock",
        "composer.lock",
        "packages.lock.json",
        "gradle.lockfile",
        "Package.resolved",
        "flake.lock",
        ".terraform.lock.hcl",
        "Manifest.toml",
        ".pnp.cjs",
        ".yarn/releases/yarn.cjs",
        "a.min.js",
        "A.MIN.CSS",
        "a.js.map",
        "patches/a@1.patch",
        "a.diff",
        "a.test.ts.snap",
        "src/__snapshots__/deep/out.json",
        "home.spec.ts-snapshots/a.yml",
        "out.golden.json",
        "Case.verified.txt",
        "tests/snapshots/a.json",
        "chart/templates/sub/service.yaml"
      })
  void aPathShowsThatNobodyFormatsIt(String path) {
    assertThat(verdict(path)).isEqualTo("generated");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "package.json",
        "lock.json",
        "lock.go",
        ".github/workflows/issue-lock.yaml",
        "min.js",
        "admin.js",
        "map.ts",
        "libshop.map",
        "patches/apply.py",
        "payment.received.ts",
        "src/snapshots/a.json",
        "tests/snapshots/helper.rs",
        "manifest.toml",
        "app/templates/a.yaml",
        "chart/values.yaml",
        "chart/files/templates/a.yaml",
        "Makefile"
      })
  void aSimilarPathIsTaken(String path) {
    assertThat(verdict(path)).isEqualTo("taken");
  }

  @Test
  void includeOrAChainForTheExactNameOverrulesButExcludeWins() throws IOException {
    config(
        """
        'chains': {'.json': ['a'], '*.lock': ['a'], 'uv.lock': ['a'], 'api/go.sum': ['a']},
        'include': ['mine'], 'exclude': ['mine/old']
        """);
    assertThat(verdict("package-lock.json")).isEqualTo("generated");
    assertThat(verdict("yarn.lock")).isEqualTo("generated");
    assertThat(verdict("api/uv.lock")).isEqualTo("taken");
    assertThat(verdict("api/go.sum")).isEqualTo("taken");
    assertThat(verdict("mine/package-lock.json")).isEqualTo("taken");
    assertThat(verdict("mine/old/package-lock.json")).isEqualTo("excluded");
    assertThat(verdict("mine/a.patch")).isEqualTo("no-chain");
  }
}
