package dev.turnfmt.formatters.builtin.embedded;

import dev.turnfmt.api.ToolException;
import dev.turnfmt.formatters.builtin.lookup.EditorConfigs;
import java.nio.file.Path;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The whitespace that {@code .editorconfig} asks of one file. What it leaves open stays as it is.
 */
final class WhitespaceRules {
  private static final Map<String, String> LINE_ENDS =
      Map.of("lf", "\n", "crlf", "\r\n", "cr", "\r");
  private static final Pattern LINE_END = Pattern.compile("\r\n|\r|\n");
  // The look-behind and the possessive run keep a long stretch of blanks from taking quadratic
  // time.
  private static final Pattern TRAILING_BLANKS = Pattern.compile("(?<![ \t])[ \t]++(?=[\r\n]|\\z)");

  private final Map<String, String> settings;

  private WhitespaceRules(Map<String, String> settings) {
    this.settings = settings;
  }

  static WhitespaceRules of(Path file) throws ToolException {
    return new WhitespaceRules(EditorConfigs.settings(file));
  }

  String applyTo(String text) {
    String result = text;
    if (value("trim_trailing_whitespace").equals("true")) {
      result = TRAILING_BLANKS.matcher(result).replaceAll("");
    }
    String lineEnd = LINE_ENDS.get(value("end_of_line"));
    if (lineEnd != null) {
      result = LINE_END.matcher(result).replaceAll(lineEnd);
    }
    int end = result.length();
    while (end > 0 && (result.charAt(end - 1) == '\n' || result.charAt(end - 1) == '\r')) {
      end--;
    }
    boolean lacksNewline = end == result.length() && !result.isEmpty() && !result.equals("\uFEFF");
    return switch (value("insert_final_newline")) {
      case "true" ->
          lacksNewline ? result + (lineEnd == null ? firstLineEnd(result) : lineEnd) : result;
      case "false" -> result.substring(0, end);
      default -> result;
    };
  }

  private static String firstLineEnd(String text) {
    Matcher first = LINE_END.matcher(text);
    return first.find() ? first.group() : "\n";
  }

  private String value(String name) {
    return settings.getOrDefault(name, "");
  }
}
