package dev.turnfmt.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SettleIT extends EngineCase {
  @BeforeEach
  void configure() {
    project.script("prune", "sed -i /unused/d \"$@\"");
    config("'.ts': ['prune', 'tidy']", "'prune': {'command': ['prune'], 'removesCode': true}");
  }

  @Test
  void aRemovingStepWaitsAndThenMayEmptyTheFile() {
    Session session = open();
    turn(session, "a.ts", "unused\n" + MESSY, "b.ts", "unused\n");
    assertThat(project.read("a.ts")).isEqualTo("unused\n" + TIDY);
    assertThat(session.flush().status()).isEmpty();
    Report settled = session.settle();
    assertThat(settled.changed()).containsExactly("a.ts", "b.ts");
    assertThat(settled.failures()).isEmpty();
    assertThat(session.settle().status()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "git add .",
        "npm test&&git commit -m 'x'",
        "(cd x; FOO=1 /usr/bin/git -C .. -c a=b commit)",
        "ls | xargs -n 1 git add",
        "if true; then git add -A; fi",
        "bash -lc \"git add .\"",
        "echo $(git commit -m x)",
        "cat <<EOF\nit's\nEOF\ngit add .",
        "find . -exec git add {} +",
        "git \\\n commit",
        "timeout 5 git commit"
      })
  void stagingSettlesFirst(String command) {
    assertThat(announce(command)).isPresent();
    assertThat(project.read("a.ts")).isEqualTo(TIDY);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "git status",
        "echo git add .",
        "git log --grep commit",
        "echo 'x; git commit'",
        "# git add\nls",
        "cat <<-'E'\ngit add .\n\tE",
        "git remote add x y"
      })
  void otherCommandsDoNot(String command) {
    assertThat(announce(command)).isEmpty();
  }

  private Optional<Report> announce(String command) {
    Session session = open();
    write(session, "a.ts", "unused\n" + MESSY);
    return session.toolCall(ToolUse.of("1", "bash", Map.of("command", command)));
  }
}
