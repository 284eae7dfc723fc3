package dev.turnfmt.formatters.builtin.calls;

import dev.turnfmt.commands.syntax.ShellLexer.Token;
import dev.turnfmt.formatters.builtin.tasks.Task;
import java.util.List;
import java.util.Optional;

/**
 * A program that a task starts, less the package managers and runners before it.
 *
 * @param program its name, less any folder and version
 * @param folder where it runs, unless that cannot be known
 * @param listed what a command such as {@code find} has listed for it
 */
record Invocation(
    Task task,
    String program,
    Optional<String> version,
    List<Token> arguments,
    Optional<String> folder,
    Optional<Listings.Listing> listed) {

  /** Returns the program with the word after it, which may be a subcommand. */
  String phrase() {
    return arguments.isEmpty() ? program : program + " " + arguments.get(0).text();
  }

  Optional<Syntax> syntax() {
    return Syntax.ALL.stream()
        .filter(it -> it.phrase().equals(phrase()) || it.phrase().equals(program))
        .findFirst();
  }
}
