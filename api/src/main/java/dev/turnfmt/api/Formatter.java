package dev.turnfmt.api;

import java.util.List;

/** Formats batches of files. {@link TextFormatter} is the short way to write one. */
public interface Formatter extends Tool {
  /**
   * Formats a batch. A source's content may differ from the file on disk, so work on the content.
   *
   * @param sources never empty, and only files for which the formatter is available
   * @return one outcome for each source, in the same order
   * @throws ToolException if the whole batch failed
   */
  List<Outcome> format(List<Source> sources, Context context) throws ToolException;

  /**
   * Says whether it may delete code, such as unused imports, and so waits until work is finished.
   */
  default boolean removesCode() {
    return false;
  }

  /**
   * Says whether it is a dispatcher: later formatters see only the files for which it answers
   * {@link Outcome#notMatched()}.
   */
  default boolean claimsFiles() {
    return false;
  }

  /**
   * Says whether it at times changes its own result. A settle then repeats it until the file is
   * stable, three times at most.
   */
  default boolean needsSecondPass() {
    return false;
  }

  /** Says whether it can take content that is not UTF-8. If not, the engine skips such files. */
  default boolean acceptsAnyEncoding() {
    return false;
  }
}
