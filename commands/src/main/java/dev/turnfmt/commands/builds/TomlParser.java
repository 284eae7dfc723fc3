package dev.turnfmt.commands.builds;

import java.text.ParseException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Reads as much TOML as version catalogs use, which spares hosts a library. Escapes stay as they
 * are written, since no name or version needs one.
 */
final class TomlParser {
  private static final int MAX_DEPTH = 20;
  private static final Pattern BLANK = Pattern.compile("(?:[\\s\uFEFF]++|#[^\n]*+)*+");
  private static final Pattern STRING =
      Pattern.compile(
          "(?s)\"\"\"\\s*+(.*?)\"\"\"(?!\")|'''\\s*+(.*?)'''(?!')"
              + "|\"((?:[^\"\\\\\n]++|\\\\.)*+)\"|'([^'\n]*+)'");
  private static final Pattern BARE_KEY = Pattern.compile("[\\w-]++");
  private static final Pattern OTHER_VALUE = Pattern.compile("[\\w.:+-]++");

  private final String text;
  private final Matcher token;
  private int at;

  private TomlParser(String text) {
    this.text = text;
    token = BLANK.matcher(text);
  }

  /** Returns an empty table for a malformed text. */
  static Toml parse(String text) {
    try {
      return new TomlParser(text).document();
    } catch (ParseException malformed) {
      return Toml.NOTHING;
    }
  }

  private Toml document() throws ParseException {
    Toml document = newTable();
    Toml current = document;
    for (skipBlank(); at < text.length(); skipBlank()) {
      if (takes('[')) {
        current = below(document, key());
        require(takes(']'));
      } else {
        assignment(current, 0);
      }
    }
    return document;
  }

  private void assignment(Toml table, int depth) throws ParseException {
    List<String> key = key();
    require(takes('='));
    Toml owner = below(table, key.subList(0, key.size() - 1));
    require(owner.members().put(key.get(key.size() - 1), value(depth + key.size())) == null);
  }

  private Toml below(Toml table, List<String> path) throws ParseException {
    Toml found = table;
    for (String step : path) {
      found = found.members().computeIfAbsent(step, unused -> newTable());
      require(found.string().isEmpty());
    }
    return found;
  }

  private List<String> key() throws ParseException {
    List<String> steps = new ArrayList<>();
    do {
      Optional<String> quoted = string();
      require(steps.size() < MAX_DEPTH && (quoted.isPresent() || takes(BARE_KEY)));
      steps.add(quoted.orElseGet(token::group));
    } while (takes('.'));
    return steps;
  }

  private Toml value(int depth) throws ParseException {
    require(depth < MAX_DEPTH);
    Toml value = new Toml(string(), new LinkedHashMap<>());
    if (value.string().isPresent()) {
      return value;
    }
    if (takes('{')) {
      while (!takes('}')) {
        assignment(value, depth);
        takes(',');
      }
    } else if (takes('[')) {
      while (!takes(']')) {
        value(depth + 1);
        takes(',');
      }
    } else {
      require(takes(OTHER_VALUE));
    }
    return value;
  }

  private Optional<String> string() {
    if (!takes(STRING)) {
      return Optional.empty();
    }
    int quoting = 1;
    while (token.group(quoting) == null) {
      quoting++;
    }
    return Optional.of(token.group(quoting));
  }

  private boolean takes(char mark) {
    skipBlank();
    boolean found = at < text.length() && text.charAt(at) == mark;
    at += found ? 1 : 0;
    return found;
  }

  private boolean takes(Pattern pattern) {
    skipBlank();
    return advances(pattern);
  }

  private void skipBlank() {
    advances(BLANK);
  }

  private boolean advances(Pattern pattern) {
    boolean found = token.usePattern(pattern).region(at, text.length()).lookingAt();
    at = found ? token.end() : at;
    return found;
  }

  private void require(boolean wellFormed) throws ParseException {
    if (!wellFormed) {
      throw new ParseException("malformed TOML", at);
    }
  }

  private static Toml newTable() {
    return new Toml(Optional.empty(), new LinkedHashMap<>());
  }
}
