package dev.turnfmt.api;

/** A tool could not do its work: either it failed, or its set-up is at fault. */
public final class ToolException extends Exception {
  private static final long serialVersionUID = 1L;

  private final transient Outcome outcome;

  private ToolException(String message, Outcome outcome) {
    super(message);
    this.outcome = outcome;
  }

  /** Returns a failure that the model may be able to mend, such as a syntax error. */
  public static ToolException failed(String message) {
    return new ToolException(message, Outcome.failed(message));
  }

  /** Returns the failure of a command. */
  public static ToolException failed(CommandResult result) {
    return new ToolException(result.toString(), Outcome.failed(result));
  }

  /** Returns a set-up problem for the person, whose text names the cause and the fix. */
  public static ToolException unavailable(String problem) {
    return new ToolException(problem, Outcome.unavailable(problem));
  }

  /** Returns the finding that the tool is not installed after all; see {@link Outcome#missing}. */
  public static ToolException missing(String problem) {
    return new ToolException(problem, Outcome.missing(problem));
  }

  /** Returns the outcome for each source that this exception stands for. */
  public Outcome outcome() {
    return outcome;
  }
}
