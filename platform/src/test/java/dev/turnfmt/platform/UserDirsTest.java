package dev.turnfmt.platform;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class UserDirsTest {
  private static List<String> folders(Map<String, String> environment) {
    UserDirs user = UserDirs.of(environment);
    return Stream.of(user.config(), user.data(), user.plugins(), user.state(), user.runtime())
        .map(Path::toString)
        .toList();
  }

  @Test
  void emptyAndRelativeVariablesLeaveEverythingUnderHome() {
    assertThat(folders(Map.of("HOME", "/h", "XDG_CONFIG_HOME", "", "XDG_DATA_HOME", "data")))
        .containsExactly(
            "/h/.config/turnfmt",
            "/h/.local/share/turnfmt",
            "/h/.local/share/turnfmt/plugins",
            "/h/.local/state/turnfmt",
            "/h/.local/state/turnfmt");
  }

  @Test
  void eachVariableMovesItsFolder() {
    assertThat(
            folders(
                Map.of(
                    "XDG_CONFIG_HOME", "/c",
                    "XDG_DATA_HOME", "/d",
                    "XDG_STATE_HOME", "/s",
                    "XDG_RUNTIME_DIR", "/r")))
        .containsExactly("/c/turnfmt", "/d/turnfmt", "/d/turnfmt/plugins", "/s/turnfmt", "/r");
  }

  @ParameterizedTest
  @CsvSource({"'', /h/.pi/agent", "/pi, /pi", "~, /h", "~/pi, /h/pi", "../pi, /h/code/pi"})
  void pisFolderIsReadAsPiReadsIt(String value, Path expected) {
    UserDirs user = UserDirs.of(Map.of("HOME", "/h", "PI_CODING_AGENT_DIR", value));
    assertThat(user.piAgent(Path.of("/h/code/project"))).isEqualTo(expected);
  }

  @Test
  void theAccountsHomeStandsInForAMissingOne() {
    assertThat(UserDirs.of(Map.of()).home()).isEqualTo(Path.of(System.getProperty("user.home")));
  }
}
