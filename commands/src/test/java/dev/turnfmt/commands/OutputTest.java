package dev.turnfmt.commands;

import static org.assertj.core.api.Assertions.assertThat;

import dev.turnfmt.api.CommandResult;
import dev.turnfmt.api.Source;
import java.nio.file.Path;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class OutputTest {
  private static final Path FILE = Path.of("/project/a$1.py");

  private static CommandResult worded(CommandResult result) {
    CommandResult complaint = Output.complaint(result, FILE, Optional.of("Oh no!.*|\\d+ failed"));
    return Echo.removedFrom(complaint, Source.of(FILE, "the  input\n"));
  }

  @Test
  void silenceIsNoOutputForSomeContent() {
    CommandResult nothing = CommandResult.exited(0, "", "a warning");
    assertThat(Output.isSilent(Source.of(FILE, "a\n"), nothing)).isTrue();
    assertThat(Output.isSilent(Source.of(FILE, " \n"), nothing)).isFalse();
    assertThat(Output.isSilent(Source.of(FILE, "a\n"), CommandResult.exited(0, "\n", "")))
        .isFalse();
  }

  @Test
  void aComplaintNamesTheFileAndLosesItsNoiseAndTheEchoedInput() {
    String stderr = "<stdin>:1: bad\nOh no! Sorry\n<standard input>:2: 1 failed\n1 failed\n";
    assertThat(worded(CommandResult.exited(123, "the input", stderr)))
        .returns(123, CommandResult::exitCode)
        .returns("", CommandResult::stdout)
        .returns("/project/a$1.py:1: bad\n/project/a$1.py:2: 1 failed", CommandResult::stderr);
  }

  @Test
  void stdoutCountsIfNothingElseIsLeft() {
    assertThat(worded(CommandResult.exited(1, "the reason", "Oh no!\n")))
        .returns("the reason", CommandResult::stdout)
        .returns("", CommandResult::stderr);
  }

  @Test
  void theEndingIsKept() {
    CommandResult late = CommandResult.of(CommandResult.Ending.TIMEOUT, -1, new byte[0], "");
    assertThat(worded(late).ending()).isEqualTo(CommandResult.Ending.TIMEOUT);
  }
}
