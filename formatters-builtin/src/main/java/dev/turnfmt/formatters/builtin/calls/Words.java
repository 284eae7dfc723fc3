package dev.turnfmt.formatters.builtin.calls;

import dev.turnfmt.commands.syntax.ShellLexer.Kind;
import dev.turnfmt.commands.syntax.ShellLexer.Token;
import dev.turnfmt.formatters.builtin.scope.Tree;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * A command's arguments, as flags and paths. No list has every flag of every version, so the word
 * after an unknown one is its value unless it looks like the project's files.
 *
 * @param hasUnknown whether a word in a path's place depends on a variable
 */
record Words(List<Flag> flags, List<String> paths, boolean hasUnknown) {
  private static final Pattern TAKES_VALUE =
      Pattern.compile(
          "-[cgfpm]|-ln|--language-dialect|--?(conf|config(-path|-files?|uration)?|rcfile|settings(-path|-file)?|append-config"
              + "|(extend-)?(excludes?|skip)(-path|-regex|-glob)?|ignore-(path|pattern)|src|plugin"
              + "|cache-(location|dir)|output-file|manifest-path|package|rulesdir|glob|ext|profile"
              + "|.*-(length|width|version|size)|style|indent|edition|parser|local|select|ignore|per-file-ignores|source-path|dir"
              + "|project|module|features|(build-)?tags|target|python-?(executable|path))");
  private static final Pattern SWITCH =
      Pattern.compile(
          "-[qvwlds]|--(check|write|fix|diff|cache|quiet|verbose|list-different|no-.*)");

  /** A flag, whose value is tied to it by {@code =} if the project wrote it so. */
  record Flag(String name, Optional<String> value, boolean isTied, boolean isKnown) {
    List<String> words() {
      return value
          .map(it -> isTied ? List.of(name + "=" + it) : List.of(name, it))
          .orElse(List.of(name));
    }

    Flag withValue(String other) {
      return new Flag(name, Optional.of(other), isTied, isKnown);
    }
  }

  static Words of(List<Token> words, Syntax syntax, Tree tree, String folder) {
    List<Flag> flags = new ArrayList<>();
    List<String> paths = new ArrayList<>();
    boolean hasUnknown = false;
    for (int at = 0; at < words.size(); at++) {
      Token word = words.get(at);
      String[] parts = word.text().split("=", 2);
      if (word.text().matches("--?|\\{}|\\+|;|")) {
        hasUnknown |= word.kind() == Kind.DYNAMIC;
      } else if (!word.text().startsWith("-")) {
        Optional<String> path = path(word, tree, folder);
        path.ifPresent(paths::add);
        hasUnknown |= path.isEmpty();
      } else if (parts.length == 2) {
        flags.add(new Flag(parts[0], Optional.of(parts[1]), true, word.kind() != Kind.DYNAMIC));
      } else if (at + 1 < words.size()
          && isValue(parts[0], words.get(at + 1), syntax, tree, folder)) {
        Token value = words.get(++at);
        flags.add(
            new Flag(parts[0], Optional.of(value.text()), false, value.kind() != Kind.DYNAMIC));
      } else {
        flags.add(new Flag(parts[0], Optional.empty(), false, word.kind() != Kind.DYNAMIC));
      }
    }
    return new Words(flags, paths, hasUnknown);
  }

  boolean has(String regex) {
    return flags.stream().anyMatch(flag -> flag.name.matches(regex));
  }

  /** A variable before a path that exists is taken for the project's folder. */
  private static Optional<String> path(Token word, Tree tree, String folder) {
    return word.kind() == Kind.DYNAMIC
        ? Optional.of(word.text().replaceFirst("^[^/]*/?", ""))
            .filter(rest -> !rest.isEmpty() && tree.has(Tree.join(folder, rest)))
        : Optional.of(word.text());
  }

  private static boolean isValue(String flag, Token next, Syntax syntax, Tree tree, String folder) {
    if (next.text().startsWith("-")
        || syntax.checkFlags().contains(flag)
        || syntax.writeFlags().contains(flag)) {
      return false;
    }
    if (TAKES_VALUE.matcher(flag).matches() || next.text().matches("\\d+")) {
      return true;
    }
    return !SWITCH.matcher(flag).matches()
        && next.kind() != Kind.DYNAMIC
        && !next.text().matches("\\{}|[^:]*[*/][^:]*")
        && !tree.has(Tree.join(folder, next.text()));
  }
}
