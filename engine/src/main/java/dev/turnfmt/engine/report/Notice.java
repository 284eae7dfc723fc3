package dev.turnfmt.engine.report;

import dev.turnfmt.api.CommandResult;
import dev.turnfmt.api.Outcome;
import dev.turnfmt.engine.config.Config;
import dev.turnfmt.engine.config.Issue;
import dev.turnfmt.platform.Visible;
import java.util.Optional;

/**
 * Something to tell the person. A suspended session stores it, so its names must not change.
 *
 * @param tool the formatter or linter that it is about, or the empty string
 */
public record Notice(Kind kind, String tool, String text) {
  public enum Kind {
    CONFIG_ERROR,
    UNAVAILABLE,
    FORMATTER_FAILED,
    LINTER_FAILED,
    PLUGIN_FAILED,
    UNTRUSTED,
    PAUSED,
    OTHER
  }

  public Notice {
    text = Visible.entry(text);
  }

  /** Makes a notice of one line, whatever the names in it hold. */
  public static Notice of(String text) {
    return of(Kind.OTHER, text);
  }

  public static Notice of(Kind kind, String text) {
    return new Notice(kind, "", Visible.line(text));
  }

  public static Notice of(Issue issue) {
    return configError("", Visible.line(issue.toString()));
  }

  public static Notice unavailable(String tool, String problem) {
    return new Notice(Kind.UNAVAILABLE, tool, tool + " cannot run: " + excerpt(problem));
  }

  /** Says why a linter could not run. One that gave up by itself has a broken config. */
  public static Notice ofLinter(String tool, Outcome outcome, Config.Output caps) {
    Optional<Fault> fault = outcome.failure().map(failure -> Fault.of(tool, failure, caps));
    String output =
        fault
            .map(each -> each.output(Config.Streams.STDERR))
            .orElseGet(() -> excerpt(outcome.problem()));
    if (fault.isPresent() && fault.get().ending() != CommandResult.Ending.EXIT) {
      String text = "Linter failed: " + tool + " (" + fault.get().kind() + ")\n" + output;
      String advice = fault.get().isThrown() ? "\nTell the plugin's author." : "";
      return new Notice(Kind.LINTER_FAILED, tool, text.strip() + advice);
    }
    String cause =
        output.isEmpty() ? "it failed, and printed neither findings nor a reason" : output;
    return configError(tool, tool + ": " + cause);
  }

  private static Notice configError(String tool, String text) {
    return new Notice(Kind.CONFIG_ERROR, tool, "[config error] " + text);
  }

  private static String excerpt(String problem) {
    return Excerpt.of(problem, 20, 2000);
  }
}
