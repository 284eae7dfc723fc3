package dev.turnfmt.engine.git;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.turnfmt.platform.FileTree;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The lines of a file such as {@code .gitattributes}, with one character for each byte. */
record AttributeFile(List<Line> lines, Map<String, List<Setting>> macros) {
  private static final int MAX_BYTES = 16 << 20;

  /** Git ignores a line of this length. */
  private static final int OVERLONG = 2048;

  private static final String BYTE_ORDER_MARK = "\u00EF\u00BB\u00BF";
  private static final String MACRO = "[attr]";
  private static final Pattern BLANKS = Pattern.compile("[ \t\r]+");
  private static final Pattern FIRST_WORD =
      Pattern.compile(
          "[ \t\r"
              + "]*+(?:\"((?:[^\"\\\\]++|\\\\[abfnrtv\"\\\\]|\\\\[0-3][0-7]{2})*+)\"|([^ \t\r"
              + "#][^ \t\r"
              + "]*))");
  private static final Pattern ESCAPE = Pattern.compile("\\\\([0-7]{3}|.)");
  private static final Pattern SETTING = Pattern.compile("([-!]?)([\\w.][-\\w.]*)(?:=(.*))?");

  /**
   * One attribute of a line.
   *
   * @param isSet it stands bare, which alone expands a macro
   * @param isOn it is set, or has a value other than {@code false}
   */
  record Setting(String name, boolean isSet, boolean isOn) {}

  /** Its settings come last first, as the last one wins. */
  record Line(Path file, int number, String pattern, List<Setting> settings) {}

  /** A file that is absent or cannot be read says nothing. */
  static AttributeFile read(Path file) {
    try {
      byte[] content = FileTree.read(file, MAX_BYTES).orElse(new byte[0]);
      return parse(file, new String(content, ISO_8859_1));
    } catch (IOException e) {
      return parse(file, "");
    }
  }

  private static AttributeFile parse(Path file, String text) {
    AttributeFile parsed = new AttributeFile(new ArrayList<>(), new HashMap<>());
    int start = text.startsWith(BYTE_ORDER_MARK) ? BYTE_ORDER_MARK.length() : 0;
    String[] lines = text.substring(start).split("\n", -1);
    for (int at = 0; at < lines.length; at++) {
      Matcher first = FIRST_WORD.matcher(lines[at]);
      if (lines[at].length() < OVERLONG && first.lookingAt()) {
        String pattern = first.group(1) == null ? first.group(2) : unquoted(first.group(1));
        List<Setting> settings = settings(lines[at].substring(first.end())).orElse(null);
        if (settings != null && pattern.startsWith(MACRO) && !pattern.equals(MACRO)) {
          parsed.macros.put(pattern.substring(MACRO.length()), settings);
        } else if (settings != null && !pattern.startsWith("!")) {
          parsed.lines.add(new Line(file, at + 1, pattern, settings));
        }
      }
    }
    return parsed;
  }

  /** One name that is not valid voids its whole line. */
  private static Optional<List<Setting>> settings(String text) {
    List<Setting> settings = new ArrayList<>();
    for (String word : BLANKS.split(text, -1)) {
      Matcher setting = SETTING.matcher(word);
      if (setting.matches()) {
        boolean plain = setting.group(1).isEmpty();
        String value = setting.group(3);
        settings.add(
            0,
            new Setting(setting.group(2), plain && value == null, plain && !"false".equals(value)));
      } else if (!word.isEmpty()) {
        return Optional.empty();
      }
    }
    return Optional.of(settings);
  }

  private static String unquoted(String quoted) {
    return ESCAPE
        .matcher(quoted)
        .replaceAll(escape -> Matcher.quoteReplacement(String.valueOf(escaped(escape.group(1)))));
  }

  private static char escaped(String code) {
    return code.length() == 3
        ? (char) Integer.parseInt(code, 8)
        : "\007\b\f\n\r\t\013\"\\".charAt("abfnrtv\"\\".indexOf(code));
  }
}
