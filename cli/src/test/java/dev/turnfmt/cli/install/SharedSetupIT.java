package dev.turnfmt.cli.install;

import static dev.turnfmt.testing.Scratch.MESSY;
import static dev.turnfmt.testing.Scratch.TIDY;
import static dev.turnfmt.testing.ScriptedModel.calls;
import static dev.turnfmt.testing.ScriptedModel.says;
import static org.assertj.core.api.Assertions.assertThat;

import dev.turnfmt.cli.Turnfmt;
import dev.turnfmt.testing.Host;
import dev.turnfmt.testing.RealTools;
import dev.turnfmt.testing.Scratch;
import dev.turnfmt.testing.Scratch.Ran;
import dev.turnfmt.testing.ScriptedModel;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** {@code install --shared}, as the teammates of whoever ran it meet it in the real hosts. */
class SharedSetupIT {
  private static final String TOLD = "[autoformat] Formatted 1 file(s): a.ts";

  @RegisterExtension final Scratch scratch = new Scratch();

  @BeforeEach
  void configure() {
    scratch.config("'formatters': {'tidy': {'command': ['tidy']}}, 'chains': {'.ts': ['tidy']}");
    Turnfmt.run(scratch, 0, "trust");
  }

  @AfterEach
  void stopDaemon() {
    Turnfmt.run(scratch, 0, "daemon", "stop");
  }

  @ParameterizedTest
  @EnumSource
  void formatsForATeammateWithTurnfmtOnThePath(Host host) throws IOException {
    putOnPath();
    try (ScriptedModel model = writing(host, MESSY)) {
      Turnfmt.run(scratch, 0, "install", name(host), "--shared");
      run(model, host);

      assertThat(model.timesSent(TOLD)).containsExactly(0, 1);
      assertThat(scratch.read("a.ts")).isEqualTo(TIDY);
    }
  }

  @ParameterizedTest
  @EnumSource(names = {"CLAUDE", "CODEX", "GEMINI"})
  void besideAUserLevelSetupTheModelIsToldOnce(Host host) throws IOException {
    putOnPath();
    try (ScriptedModel model = writing(host, MESSY)) {
      Turnfmt.run(scratch, 0, "install", name(host), "--shared");
      Turnfmt.run(scratch, 0, "install", name(host));
      run(model, host);

      assertThat(model.timesSent(TOLD)).containsExactly(0, 1);
    }
  }

  @ParameterizedTest
  @EnumSource
  void aTeammateWithoutTurnfmtNoticesNothing(Host host) throws IOException {
    // More than a pipe holds, so that the host would notice if nobody read the payload.
    String large = MESSY + ("x".repeat(999) + "\n").repeat(100);
    try (ScriptedModel model = writing(host, large)) {
      Turnfmt.run(scratch, 0, "install", name(host), "--shared");
      Ran ran = run(model, host);

      assertThat(ran.stderr())
          .doesNotContainPattern("turnfmt: .*not found")
          .doesNotContain("ENOENT", "EPIPE", "Failed");
      assertThat(model.requests()).hasSize(2).noneMatch(body -> body.contains("turnfmt hook"));
      assertThat(scratch.read("a.ts")).isEqualTo(large);
    }
  }

  @Test
  void aTurnfmtThatCannotTellWhereItIsCountsAsNone() throws IOException {
    scratch.script("turnfmt", "echo \"turnfmt: Unmatched argument: '$1'\" >&2; exit 2");
    try (ScriptedModel model = writing(Host.PI, MESSY)) {
      Turnfmt.run(scratch, 0, "install", "pi", "--shared");

      assertThat(run(model, Host.PI).stderr()).isEmpty();
      assertThat(scratch.calls("turnfmt")).containsExactly(List.of("home"));
      assertThat(Turnfmt.run(scratch, 0, "doctor").stdout()).contains("may be too old");
    }
  }

  @ParameterizedTest
  @CsvSource({"claude, .claude/settings.json", "pi, .pi/extensions/turnfmt.ts"})
  void replacesAProjectSetupAndIsReplacedByIt(String host, String file) {
    Turnfmt.run(scratch, 0, "install", host, "--project");
    String pinned = scratch.read(file);

    assertThat(Turnfmt.run(scratch, 0, "install", host, "--shared").stderr())
        .contains("not on the PATH");
    assertThat(scratch.read(file))
        .doesNotContain(RealTools.CHECKOUT.toString(), scratch.top.toString());
    assertThat(Turnfmt.run(scratch, 0, "install", host, "--shared").stdout()).startsWith("Already");
    assertThat(Turnfmt.run(scratch, 1, "doctor").stdout()).contains("not on the PATH");
    putOnPath();
    assertThat(Turnfmt.run(scratch, 0, "doctor").stdout()).contains(file + " (shared)");

    Turnfmt.run(scratch, 0, "install", host, "--project");
    assertThat(scratch.read(file)).isEqualTo(pinned);
  }

  @Test
  void aFreshCloneIsCheckedAndUninstalledWithoutAReceipt() {
    putOnPath();
    String settings = "{\n  \"model\": \"opus\"\n}\n";
    scratch.write(".claude/settings.json", settings);
    scratch.sh("turnfmt install claude --shared && turnfmt install opencode --shared");
    scratch.sh("sed -i.old \"s/\\\"/'/g\" .opencode/plugins/turnfmt.js && rm .opencode/*/*.old");
    scratch.commit();
    String teammate = "cd ../clone && export HOME=\"$TMPDIR\" && ";
    scratch.sh("git clone -q . ../clone");

    assertThat(scratch.sh(teammate + "turnfmt trust && turnfmt doctor"))
        .contains("settings.json (shared)", "turnfmt.js (shared)");
    scratch.sh(teammate + "for h in claude opencode; do turnfmt uninstall $h --shared; done");
    assertThat(scratch.read("../clone/.claude/settings.json")).isEqualTo(settings);
    assertThat(scratch.path("../clone/.opencode/plugins")).isEmptyDirectory();
  }

  private void putOnPath() {
    scratch.link(scratch.bin.resolve("turnfmt"), Turnfmt.LAUNCHER);
  }

  private ScriptedModel writing(Host host, String content) throws IOException {
    return new ScriptedModel(
        scratch, calls(host.write(scratch, "a.ts", content)), says("All done."));
  }

  /** Runs a host that trusts the project. */
  private Ran run(ScriptedModel model, Host host) throws IOException {
    Files.writeString(
        scratch.home.resolve(".codex/config.toml"),
        "[projects.'%s']\ntrust_level = 'trusted'\n".formatted(scratch.root),
        StandardOpenOption.APPEND);
    Ran ran = host == Host.PI ? model.run(host, "--approve") : model.run(host);
    assertThat(ran.stdout()).as("%s", ran).contains("All done.");
    return ran;
  }

  private static String name(Host host) {
    return host.name().toLowerCase(Locale.ROOT);
  }
}
