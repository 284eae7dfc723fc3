package dev.turnfmt.engine.shell;

import dev.turnfmt.commands.syntax.ShellLexer.Kind;
import dev.turnfmt.commands.syntax.ShellLexer.Token;
import dev.turnfmt.commands.syntax.SimpleCommand;
import dev.turnfmt.platform.FileTree;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Reads from one command's arguments which files it writes. */
record Targets(SimpleCommand command, Path home, Expander expander) {
  private static final Map<String, Set<String>> OPTIONS_WITH_VALUE =
      Map.of(
          "sed", Set.of("-e", "-f", "-l", "--expression", "--file"),
          "cp", Set.of("-t", "-S"),
          "mv", Set.of("-t", "-S"),
          "touch", Set.of("-d", "-r", "-t"));

  private record Arguments(List<Token> operands, Map<String, Token> options) {}

  /** What {@code cp} or {@code mv} takes, and where to. */
  private record Transfer(List<Token> sources, Path target) {}

  Stream<Path> find() {
    Arguments arguments = arguments();
    Stream<Path> named =
        switch (command.program()) {
          case "touch", "tee" -> paths(arguments.operands());
          case "sed" -> sedFiles(arguments.options().keySet(), arguments.operands());
          case "cp", "mv" -> transfers(arguments).flatMap(this::destinations);
          default -> Stream.empty();
        };
    return Stream.concat(paths(command.outputs()), named);
  }

  Stream<Path> moveSources() {
    return moving().flatMap(transfer -> paths(transfer.sources()));
  }

  /** Returns the files and folders that {@code rm} or {@code git rm} is about to delete. */
  Stream<Path> removals() {
    return command.program().equals("rm")
        ? paths(arguments().operands())
        : asPlain("rm").flatMap(Targets::removals);
  }

  /** The sources are gone by now, so their names are looked for in the target. */
  Stream<Move> moves() {
    return moving()
        .flatMap(
            transfer ->
                transfer.sources().stream().flatMap(word -> moves(word, transfer.target())));
  }

  private Stream<Move> moves(Token word, Path target) {
    Optional<Path> source =
        command.resolve(word.text(), home).filter(path -> path.getFileName() != null);
    if (word.kind() == Kind.DYNAMIC || word.text().isEmpty() || source.isEmpty()) {
      return Stream.empty();
    }
    Path inside = target.resolve(FileTree.name(source.get()));
    if (inside.toFile().exists()) {
      return Stream.of(new Move(source.get(), inside));
    }
    return word.kind() == Kind.GLOB && target.toFile().isDirectory()
        ? expander.expand(inside).stream()
            .map(to -> new Move(source.get().resolveSibling(to.getFileName()), to))
        : Stream.of(new Move(source.get(), target));
  }

  private Stream<Transfer> moving() {
    return command.program().equals("mv")
        ? transfers(arguments())
        : asPlain("mv").flatMap(Targets::moving);
  }

  /**
   * Reads {@code git NAME} as {@code NAME}. After git's own options the directory may be another.
   */
  private Stream<Targets> asPlain(String name) {
    return command.gitSubcommand().equals(name) && command.arguments().get(0).text().equals(name)
        ? Stream.of(
            new Targets(
                new SimpleCommand(command.arguments(), List.of(), command.directory()),
                home,
                expander))
        : Stream.empty();
  }

  private Arguments arguments() {
    List<Token> operands = new ArrayList<>();
    Map<String, Token> options = new HashMap<>();
    Set<String> withValue = OPTIONS_WITH_VALUE.getOrDefault(command.program(), Set.of());
    boolean optionsEnded = false;
    for (Iterator<Token> words = command.arguments().iterator(); words.hasNext(); ) {
      Token word = words.next();
      if (optionsEnded || !word.text().startsWith("-")) {
        operands.add(word);
      } else {
        optionsEnded = word.text().equals("--");
        boolean takesValue = withValue.contains(word.text()) && words.hasNext();
        options.put(word.text(), takesValue ? words.next() : word);
      }
    }
    return new Arguments(operands, options);
  }

  private Stream<Path> sedFiles(Set<String> options, List<Token> operands) {
    if (options.stream().noneMatch(option -> option.matches("-[nErsuz]*i.*|--in-place.*"))) {
      return Stream.empty();
    }
    boolean scriptIsOption =
        options.stream().anyMatch(option -> option.matches("-[ef].*|--(expression|file).*"));
    // The sed of macOS takes an empty word after -i.
    return paths(
        operands.stream()
            .filter(word -> word.kind() == Kind.DYNAMIC || !word.text().isEmpty())
            .skip(scriptIsOption ? 0 : 1)
            .toList());
  }

  private Stream<Transfer> transfers(Arguments arguments) {
    List<Token> sources = new ArrayList<>(arguments.operands());
    Token option = arguments.options().get("-t");
    if (option == null && sources.size() < 2) {
      return Stream.empty();
    }
    Token target = option == null ? sources.remove(sources.size() - 1) : option;
    // Of a pattern's matches, the shell puts the greatest last.
    return paths(List.of(target)).max(Path::compareTo).stream()
        .map(path -> new Transfer(sources, path));
  }

  private Stream<Path> destinations(Transfer transfer) {
    return transfer.target().toFile().isDirectory()
        ? paths(transfer.sources())
            .map(Path::getFileName)
            .filter(Objects::nonNull)
            .map(transfer.target()::resolve)
        : Stream.of(transfer.target());
  }

  private Stream<Path> paths(List<Token> words) {
    return words.stream()
        .filter(word -> word.kind() != Kind.DYNAMIC && !word.text().isEmpty())
        .flatMap(this::named);
  }

  private Stream<Path> named(Token word) {
    Optional<Path> path = command.resolve(word.text(), home);
    boolean isPattern =
        word.kind() == Kind.GLOB && path.isPresent() && !path.get().toFile().exists();
    return isPattern ? expander.expand(path.get()).stream() : path.stream();
  }
}
