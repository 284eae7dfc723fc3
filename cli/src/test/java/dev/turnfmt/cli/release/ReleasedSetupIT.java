package dev.turnfmt.cli.release;

import static org.assertj.core.api.Assertions.assertThat;

import dev.turnfmt.cli.InProcess;
import dev.turnfmt.engine.Engine;
import dev.turnfmt.engine.Session;
import dev.turnfmt.engine.ToolUse;
import dev.turnfmt.testing.Scratch;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Opens what the release's {@code trust}, {@code init} and {@code install} wrote. */
class ReleasedSetupIT {
  private static final List<String> HOSTS = List.of("claude", "codex", "gemini");

  @RegisterExtension final Scratch scratch = Recording.scratch();
  private final Engine engine = Engine.builder().build();

  @AfterEach
  void closeEngine() {
    engine.close();
  }

  private Session open(String directory) {
    return engine.session(scratch.path(directory), scratch.env).warmUp(false).open();
  }

  @ParameterizedTest
  @ValueSource(strings = {".", "package", "../plain"})
  void trustHoldsUntilACommandChanges(String directory) throws IOException {
    Recording.restore("trust", scratch);
    assertThat(open(directory).isTrusted()).isTrue();
    String config = directory + "/turnfmt.json";
    scratch.write(config, scratch.read(config).replace("x y", "x z"));
    assertThat(open(directory).isTrusted()).isFalse();
  }

  @Test
  void trustCanBeRevoked() throws IOException {
    Recording.restore("trust", scratch);
    new InProcess(scratch).run(0, "trust", "--revoke");
    assertThat(open(".").isTrusted()).isFalse();
    assertThat(open("package").isTrusted()).isTrue();
  }

  @Test
  void everySettingThatInitWroteApplies() throws IOException {
    Recording.restore("init", scratch);
    Session session = open(".");
    assertThat(session.issues()).isEmpty();

    String old = "class Old {\n    int  old;\n\n";
    scratch.write("Old.java", old + "}\n");
    scratch.write("web/a.ts", "a;\n");
    scratch.commit();
    ToolUse use = ToolUse.of("1", "bash", Map.of("command", "generate"));
    session.toolCall(use);
    scratch.write("Old.java", old + "int  added;\n}\n");
    session.toolResult(use, "", false);
    session.flush();
    assertThat(scratch.read("Old.java")).isEqualTo(old + "    int added;\n}\n");
    assertThat(new InProcess(scratch).run(0, "explain", "web/a.ts").stdout()).contains("prettier");
  }

  @ParameterizedTest(name = "installed again first: {0}")
  @ValueSource(booleans = {false, true})
  void uninstallingPutsBackWhatTheReceiptsHold(boolean installedAgain) throws IOException {
    Recording.restore("receipt", scratch);
    for (String host : HOSTS) {
      if (installedAgain) {
        new InProcess(scratch).run(0, "install", host);
      }
      new InProcess(scratch).run(0, "uninstall", host);
    }
    assertThat(scratch.read("../home/.claude/settings.json"))
        .isEqualTo("{\n  \"model\": \"opus\",\n  \"hooks\": {\n    \"Stop\": [ ]\n  }\n}\n");
    assertThat(scratch.read("../home/.codex/hooks.json")).isEqualTo("{ }\n");
    assertThat(scratch.read("../home/.gemini/settings.json")).isEqualTo("\n");
    assertThat(scratch.home.resolve(".local/state/turnfmt/installs")).isEmptyDirectory();
  }
}
