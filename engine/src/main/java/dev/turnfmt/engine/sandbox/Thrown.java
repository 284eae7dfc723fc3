package dev.turnfmt.engine.sandbox;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.turnfmt.api.CommandResult;
import dev.turnfmt.engine.report.Excerpt;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.Stream;

/** Words what a plugin threw, at a bounded length. */
final class Thrown {
  private static final int MAX_CAUSES = 20;
  private static final int MAX_FRAMES = 12;
  private static final int MAX_MESSAGE_CHARACTERS = 400;

  private Thrown() {}

  /** Keeps the exception and its root cause, since those between them seldom add anything. */
  static CommandResult of(Throwable thrown) {
    Throwable root = thrown;
    for (int depth = 0; root.getCause() != null && depth < MAX_CAUSES; depth++) {
      root = root.getCause();
    }
    StringJoiner cause = new StringJoiner("\nCaused by: ");
    StringJoiner stack = new StringJoiner("\nCaused by: ");
    for (Throwable each : Stream.of(thrown, root).distinct().toList()) {
      cause.add(headline(each));
      stack.add(String.join("\n  at ", trace(each)));
    }
    return CommandResult.of(
        CommandResult.Ending.THROWN, -1, stack.toString().getBytes(UTF_8), cause.toString());
  }

  private static String headline(Throwable thrown) {
    return Excerpt.head(String.valueOf(thrown.toString()), MAX_MESSAGE_CHARACTERS);
  }

  /** The engine's frames differ with a batch's size, and would split one failure into several. */
  private static List<String> trace(Throwable thrown) {
    List<String> lines = new ArrayList<>(List.of(headline(thrown)));
    Stream.of(thrown.getStackTrace())
        .takeWhile(frame -> !frame.getClassName().equals(Lanes.class.getName()))
        .limit(MAX_FRAMES)
        .forEach(frame -> lines.add(frame.toString()));
    return lines;
  }
}
