package dev.turnfmt.commands;

import dev.turnfmt.api.Command;
import dev.turnfmt.api.CommandResult;
import dev.turnfmt.api.Context;
import dev.turnfmt.api.ToolException;
import java.util.Arrays;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Reads and compares the versions of tools. Only their numbers count. */
public final class Versions {
  private static final Pattern NUMBERS = Pattern.compile("\\d{1,9}(\\.\\d{1,9}){1,2}");

  private Versions() {}

  /**
   * Runs a command that prints a version.
   *
   * @throws ToolException missing if it fails, which a tool that is really there never does
   */
  public static Optional<String> printedBy(Command command, Context context) throws ToolException {
    CommandResult result = context.run(command);
    if (result.ending() == CommandResult.Ending.TIMEOUT) {
      throw ToolException.failed(result);
    }
    if (!result.succeeded()) {
      throw Output.cannotStart(command, result);
    }
    // A build without a version of its own may still name its compiler's.
    return find(result.stdout().split(" built with ", 2)[0]);
  }

  /** Says whether a version comes before another. One without numbers, such as "dev", does not. */
  public static boolean isBefore(String version, String other) {
    return find(version)
        .filter(found -> Arrays.compare(numbers(found), numbers(find(other).orElse("0"))) < 0)
        .isPresent();
  }

  /** A build from source often calls itself 0.0.0 or 0.0.1. */
  private static Optional<String> find(String text) {
    return NUMBERS
        .matcher(text)
        .results()
        .map(MatchResult::group)
        .findFirst()
        .filter(found -> !found.matches("0\\.0\\.[01]"));
  }

  private static int[] numbers(String version) {
    int[] given = Arrays.stream(version.split("\\.")).mapToInt(Integer::parseInt).toArray();
    return Arrays.copyOf(given, 3);
  }
}
