package dev.turnfmt.commands.syntax;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Cuts a shell command line into words and operators. It reads enough of the language to find
 * commands and their targets, runs nothing, and accepts any text.
 */
public final class ShellLexer {
  private static final List<String> OPERATORS =
      List.of(
          "<<<", "<<-", "&>>", "<<", ">>", ">|", "&>", ">&", "<&", "&&", "||", ">", "<", "|", "&",
          ";", "(", ")", "\n");

  public enum Kind {
    OPERATOR,
    WORD,
    GLOB,
    DYNAMIC
  }

  /** A {@code DYNAMIC} word depends on a variable or a command's output. */
  public record Token(Kind kind, String text) {}

  private final String text;
  private final List<Token> tokens = new ArrayList<>();
  private final List<String> substitutions = new ArrayList<>();
  private final List<String> openHereDocuments = new ArrayList<>();
  private int at;

  ShellLexer(String text) {
    this.text = text;
    while (at < text.length()) {
      next();
    }
  }

  List<Token> tokens() {
    return tokens;
  }

  /** Returns the commands inside {@code $(...)} and backquotes. */
  List<String> substitutions() {
    return substitutions;
  }

  private void next() {
    char c = text.charAt(at);
    Optional<String> operator = operator();
    if (c == '#') {
      at = endOfLine();
    } else if (operator.isPresent()) {
      at += operator.get().length();
      tokens.add(new Token(Kind.OPERATOR, operator.get()));
      if (c == '\n') {
        skipHereDocuments();
      }
    } else if (Character.isWhitespace(c) || text.startsWith("\\\n", at)) {
      at += c == '\\' ? 2 : 1;
    } else {
      word();
    }
  }

  private Optional<String> operator() {
    return "<>&|;()\n".indexOf(text.charAt(at)) < 0
        ? Optional.empty()
        : OPERATORS.stream().filter(operator -> text.startsWith(operator, at)).findFirst();
  }

  private void word() {
    StringBuilder word = new StringBuilder();
    Kind kind = Kind.WORD;
    boolean quoted = false;
    while (at < text.length()
        && (quoted || (!Character.isWhitespace(text.charAt(at)) && operator().isEmpty()))) {
      char c = text.charAt(at++);
      if (c == '"') {
        quoted = !quoted;
      } else if (c == '\'' && !quoted) {
        word.append(takeUntil('\''));
      } else if (c == '\\' && at < text.length()) {
        char escaped = text.charAt(at++);
        word.append(
            escaped == '\n'
                ? ""
                : quoted && "\"\\$`".indexOf(escaped) < 0 ? "\\" + escaped : escaped);
      } else if (c == '`' || c == '$') {
        kind = Kind.DYNAMIC;
        substitution(c);
      } else {
        kind = kind == Kind.WORD && !quoted && "*?[{".indexOf(c) >= 0 ? Kind.GLOB : kind;
        word.append(c);
      }
    }
    add(new Token(kind, word.toString()));
  }

  private void add(Token word) {
    Token previous = tokens.isEmpty() ? word : tokens.get(tokens.size() - 1);
    if (previous.kind() == Kind.OPERATOR
        && (previous.text().equals("<<") || previous.text().equals("<<-"))) {
      openHereDocuments.add(word.text());
    }
    boolean descriptor =
        word.text().matches("\\d") && at < text.length() && "<>".indexOf(text.charAt(at)) >= 0;
    if (!descriptor) {
      tokens.add(word);
    }
  }

  private void substitution(char opener) {
    if (opener == '`') {
      substitutions.add(takeUntil('`'));
    } else if (text.startsWith("(", at)) {
      int start = at + 1;
      int depth = 0;
      do {
        char c = text.charAt(at++);
        depth += c == '(' ? 1 : c == ')' ? -1 : 0;
      } while (depth > 0 && at < text.length());
      substitutions.add(text.substring(start, depth == 0 ? at - 1 : at));
    }
  }

  private String takeUntil(char closer) {
    int end = text.indexOf(closer, at);
    String taken = text.substring(at, end < 0 ? text.length() : end);
    at += taken.length() + 1;
    return taken;
  }

  private void skipHereDocuments() {
    for (String delimiter : openHereDocuments) {
      boolean ended = false;
      while (!ended && at < text.length()) {
        ended = takeUntil('\n').strip().equals(delimiter);
      }
    }
    openHereDocuments.clear();
  }

  private int endOfLine() {
    int end = text.indexOf('\n', at);
    return end < 0 ? text.length() : end;
  }
}
