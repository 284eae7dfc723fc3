package dev.turnfmt.commands;

import static java.util.stream.Collectors.joining;

import dev.turnfmt.api.CommandResult;
import dev.turnfmt.api.Source;
import java.nio.file.Path;
import java.util.function.BiFunction;
import java.util.regex.Pattern;

/** Readings of what a program printed that many tools share. */
public final class Output {
  private Output() {}

  /**
   * Says whether a run printed nothing for some content, which is how several tools skip a file.
   */
  public static boolean isSilent(Source source, CommandResult result) {
    return result.stdoutBytes().length == 0 && !source.text().isBlank();
  }

  /**
   * Words a failed run on stdin for the model, less the lines that match. Its stdout counts only if
   * nothing else is left, because some tools echo their input there.
   */
  static BiFunction<CommandResult, Path, CommandResult> without(String noise) {
    return (result, file) -> {
      String complaint =
          result
              .stderr()
              .lines()
              .filter(Pattern.compile(noise).asMatchPredicate().negate())
              .collect(joining("\n"))
              .replace("<stdin>", file.toString())
              .replace("<standard input>", file.toString());
      byte[] stdout = complaint.isBlank() ? result.stdoutBytes() : new byte[0];
      return CommandResult.of(result.ending(), result.exitCode(), stdout, complaint);
    };
  }
}
