package dev.turnfmt.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.turnfmt.engine.setup.Project;
import java.io.IOException;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class TrustIT extends EngineCase {
  private boolean trustedIn(String directory) {
    return engine().session(project.path(directory), project.env).open().isTrusted();
  }

  @BeforeEach
  void configure() {
    config("'.ts': ['tidy']", "");
  }

  @Test
  void nothingRunsUntilTrustIsGiven() throws IOException {
    Session session = session().open();
    Report report = turn(session, "a.ts", MESSY);
    assertThat(skipped(report)).containsValue("untrusted");
    assertThat(report.notices()).singleElement().asString().contains("turnfmt trust");
    assertThat(Project.at(project.root, project.env).trust())
        .containsExactly("formatters.tidy: tidy");
    assertThat(turn(session, "a.ts", MESSY).changed()).hasSize(1);
    assertThat(session().trusted(false).open().isTrusted()).isFalse();
    assertThat(Project.at(project.root, project.env).revokeTrust()).isTrue();
    assertThat(trustedIn(".")).isFalse();
  }

  @Test
  void trustAndAHostsWordLapseWhenACommandChanges() throws IOException {
    Project.at(project.root, project.env).trust();
    Session vouched = open();
    config("'.md': ['tidy']", "");
    assertThat(trustedIn(".")).isTrue();
    config("'.ts': ['tidy']", "'other': {'command': ['true']}");
    assertThat(trustedIn(".")).isFalse();
    assertThat(turn(vouched, "a.ts", MESSY).notices())
        .singleElement()
        .asString()
        .contains("has changed");
  }

  @Test
  void aLinkedWorkTreeSharesTrustButAForgedOneDoesNot() throws IOException {
    project.commit();
    Project.at(project.root, project.env).trust();
    project.sh("git worktree add -q ../linked && cp -r ../linked ../forged");
    assertThat(trustedIn("../linked")).isTrue();
    assertThat(trustedIn("../forged")).isFalse();
  }
}
