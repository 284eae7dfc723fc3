package dev.turnfmt.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.turnfmt.testing.Scratch;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MainTest {
  @RegisterExtension final Scratch scratch = new Scratch();
  private final InProcess cli = new InProcess(scratch);

  @Test
  void everyListedCommandIsExplained() {
    assertThat(explain("")).contains("format", "hook", "daemon stop", "baton run", "completion");
  }

  /** Asks a command, and each below it, for help. Returns those below it. */
  private List<String> explain(String command) {
    String help = cli.run(0, (command + " --help").strip().split(" ")).stdout();
    assertThat(help).startsWith("Usage: turnfmt " + command);
    List<String> found = new ArrayList<>();
    Matcher listed = Pattern.compile("(?m)^  ([a-z]+) ").matcher(help);
    listed.region(
        help.contains("Commands:") ? help.indexOf("Commands:") : help.length(), help.length());
    while (listed.find()) {
      String subcommand = (command + " " + listed.group(1)).strip();
      found.add(subcommand);
      found.addAll(explain(subcommand));
    }
    return found;
  }

  @ParameterizedTest
  @ValueSource(strings = {"baton", "daemon"})
  void aGroupAloneShowsItsUsage(String group) {
    assertThat(cli.run(2, group).stderr()).startsWith("Usage: turnfmt " + group).contains("status");
  }

  @Test
  void bashCompletesCommandsAndOptions() {
    String script =
        cli.run(0, "completion").stdout()
            + """
            COMP_WORDS=(turnfmt baton run --re) COMP_CWORD=3 COMP_LINE='turnfmt baton run --re'
            _complete_turnfmt
            echo "${COMPREPLY[@]}"
            """;
    assertThat(scratch.run(script, List.of("bash")).stdout()).isEqualTo("--retry\n");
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
