package dev.turnfmt.commands;

import static java.util.stream.Collectors.joining;

import dev.turnfmt.api.Command;
import dev.turnfmt.api.CommandResult;
import dev.turnfmt.api.Source;
import dev.turnfmt.api.ToolException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** Readings of what a program printed that many tools share. */
public final class Output {
  /** How mise, rustup and Python say that they lack a tool. They exit as the tool itself might. */
  private static final Pattern LAUNCHER_COMPLAINT =
      Pattern.compile(
          "mise ERROR .*(No version is set|not a valid shim|not installed)"
              + "|error: (toolchain '.*' is not installed|'.*' is not installed for the toolchain"
              + "|rustup could not choose)"
              + "|\\S*python[\\d.]*: No module named");

  private Output() {}

  /** Returns the result of a run, unless it shows that the tool never started. */
  static CommandResult started(Command command, CommandResult result) throws ToolException {
    if (neverStarted(result)) {
      throw cannotStart(command, result);
    }
    return result;
  }

  /** A shell, and most shims, exit with 126 or 127 for a program that they cannot start. */
  static boolean neverStarted(CommandResult result) {
    return result.exitedWith(126)
        || result.exitedWith(127)
        || (result.exitedWith(1) && LAUNCHER_COMPLAINT.matcher(result.stderr()).lookingAt());
  }

  /** Words the failure of a launcher that could not start its tool. */
  static ToolException cannotStart(Command command, CommandResult result) {
    String output = result.stderr().isBlank() ? result.stdout() : result.stderr();
    String cause = output.isBlank() ? "" : ":\n" + output.strip();
    return ToolException.missing(
        command.arguments().get(0)
            + " cannot start the tool (exit "
            + result.exitCode()
            + "); install it for this project"
            + cause);
  }

  /**
   * Says whether a run printed nothing for some content, which is how several tools skip a file.
   */
  public static boolean isSilent(Source source, CommandResult result) {
    return result.stdoutBytes().length == 0 && !source.text().isBlank();
  }

  /** Words a failed run on stdin for the model, less the lines of noise. */
  static CommandResult complaint(CommandResult result, Path file, Optional<String> noise) {
    String kept = withoutNoise(result.stderr(), noise);
    String text =
        kept.replace("<stdin>", file.toString()).replace("<standard input>", file.toString());
    return CommandResult.of(result.ending(), result.exitCode(), result.stdoutBytes(), text);
  }

  static String withoutNoise(String text, Optional<String> noise) {
    return text.lines().filter(matching(noise).negate()).collect(joining("\n"));
  }

  /** Returns a test for whole lines, which none passes if there is no pattern. */
  static Predicate<String> matching(Optional<String> pattern) {
    return pattern.map(Pattern::compile).map(Pattern::asMatchPredicate).orElse(line -> false);
  }
}
