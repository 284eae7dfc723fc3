package dev.turnfmt.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Files whose names are not UTF-8, which macOS refuses to create. */
@EnabledOnOs(OS.LINUX)
class MisnamedIT extends EngineCase {
  private static final String CHAIN = "'.ts': ['tidy']";
  private static final String SHOWN = "caf\uFFFD.ts";
  private static final String WRITE_ALL =
      "for f in ok.ts $(printf 'caf\\351.ts x\\351.bin'); do echo 'a   =   1' >>$f; done";

  @ParameterizedTest
  @ValueSource(strings = {SHOWN, "caf\uDCE9.ts"})
  void anEditOfOneIsToldOnce(String name) {
    config(CHAIN, "", "'legacyFiles': 'skip'");
    ToolUse use = ToolUse.of("1", "write", Map.of("path", List.of(name, "x\uDCE9.bin", "ok.ts")));

    assertToldOnce(use);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "generate | 'workTree': true",
        "generate | 'workTree': false, 'snapshotGlobs': ['*']",
        "touch *.ts *.bin | 'workTree': false",
        "touch ok.ts caf\uDCE9.ts | 'workTree': false"
      })
  void aShellCommandThatWritesOneIsToldOnce(String command, String detection) {
    config(CHAIN, "", "'shellMutationDetection': {'enabled': true, " + detection + "}");

    assertToldOnce(ToolUse.of("1", "bash", Map.of("command", command)));
  }

  @Test
  void oneThatACommandLeftAloneIsNoNews() {
    config(CHAIN, "", "'shellMutationDetection': {'enabled': true}");
    project.sh(WRITE_ALL);

    Report report = play(open(), ToolUse.of("1", "bash", Map.of("command", "gen")), "true").flush();

    assertThat(report.notices()).isEmpty();
    assertThat(report.skipped()).isEmpty();
  }

  @Test
  void aNameMayHoldTheReplacementCharacterItself() {
    config(CHAIN, "");

    Report report = turn(SHOWN, MESSY);

    assertThat(report.changed()).containsExactly(SHOWN);
    assertThat(report.notices()).isEmpty();
  }

  private void assertToldOnce(ToolUse use) {
    Session session = play(open(), use, WRITE_ALL);
    Report first = session.flush();
    Report second = play(session, use, WRITE_ALL).flush();

    assertThat(first.changed()).containsExactly("ok.ts");
    assertThat(skipped(first)).containsEntry(SHOWN, "name-encoding");
    assertThat(first.notices())
        .singleElement()
        .asString()
        .contains("not UTF-8", ": " + SHOWN + ". Rename");
    assertThat(second.changed()).containsExactly("ok.ts");
    assertThat(second.notices()).isEmpty();
  }

  /** Suspends the session after each event, as a hook does. */
  private Session play(Session session, ToolUse use, String effect) {
    session.toolCall(use);
    Session resumed = resume(session);
    project.sh(effect);
    resumed.toolResult(use, "", false);
    return resume(resumed);
  }

  private Session resume(Session session) {
    return session().trusted(true).resume(session.suspend()).open();
  }
}
