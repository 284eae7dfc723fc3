package dev.turnfmt.api;

import java.nio.file.Path;
import java.util.List;

/**
 * A formatter that turns the text of one file into new text. It need not think of byte order marks
 * or line ends: it gets text without the mark and with {@code \n} alone, and the file keeps its
 * own.
 */
public interface TextFormatter extends Formatter {
  /**
   * Returns the formatted text.
   *
   * @param text the content
   * @param file the absolute path that the text belongs to
   * @throws ToolException if this file cannot be formatted; the others still are
   */
  String format(String text, Path file, Context context) throws ToolException;

  /**
   * Says whether it is its job to change line ends or the byte order mark. It then gets the text as
   * the file has it, and its result is written as it is.
   */
  default boolean takesRawText() {
    return false;
  }

  @Override
  default List<Outcome> format(List<Source> sources, Context context) {
    return context.formatEach(
        sources,
        source -> {
          if (takesRawText()) {
            return Outcome.formatted(format(source.text(), source.path(), context));
          }
          PlainText plain = new PlainText(source.text());
          return Outcome.formatted(plain.restore(format(plain.text(), source.path(), context)));
        });
  }
}
