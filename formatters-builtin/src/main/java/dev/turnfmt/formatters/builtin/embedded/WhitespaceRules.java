package dev.turnfmt.formatters.builtin.embedded;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.turnfmt.api.ToolException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.ec4j.core.EditorConfigLoader;
import org.ec4j.core.PropertyTypeRegistry;
import org.ec4j.core.Resource;
import org.ec4j.core.ResourcePropertiesService;
import org.ec4j.core.model.Property;
import org.ec4j.core.model.Version;
import org.ec4j.core.parser.ErrorHandler;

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

  private final Map<String, Property> properties;

  private WhitespaceRules(Map<String, Property> properties) {
    this.properties = properties;
  }

  /** Reads the rules afresh. As in editors, a line that makes no sense is passed over. */
  static WhitespaceRules of(Path file) throws ToolException {
    try {
      return new WhitespaceRules(
          ResourcePropertiesService.builder()
              .cache((config, loader) -> loader.load(leniently(config)))
              .loader(
                  EditorConfigLoader.of(
                      Version.CURRENT, PropertyTypeRegistry.default_(), ErrorHandler.IGNORING))
              .build()
              .queryProperties(Resource.Resources.ofPath(file, UTF_8))
              .getProperties());
    } catch (IOException | IndexOutOfBoundsException e) {
      throw ToolException.unavailable(
          "an .editorconfig above "
              + file
              + " cannot be read; check its permissions, and that each [section] is closed");
    }
  }

  /** ec4j's own reading trips over a byte order mark, and over a comment in another encoding. */
  private static Resource leniently(Resource config) throws IOException {
    String text = new String(Files.readAllBytes(Path.of(config.getPath().toString())), UTF_8);
    return Resource.Resources.ofString(".editorconfig", text.replace("\uFEFF", ""));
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
    Property property = properties.get(name);
    return property == null || property.getSourceValue() == null
        ? ""
        : property.getSourceValue().toLowerCase(Locale.ROOT);
  }
}
