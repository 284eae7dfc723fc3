package dev.turnfmt.api;

import java.nio.file.Path;
import java.util.List;

/** A formatter that turns the text of one file into new text. */
public interface TextFormatter extends Formatter {
  /**
   * Returns the formatted text.
   *
   * @param text the content, with its own line ends and any byte order mark
   * @param file the absolute path that the text belongs to
   * @throws ToolException if this file cannot be formatted; the others still are
   */
  String format(String text, Path file, Context context) throws ToolException;

  @Override
  default List<Outcome> format(List<Source> sources, Context context) {
    return context.formatEach(
        sources, source -> Outcome.formatted(format(source.text(), source.path(), context)));
  }
}
