package dev.turnfmt.engine.shell;

import static java.util.Objects.requireNonNullElse;

import dev.turnfmt.commands.syntax.Glob;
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
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads from one command's arguments which files it writes. */
record Targets(SimpleCommand command, Path home) {
  private static final Map<String, Set<String>> OPTIONS_WITH_VALUE =
      Map.of(
          "sed", Set.of("-e", "-f", "-l", "--expression", "--file"),
          "cp", Set.of("-t", "-S"),
          "mv", Set.of("-t", "-S"),
          "touch", Set.of("-d", "-r", "-t"));

  Stream<Path> find() {
    List<Token> operands = new ArrayList<>();
    Map<String, Token> options = new HashMap<>();
    boolean optionsEnded = false;
    for (Iterator<Token> words = command.arguments().iterator(); words.hasNext(); ) {
      Token word = words.next();
      if (optionsEnded || !word.text().startsWith("-")) {
        operands.add(word);
      } else {
        optionsEnded = word.text().equals("--");
        boolean takesValue =
            OPTIONS_WITH_VALUE.getOrDefault(command.program(), Set.of()).contains(word.text())
                && words.hasNext();
        options.put(word.text(), takesValue ? words.next() : word);
      }
    }
    Stream<Path> named =
        switch (command.program()) {
          case "touch", "tee" -> paths(operands);
          case "sed" -> sedFiles(options.keySet(), operands);
          case "cp", "mv" -> destinations(options.get("-t"), operands);
          default -> Stream.empty();
        };
    return Stream.concat(paths(command.outputs()), named);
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

  private Stream<Path> destinations(@Nullable Token targetOption, List<Token> operands) {
    if (targetOption == null && operands.size() < 2) {
      return Stream.empty();
    }
    List<Token> sources =
        targetOption == null ? operands.subList(0, operands.size() - 1) : operands;
    return paths(List.of(targetOption == null ? operands.get(operands.size() - 1) : targetOption))
        .flatMap(
            target ->
                target.toFile().isDirectory()
                    ? paths(sources).map(source -> target.resolve(FileTree.name(source)))
                    : Stream.of(target));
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
    return isPattern ? expand(path.get()) : path.stream();
  }

  /** Expands a pattern in the last part of a path. */
  private static Stream<Path> expand(Path pattern) {
    try {
      Glob glob = Glob.of(FileTree.name(pattern));
      return Stream.of(requireNonNullElse(FileTree.parent(pattern).toFile().list(), new String[0]))
          .filter(glob::matches)
          .map(pattern::resolveSibling);
    } catch (IllegalArgumentException notAGlob) {
      return Stream.empty();
    }
  }
}
