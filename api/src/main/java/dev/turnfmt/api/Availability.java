package dev.turnfmt.api;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Whether a tool can run for a file. It is immutable. */
public final class Availability {
  /** The answers. */
  public enum State {
    /** The tool can run. */
    AVAILABLE,
    /** The tool is not installed, which is worth a notice. */
    MISSING,
    /** The tool has no config for this file, and passes it on in silence. */
    NOT_CONFIGURED
  }

  private static final Availability AVAILABLE = new Availability(State.AVAILABLE, "", null);

  private final State state;
  private final String detail;
  private final @Nullable Path root;

  private Availability(State state, String detail, @Nullable Path root) {
    this.state = state;
    this.detail = requireNonNull(detail);
    this.root = root;
  }

  /** Returns the answer of a tool that needs nothing installed. */
  public static Availability available() {
    return AVAILABLE;
  }

  /** Returns the answer of a tool whose program was found, and that works from a directory. */
  public static Availability at(Path program, Path root) {
    return new Availability(State.AVAILABLE, program.toString(), requireNonNull(root));
  }

  /** Returns the answer of a tool that is not installed; the text names the cause and the fix. */
  public static Availability missing(String problem) {
    return new Availability(State.MISSING, problem, null);
  }

  /** Returns the answer of a tool that has no config here; the text says what it looked for. */
  public static Availability notConfigured(String reason) {
    return new Availability(State.NOT_CONFIGURED, reason, null);
  }

  /** Says whether the tool can run. */
  public boolean isAvailable() {
    return state == State.AVAILABLE;
  }

  /** Returns the answer. */
  public State state() {
    return state;
  }

  /** Returns the program's path, or the reason why the tool cannot run; it may be empty. */
  public String detail() {
    return detail;
  }

  /** Returns the directory that the tool works from. */
  public Optional<Path> root() {
    return Optional.ofNullable(root);
  }

  @Override
  public String toString() {
    return (state + " " + detail).strip();
  }
}
