package dev.turnfmt.engine.process;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class VariablesTest {
  @ParameterizedTest
  @CsvSource({
    "'', STYLE, false",
    "'', TMUX_PANE, true",
    "'', TERM_SESSION_ID, true",
    "*, STYLE, false",
    "*, TMUX_PANE, true",
    "HOME, STYLE, true",
    "HOME, HOME, false",
    "STYLE, STYLE, false",
    "TMUX_PANE, TMUX_PANE, false",
    "NODE_*, NODE_OPTIONS, false",
    "NODE_*, NODES, true"
  })
  void onlyWhatMayBeReadCounts(String reported, String differing, boolean agree) {
    Map<String, String> own = Map.of("HOME", "/h");
    Map<String, String> other = new HashMap<>(own);
    other.put(differing, "x");
    Variables variables = new Variables(own);
    variables.read(reported.isEmpty() ? List.of() : List.of(reported));

    assertThat(variables.agreeWith(own)).isTrue();
    assertThat(variables.agreeWith(other)).isEqualTo(agree);
  }
}
