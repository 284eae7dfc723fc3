package dev.turnfmt.api;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What a formatter made of one source. It is immutable. */
public final class Outcome {
  /** The kinds of outcome; each has a factory of its name. */
  public enum Kind {
    /** There is content, which may equal the source's. */
    FORMATTED,
    /** The source needs no change. */
    UNCHANGED,
    /** The tool's own settings leave the file out. */
    IGNORED,
    /** The tool does not handle this kind of file. */
    NOT_MATCHED,
    /** The tool's set-up is at fault, which only the person can mend. */
    UNAVAILABLE,
    /** The tool failed on this source, and the model is told. */
    FAILED
  }

  private static final Outcome UNCHANGED = new Outcome(Kind.UNCHANGED, null, null, "");
  private static final Outcome IGNORED = new Outcome(Kind.IGNORED, null, null, "");
  private static final Outcome NOT_MATCHED = new Outcome(Kind.NOT_MATCHED, null, null, "");

  private final Kind kind;
  private final byte @Nullable [] content;
  private final @Nullable CommandResult failure;
  private final String problem;
  private final boolean missing;

  private Outcome(
      Kind kind, byte @Nullable [] content, @Nullable CommandResult failure, String problem) {
    this(kind, content, failure, problem, false);
  }

  private Outcome(
      Kind kind,
      byte @Nullable [] content,
      @Nullable CommandResult failure,
      String problem,
      boolean missing) {
    this.missing = missing;
    this.kind = kind;
    this.content = content;
    this.failure = failure;
    this.problem = problem;
  }

  /** Returns the outcome for formatted text. The engine finds out whether it differs. */
  public static Outcome formatted(String text) {
    return new Outcome(Kind.FORMATTED, text.getBytes(UTF_8), null, "");
  }

  /** Returns the outcome for formatted bytes. The engine finds out whether they differ. */
  public static Outcome formatted(byte[] content) {
    return new Outcome(Kind.FORMATTED, content.clone(), null, "");
  }

  /** Returns the outcome for a source that needs no change. */
  public static Outcome unchanged() {
    return UNCHANGED;
  }

  /** Returns the outcome for a file that the tool's own settings leave out. */
  public static Outcome ignored() {
    return IGNORED;
  }

  /** Returns the outcome for a kind of file that the tool does not handle. */
  public static Outcome notMatched() {
    return NOT_MATCHED;
  }

  /** Returns the outcome for a set-up problem, whose text names the cause and the fix. */
  public static Outcome unavailable(String problem) {
    return new Outcome(Kind.UNAVAILABLE, null, null, requireNonNull(problem));
  }

  /**
   * Returns the {@linkplain #unavailable unavailable} outcome of a tool that turned out not to be
   * installed, as when a version manager's shim cannot start it. A {@code fallback} moves on.
   */
  public static Outcome missing(String problem) {
    return new Outcome(Kind.UNAVAILABLE, null, null, requireNonNull(problem), true);
  }

  /** Returns a failure, such as a syntax error, with a message for the model. */
  public static Outcome failed(String message) {
    return failed(CommandResult.exited(1, "", message));
  }

  /** Returns the failure of a command. */
  public static Outcome failed(CommandResult result) {
    return new Outcome(Kind.FAILED, null, requireNonNull(result), "");
  }

  /** Returns the failure of a fixer whose complete output is to be kept all the same. */
  public static Outcome failed(CommandResult result, byte[] keptContent) {
    return new Outcome(Kind.FAILED, keptContent.clone(), requireNonNull(result), "");
  }

  /** Returns the kind. */
  public Kind kind() {
    return kind;
  }

  /** Says whether it came from {@link #missing}. */
  public boolean isMissing() {
    return missing;
  }

  /** Returns a copy of the new content, if there is any. */
  public Optional<byte[]> content() {
    return content == null ? Optional.empty() : Optional.of(content.clone());
  }

  /** Returns what went wrong, if the kind is {@link Kind#FAILED}. */
  public Optional<CommandResult> failure() {
    return Optional.ofNullable(failure);
  }

  /**
   * Returns the set-up problem if the kind is {@link Kind#UNAVAILABLE}, and otherwise the empty
   * string.
   */
  public String problem() {
    return problem;
  }

  @Override
  public String toString() {
    return (kind + " " + (failure == null ? problem : failure)).strip();
  }
}
