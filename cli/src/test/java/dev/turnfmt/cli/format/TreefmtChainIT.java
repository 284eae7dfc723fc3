package dev.turnfmt.cli.format;

import static org.assertj.core.api.Assertions.assertThat;

import dev.turnfmt.cli.InProcess;
import dev.turnfmt.testing.Scratch;
import dev.turnfmt.testing.Scratch.Ran;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** The dispatchers in a whole chain, with the real treefmt and a real, offline nix. */
class TreefmtChainIT {
  private static final String MESSY = "a;b\n";
  private static final String TIDY = "a\nb\n";
  private static final String SHELL =
      """
      [formatter.shell]
      command = "shfmt"
      options = ["-w"]
      includes = ["*.sh", "exact"]
      excludes = ["left.sh"]
      """;
  private static final String BUILD =
      "mkdir -p $out/bin; printf %s \"$script\" >$out/bin/treefmt; chmod +x $out/bin/treefmt";

  @RegisterExtension final Scratch scratch = new Scratch();
  private final InProcess turnfmt = new InProcess(scratch);

  @BeforeEach
  void setUp() {
    scratch.use("treefmt", "shfmt");
    scratch.config(
        "'formatters': {'tidy': {'command': ['tidy']}}, 'chains': {'.py': ['tidy'],"
            + " '*': [{'fallback': ['treefmt', 'treefmt-nix']}]}");
    scratch.write("treefmt.toml", SHELL);
    scratch.write("a.sh", MESSY);
    scratch.write("b c.py", Scratch.MESSY);
  }

  @AfterEach
  void makeTheNixStoreRemovable() {
    scratch.sh("chmod -R u+w \"$HOME\"");
  }

  @Test
  void handsFilesBackWhateverTheConfigLogs() {
    scratch.write("treefmt.toml", "quiet = true\non-unmatched = 'fatal'\n" + SHELL);
    format(0, "a.sh", "b c.py");
    assertFiles(TIDY, Scratch.TIDY);
  }

  @Test
  void goesOnWithoutAMissingFormatter() {
    scratch.write(
        "treefmt.toml", SHELL + "[formatter.py]\ncommand = 'absent'\nincludes = ['*.py']");
    assertThat(format(0, "a.sh", "b c.py")).contains("without its formatter \"py\"");
    assertFiles(TIDY, Scratch.TIDY);
  }

  @Test
  void blamesOnlyTheBrokenFile() {
    scratch.write("error.sh", "if\n");
    assertThat(format(1, "a.sh", "b c.py", "error.sh"))
        .contains("error.sh:1:1")
        .doesNotContain("DEBU");
    assertFiles(TIDY, Scratch.TIDY);
  }

  @Test
  void checksByTheRealName() {
    scratch.write("left.sh", MESSY);
    scratch.write("exact", MESSY);
    format(0, "--check", "left.sh");
    assertThat(format(1, "--check", "exact", "a.sh")).contains("exact", "a.sh");
    assertFiles(MESSY, Scratch.MESSY);
  }

  @Test
  void formatsThroughAFlake() {
    flake(BUILD);
    scratch.write("treefmt.toml", "not = [the flake's config");
    format(0, "a.sh", "b c.py");
    assertFiles(TIDY, Scratch.TIDY);
    scratch.write("a.sh", "if\n");
    assertThat(format(1, "a.sh")).contains("a.sh:1:1");
  }

  @Test
  void handsFilesBackFromAFlakeThatDoesNotBuild() {
    flake("exit 1");
    Ran ran = turnfmt.run(0, "format", "b c.py");
    assertThat(ran.stdout() + ran.stderr()).contains("does not evaluate or build");
    assertFiles(MESSY, Scratch.TIDY);
  }

  @Test
  void handsFilesBackInSilenceWithoutTheDaemon() {
    flake(BUILD);
    scratch.env.put("NIX_REMOTE", "unix://" + scratch.top.resolve("absent"));
    assertThat(format(0, "a.sh", "b c.py")).doesNotContain("cannot run");
    assertFiles(MESSY, Scratch.TIDY);
  }

  private String format(int exitCode, String... arguments) {
    Ran ran =
        turnfmt.run(
            exitCode,
            Stream.concat(Stream.of("format"), Stream.of(arguments)).toArray(String[]::new));
    return ran.stdout() + ran.stderr();
  }

  private void assertFiles(String shell, String python) {
    assertThat(List.of(scratch.read("a.sh"), scratch.read("b c.py")))
        .containsExactly(shell, python);
  }

  /**
   * Writes a flake without inputs, and gives nix a store of its own and nowhere to download from.
   */
  private void flake(String build) {
    scratch.use("nix");
    scratch.write("treefmt.nix", "{}");
    scratch.write("flake.toml", SHELL);
    scratch.write(
        "flake.nix",
        """
        { outputs = { self }: {
          formatter = builtins.listToAttrs (map (system: { name = system; value = derivation {
            inherit system; name = "treefmt"; builder = "/bin/sh"; PATH = "/usr/bin:/bin";
            script = ''
              #!/bin/sh
              exec treefmt --config-file ${./flake.toml} --tree-root-file flake.nix "$@"
            '';
            args = [ "-c" ''%s'' ];
          }; }) [ "x86_64-linux" "aarch64-linux" "x86_64-darwin" "aarch64-darwin" ]);
        }; }
        """
            .formatted(build));
    scratch.commit();
    for (String part : List.of("STORE", "STATE", "LOG", "CONF")) {
      scratch.env.put("NIX_" + part + "_DIR", scratch.home.resolve(part).toString());
    }
    Path registry = scratch.write("../home/registry.json", "{\"version\":2,\"flakes\":[]}");
    scratch.env.put(
        "NIX_CONFIG",
        "substituters =\nbuild-users-group =\nsandbox = false\nflake-registry = " + registry);
  }
}
