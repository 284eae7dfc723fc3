package dev.turnfmt.cli.install;

import static dev.turnfmt.testing.Scratch.MESSY;
import static dev.turnfmt.testing.Scratch.TIDY;
import static dev.turnfmt.testing.ScriptedModel.calls;
import static dev.turnfmt.testing.ScriptedModel.says;
import static org.assertj.core.api.Assertions.assertThat;

import dev.turnfmt.cli.Turnfmt;
import dev.turnfmt.testing.Host;
import dev.turnfmt.testing.Scratch;
import dev.turnfmt.testing.Scratch.Ran;
import dev.turnfmt.testing.ScriptedModel;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The packaged turnfmt inside the real Claude Code, Codex and Gemini CLI. */
class HookHostsIT {
  private static final String TOLD = "[autoformat] Formatted 1 file(s): ";
  private static final String UNUSED = "unused\n";

  @RegisterExtension final Scratch scratch = new Scratch();

  @BeforeEach
  void configure() {
    scratch.script("prune", "for f; do s=$(grep -v unused \"$f\"); echo \"$s\" >\"$f\"; done");
    scratch.config(
        """
        'formatters': {'tidy': {'command': ['tidy']}, 'prune': {'command': ['prune'], 'removesCode': true}},
        'chains': {'.ts': ['prune', 'tidy']},
        'shellMutationDetection': {'enabled': true}
        """);
    scratch.commit();
    Turnfmt.run(scratch, 0, "trust");
  }

  @AfterEach
  void stopDaemon() {
    Turnfmt.run(scratch, 0, "daemon", "stop");
  }

  @ParameterizedTest
  @EnumSource(names = {"CLAUDE", "CODEX", "GEMINI"})
  void formatsBetweenTurnsAndSettlesBeforeACommitAndAtTheEnd(Host host) throws IOException {
    try (ScriptedModel model =
        new ScriptedModel(
            scratch,
            calls(host.write(scratch, "a.ts", UNUSED + MESSY)),
            calls(host.shell("cp a.ts seen.txt; echo 'a   =   1' >shell.ts")),
            calls(
                host.write(scratch, "b.ts", UNUSED + MESSY),
                host.shell("git add b.ts && git commit -qm b")),
            calls(host.write(scratch, "c.ts", UNUSED + MESSY)),
            says("All done."))) {
      Turnfmt.run(scratch, 0, "install", name(host));
      // Codex's sandbox keeps .git read-only unless it is named.
      Ran ran =
          host == Host.CODEX
              ? model.run(host, "--add-dir", scratch.path(".git").toString())
              : model.run(host);

      assertThat(ran.stdout()).as("%s", ran).contains("All done.");
      assertThat(ran.stderr()).doesNotContain("clamping");
      List<String> requests = model.requests();
      assertThat(requests).hasSize(5);
      assertThat(requests.get(1)).containsOnlyOnce(TOLD + "a.ts");
      assertThat(requests.get(2)).containsOnlyOnce(TOLD + "shell.ts");
      assertThat(scratch.read("seen.txt")).isEqualTo(UNUSED + TIDY);
      assertThat(scratch.read("shell.ts")).isEqualTo(TIDY);
      assertThat(scratch.sh("git show HEAD:b.ts")).isEqualTo(TIDY);
      assertThat(scratch.read("c.ts")).isEqualTo(TIDY);
    }
  }

  @ParameterizedTest
  @EnumSource(names = {"CLAUDE", "CODEX", "GEMINI"})
  void aDeletedInstallationDoesNoHarm(Host host) throws IOException {
    try (ScriptedModel model =
        new ScriptedModel(scratch, calls(host.write(scratch, "a.ts", MESSY)), says("All done."))) {
      scratch.run("", List.of("cp", "-R", Turnfmt.HOME.toString(), "../copy"));
      scratch.sh("../copy/bin/turnfmt install " + name(host) + " && rm -r ../copy");

      Ran ran = model.run(host);

      assertThat(ran.stdout()).as("%s", ran).contains("All done.");
      assertThat(ran.stderr()).doesNotContain("turnfmt");
      assertThat(model.requests()).hasSize(2).noneMatch(body -> body.contains("bin/turnfmt"));
      assertThat(scratch.read("a.ts")).isEqualTo(MESSY);
    }
  }

  private static String name(Host host) {
    return host.name().toLowerCase(Locale.ROOT);
  }
}
