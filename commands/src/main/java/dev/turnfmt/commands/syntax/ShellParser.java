package dev.turnfmt.commands.syntax;

import static java.util.stream.Collectors.joining;

import dev.turnfmt.commands.syntax.ShellLexer.Kind;
import dev.turnfmt.commands.syntax.ShellLexer.Token;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * Finds every simple command of a command line, also inside subshells, substitutions and {@code sh
 * -c}.
 */
public final class ShellParser {
  private static final int MAX_NESTING = 8;
  private static final Set<String> KEYWORDS =
      Set.of(
          "if", "then", "elif", "else", "fi", "while", "until", "do", "done", "esac", "!", "{",
          "}");
  private static final Set<String> WRAPPERS =
      Set.of(
          "env", "command", "exec", "time", "nice", "nohup", "sudo", "timeout", "xargs", "stdbuf",
          "builtin");
  private static final Set<String> WRAPPER_OPTIONS_WITH_VALUE =
      Set.of("-u", "-n", "-I", "-P", "-L", "-d", "-k", "-s");
  private static final Set<String> SHELLS = Set.of("sh", "bash", "zsh", "dash");
  private static final Set<String> OUTPUTS = Set.of(">", ">>", ">|", "&>", "&>>");
  private static final Pattern ASSIGNMENT = Pattern.compile("(?s)[A-Za-z_]\\w*=.*");
  private static final Pattern SCRIPT_OPTION = Pattern.compile("-[a-z]*c");

  private final List<SimpleCommand> commands;
  private final Path home;
  private final int nesting;
  private final Deque<Optional<Path>> outerDirectories = new ArrayDeque<>();
  private final List<Token> words = new ArrayList<>();
  private final List<Token> outputs = new ArrayList<>();
  private Optional<Path> directory;

  private ShellParser(
      List<SimpleCommand> commands, Optional<Path> directory, Path home, int nesting) {
    this.commands = commands;
    this.directory = directory;
    this.home = home;
    this.nesting = nesting;
  }

  public static List<SimpleCommand> parse(String text, Path cwd, Path home) {
    List<SimpleCommand> commands = new ArrayList<>();
    new ShellParser(commands, Optional.of(cwd), home, 0).read(text);
    return commands;
  }

  private void read(String text) {
    ShellLexer lexer = new ShellLexer(text);
    lexer.substitutions().forEach(this::readNested);
    String redirection = "";
    for (Token token : lexer.tokens()) {
      if (token.kind() == Kind.OPERATOR) {
        redirection = token.text().contains(">") || token.text().contains("<") ? token.text() : "";
        if (redirection.isEmpty()) {
          separate(token.text());
        }
      } else if (redirection.isEmpty()) {
        words.add(token);
      } else {
        if (OUTPUTS.contains(redirection) && !token.text().startsWith("/dev/")) {
          outputs.add(token);
        }
        redirection = "";
      }
    }
    separate(";");
  }

  private void separate(String operator) {
    add(words, outputs);
    words.clear();
    outputs.clear();
    if (operator.equals("(")) {
      outerDirectories.push(directory);
    } else if (operator.equals(")") && !outerDirectories.isEmpty()) {
      directory = outerDirectories.pop();
    }
  }

  private void add(List<Token> typed, List<Token> targets) {
    SimpleCommand command =
        new SimpleCommand(
            List.copyOf(typed.subList(startOfProgram(typed), typed.size())),
            List.copyOf(targets),
            directory);
    if (command.words().isEmpty() && targets.isEmpty()) {
      return;
    }
    commands.add(command);
    List<Token> arguments = command.arguments();
    String program = command.program();
    if (program.equals("cd") || program.equals("pushd") || program.equals("popd")) {
      directory =
          arguments.stream()
              .reduce((option, last) -> last)
              .filter(target -> target.kind() != Kind.DYNAMIC && !target.text().equals("-"))
              .flatMap(target -> command.resolve(target.text(), home));
    } else if (program.equals("eval")) {
      readNested(arguments.stream().map(Token::text).collect(joining(" ")));
    }
    if (program.equals("find")) {
      addExecuted(arguments);
    }
    for (int at = 0; SHELLS.contains(program) && at + 1 < arguments.size(); at++) {
      if (SCRIPT_OPTION.matcher(arguments.get(at).text()).matches()) {
        readNested(arguments.get(at + 1).text());
      }
    }
  }

  /** Each {@code -exec} reaches to the next, so that no word is in two commands. */
  private void addExecuted(List<Token> arguments) {
    int start = arguments.size();
    for (int at = 0; at <= arguments.size(); at++) {
      if (at == arguments.size() || arguments.get(at).text().equals("-exec")) {
        if (start < at) {
          commands.add(
              new SimpleCommand(arguments.subList(start, at), List.of(), Optional.empty()));
        }
        start = at + 1;
      }
    }
  }

  private void readNested(String text) {
    if (nesting < MAX_NESTING) {
      new ShellParser(commands, directory, home, nesting + 1).read(text);
    }
  }

  private static int startOfProgram(List<Token> words) {
    boolean wrapped = false;
    for (int at = 0; at < words.size(); at++) {
      String word = words.get(at).text();
      if (WRAPPERS.contains(SimpleCommand.baseName(words.get(at)))) {
        wrapped = true;
      } else if (wrapped && WRAPPER_OPTIONS_WITH_VALUE.contains(word)) {
        at++;
      } else if (!KEYWORDS.contains(word)
          && !ASSIGNMENT.matcher(word).matches()
          && !(wrapped && word.matches("-.*|[\\d.]+[smh]?"))) {
        return at;
      }
    }
    return words.size();
  }
}
