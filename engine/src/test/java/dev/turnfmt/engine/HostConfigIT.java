package dev.turnfmt.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** A host gives the config, and records trust, from its own code. */
class HostConfigIT extends EngineCase {
  private static final Map<String, ?> SQUEEZE_TEXT =
      Map.of("chains", Map.of(".txt", List.of("squeeze")));

  @BeforeEach
  void addFormatter() {
    builder.add(textFormatter("squeeze", EngineCase::squeeze));
  }

  @Test
  void aProjectNeedsNoConfigFile() {
    Session session = session().trusted(true).config(SQUEEZE_TEXT).open();

    assertThat(turn(session, "a.txt", MESSY).changed()).containsExactly("a.txt");
    assertThat(session.issues()).isEmpty();
    assertThat(session.configFiles()).isEmpty();
  }

  @Test
  void itIsLaidOverTheFilesOfItsOwnSessionAlone() {
    config("'.txt': ['tidy'], '.md': ['tidy']", "");
    Session own = session().trusted(true).config("{\"chains\": {\".md\": []}, /* off */}").open();

    assertThat(turn(own, "a.txt", MESSY, "a.md", MESSY).changed()).containsExactly("a.txt");
    assertThat(turn("b.md", MESSY).changed()).containsExactly("b.md");
  }

  @Test
  void theFilesCanBeLeftUnread() {
    config("'.md': ['tidy']", "", "'exclude': ['*.txt']");
    Session session = session().trusted(true).configFiles(false).config(SQUEEZE_TEXT).open();

    assertThat(turn(session, "a.txt", MESSY, "a.md", MESSY).changed()).containsExactly("a.txt");
  }

  @Test
  void itIsCheckedAsAFileIs() {
    Session session =
        session()
            .config("{\n\"chains\": {\".txt\": [\"squeez\"]},\n\"maxFileBytes\": \"big\"}")
            .open();

    assertThat(session.issues())
        .map(ConfigIssue::toString)
        .satisfiesExactly(
            issue -> assertThat(issue).startsWith("<host>:2: chains").contains("mean \"squeeze\"?"),
            issue -> assertThat(issue).startsWith("<host>:3: maxFileBytes"));
  }

  @Test
  void aPathIsText() {
    Map<String, ?> command = Map.of("command", List.of(project.bin.resolve("tidy")));
    Map<String, ?> config =
        Map.of("chains", Map.of("*", List.of("own")), "formatters", Map.of("own", command));

    Report report = turn(session().trusted(true).config(config).open(), "a.txt", MESSY);

    assertThat(report.changed()).containsExactly("a.txt");
  }

  @Test
  void whatIsNoJsonIsRefused() {
    Map<String, Object> endless = new HashMap<>();
    endless.put("chains", endless);

    assertThatThrownBy(() -> session().config(Map.of("commandTimeoutMs", Duration.ofSeconds(1))))
        .hasMessageStartingWith("commandTimeoutMs is a java.time.Duration; give");
    assertThatThrownBy(() -> session().config(endless)).hasMessageContaining("64 levels");
  }

  @Test
  void recordedTrustServesThisSessionAndLaterOnes() throws IOException {
    config("'.txt': ['tidy']", "");
    Session session = session().open();
    assertThat(turn(session, "a.txt", MESSY).typedNotices())
        .map(Report.Notice::kind)
        .containsExactly("untrusted");

    ProjectTrust trust = session.trust();
    trust.record();

    assertThat(trust.commands()).containsExactly("formatters.tidy: tidy");
    assertThat(turn(session, "a.txt", MESSY).changed()).containsExactly("a.txt");
    assertThat(session().open().isTrusted()).isTrue();
    assertThat(trust.revoke()).isTrue();
    assertThat(session.isTrusted()).isFalse();
  }

  @Test
  void aCommandThatCameAfterTheQuestionIsNotTrusted() throws IOException {
    config("'.txt': ['tidy']", "");
    Session session = session().open();
    ProjectTrust shown = session.trust();
    config("'.txt': ['other']", "'other': {'command': ['tidy', '-']}");

    shown.record();

    assertThat(skipped(turn(session, "a.txt", MESSY))).containsEntry("a.txt", "untrusted");
  }

  @Test
  void aHostsConfigNeitherGivesTrustNorSpoilsIt() throws IOException {
    config("'.txt': ['tidy']", "");
    Session.Builder own =
        session().configFiles(false).config("{\"formatters\": {\"x\": {\"command\": [\"x\"]}}}");
    assertThat(own.open().isTrusted()).isFalse();
    own.open().trust().record();
    assertThat(own.open().isTrusted()).isTrue();
    assertThat(session().open().isTrusted()).as("commands that nobody saw").isFalse();

    session().open().trust().record();
    own.open().trust().record();

    assertThat(own.open().isTrusted()).isTrue();
    assertThat(session().open().isTrusted()).isTrue();
  }
}
