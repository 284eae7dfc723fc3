package dev.turnfmt.commands.builds;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.turnfmt.commands.jars.ParsedFiles;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Groovy or Kotlin from a Gradle build, without its comments.
 *
 * @param code the same text with blanks for the content of strings, so that brackets pair up
 */
public record Script(String text, String code) {
  private static final Pattern STRING_OR_COMMENT =
      Pattern.compile(
          "(?s)\"\"\".*?\"\"\"|'''.*?'''"
              + "|\"(?:\\$\\{[^}\n]*+}|[^\"\\\\\n]|\\\\.)*+\"|'(?:[^'\\\\\n]|\\\\.)*+'"
              + "|(?<comment>//[^\n]*+|/\\*.*?\\*/)");
  private static final Pattern CHAIN_LINK = Pattern.compile("\\s*+\\.\\w++|[ \t]*+[({]");
  private static final ParsedFiles<Script> FILES =
      new ParsedFiles<>(content -> Optional.of(of(new String(content, UTF_8))));

  static Optional<Script> read(Path file) {
    return FILES.read(file);
  }

  public static Script of(String source) {
    StringBuilder text = new StringBuilder(source.replace('\r', ' '));
    StringBuilder code = new StringBuilder(text);
    for (Matcher found = STRING_OR_COMMENT.matcher(source); found.find(); ) {
      int quote = found.group("comment") == null ? 1 : 0;
      String blanks = " ".repeat(found.group().length() - 2 * quote);
      code.replace(found.start() + quote, found.end() - quote, blanks);
      if (quote == 0) {
        text.replace(found.start(), found.end(), blanks);
      }
    }
    return new Script(text.toString(), code.toString());
  }

  /** Returns where a pattern matches outside strings. */
  public Stream<MatchResult> find(String pattern) {
    return Pattern.compile(pattern).matcher(code).results();
  }

  /** Returns the name at an offset with the arguments, blocks and calls that are chained to it. */
  public Script chain(int start, int nameEnd) {
    int end = nameEnd;
    Matcher link = CHAIN_LINK.matcher(code);
    while (link.region(end, code.length()).lookingAt()) {
      end = opens(link.end() - 1) ? Math.min(closing(link.end()) + 1, code.length()) : link.end();
    }
    return part(start, end);
  }

  /** Returns the block around an offset, from the start of the line that opens it. */
  public Script blockAround(int offset) {
    int open = offset - 1;
    for (int depth = 0; open >= 0 && (depth > 0 || code.charAt(open) != '{'); open--) {
      depth += code.charAt(open) == '}' ? 1 : code.charAt(open) == '{' ? -1 : 0;
    }
    int name = Math.max(0, open);
    while (name > 0 && "\n{;".indexOf(code.charAt(name - 1)) < 0) {
      name--;
    }
    return part(name, closing(offset));
  }

  /** Returns the last word before the brace that opens a block. */
  public String blockName() {
    return code.substring(0, Math.max(0, code.indexOf('{')))
        .strip()
        .replaceFirst("(?s).*[.\\s]", "");
  }

  /** Returns the rest of the block from an offset. */
  public Script restOfBlock(int offset) {
    return part(offset, closing(offset));
  }

  /**
   * Returns what is passed or assigned to the first of some names, in any of the spellings {@code
   * name(a, b)}, {@code name a, b}, {@code name = a} and {@code name.set(a)}.
   */
  public Optional<List<String>> arguments(String names) {
    return allArguments(names).findFirst();
  }

  public Stream<List<String>> allArguments(String names) {
    return find("\\b(?:"
            + names
            + ")(?:\\.set)?(?:[ \t]*+\\(|[ \t]*+=(?!=)\\s*+|[ \t]++(?=['\"\\w]))")
        .map(found -> split(found.end(), code.charAt(found.end() - 1) == '('));
  }

  private List<String> split(int start, boolean bracketed) {
    List<String> arguments = new ArrayList<>();
    int from = start;
    int at = start;
    for (; at < code.length() && !closes(at) && code.charAt(at) != ';'; at++) {
      if (opens(at)) {
        at = Math.min(closing(at + 1), code.length() - 1);
      } else if (code.charAt(at) == ',') {
        arguments.add(text.substring(from, at).strip());
        from = at + 1;
      } else if (code.charAt(at) == '\n' && !bracketed && !text.substring(from, at).isBlank()) {
        break;
      }
    }
    arguments.add(text.substring(from, at).strip());
    return arguments.stream().filter(argument -> !argument.isEmpty()).toList();
  }

  /** Returns the offset of the bracket that ends the brackets around an offset. */
  private int closing(int offset) {
    int at = offset;
    for (int depth = 0; at < code.length() && (depth > 0 || !closes(at)); at++) {
      depth += opens(at) ? 1 : closes(at) ? -1 : 0;
    }
    return at;
  }

  private boolean opens(int at) {
    return "({[".indexOf(code.charAt(at)) >= 0;
  }

  private boolean closes(int at) {
    return ")}]".indexOf(code.charAt(at)) >= 0;
  }

  private Script part(int start, int end) {
    return new Script(text.substring(start, end), code.substring(start, end));
  }
}
