package dev.turnfmt.api;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

/**
 * How a command, or a piece of work that stands for one, ended. Standard output is whole if it
 * {@linkplain Ending#EXIT exited}; of a very long standard error only the tail is kept. It is
 * immutable.
 */
public final class CommandResult {
  /** The ways to end. */
  public enum Ending {
    /** It exited by itself, with any status. */
    EXIT,
    /** It missed its deadline. */
    TIMEOUT,
    /** It died of a signal, or printed more than can be held. */
    CRASH,
    /** It turned content into nothing. */
    EMPTIED,
    /** A plugin's code threw; standard error names the cause. Reports count it as a crash. */
    THROWN
  }

  private final Ending ending;
  private final int exitCode;
  private final byte[] stdout;
  private final String stderr;

  private CommandResult(Ending ending, int exitCode, byte[] stdout, String stderr) {
    this.ending = requireNonNull(ending);
    this.exitCode = exitCode;
    this.stdout = stdout;
    this.stderr = requireNonNull(stderr);
  }

  /** Returns the result of a run that exited by itself. */
  public static CommandResult exited(int exitCode, String stdout, String stderr) {
    return new CommandResult(Ending.EXIT, exitCode, stdout.getBytes(UTF_8), stderr);
  }

  /** Returns any result; the exit code is -1 if there is none. */
  public static CommandResult of(Ending ending, int exitCode, byte[] stdout, String stderr) {
    return new CommandResult(ending, exitCode, stdout.clone(), stderr);
  }

  /** Says whether it exited with status 0. */
  public boolean succeeded() {
    return exitedWith(0);
  }

  /** Says whether it exited by itself with this status. */
  public boolean exitedWith(int status) {
    return ending == Ending.EXIT && exitCode == status;
  }

  /** Returns how it ended. */
  public Ending ending() {
    return ending;
  }

  /** Returns the exit status, or -1 if there is none. */
  public int exitCode() {
    return exitCode;
  }

  /** Returns standard output, read as UTF-8. */
  public String stdout() {
    return new String(stdout, UTF_8);
  }

  /** Returns a copy of standard output. */
  public byte[] stdoutBytes() {
    return stdout.clone();
  }

  /** Returns standard error, read as UTF-8. */
  public String stderr() {
    return stderr;
  }

  @Override
  public String toString() {
    return ending + " " + exitCode + ": " + (stderr.isBlank() ? stdout() : stderr).strip();
  }
}
