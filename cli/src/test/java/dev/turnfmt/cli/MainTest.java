package dev.turnfmt.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.turnfmt.testing.Scratch;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MainTest {
  @RegisterExtension final Scratch scratch = new Scratch();
  private final InProcess cli = new InProcess(scratch);

  @ParameterizedTest
  @ValueSource(strings = {"demo", "format", "trust", "serve"})
  void everyCommandIsListedAndExplained(String command) {
    assertThat(cli.run(0, "--help").stdout()).contains("  " + command + " ");
    assertThat(cli.run(0, command, "--help").stdout()).startsWith("Usage: turnfmt " + command);
  }

  @Test
  void wrongUsageGoesToStderrWithASuggestion() {
    assertThat(cli.run(2).stderr()).startsWith("Usage: turnfmt");
    var typo = cli.run(2, "formt");
    assertThat(typo.stdout()).isEmpty();
    assertThat(typo.stderr()).contains("'formt'", "turnfmt format", "turnfmt --help");
  }

  @Test
  void trustShowsTheCommandsAndCanBeRevoked() {
    scratch.config("'formatters': {'t': {'command': ['tidy', '--all']}}");
    assertThat(cli.run(0, "trust").stdout()).contains(scratch.root.toString(), "--all");
    assertThat(cli.run(0, "trust", "--revoke").stdout()).contains("no longer trusted");
    assertThat(cli.run(0, "trust", "--revoke").stdout()).contains("was not trusted");
  }
}
