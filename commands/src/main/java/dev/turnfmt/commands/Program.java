package dev.turnfmt.formatters.builtin.command;

import dev.turnfmt.api.Command;
import dev.turnfmt.api.CommandResult;
import dev.turnfmt.api.Context;
import dev.turnfmt.api.ToolException;
import dev.turnfmt.formatters.builtin.lookup.Installation;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * How to find a program, whatever it is then used for.
 *
 * @param names what it is called, the preferred name first
 * @param folders where a package keeps its own copy
 * @param installHint how to get it, as the end of a sentence
 * @param versionArgument what makes it print its version
 */
record Program(
    List<String> names, List<String> folders, String installHint, String versionArgument) {
  static final String NODE_BIN = "node_modules/.bin";

  private static final class Version {
    static final Pattern NUMBER = Pattern.compile("\\d+\\.\\d+(\\.\\d+)?");
  }

  static Program of(String name, String installHint, String... folders) {
    return new Program(List.of(name), List.of(folders), installHint, "--version");
  }

  static Program npm(String name, String npmPackage) {
    return of(name, "run `npm install --save-dev " + npmPackage + "`", NODE_BIN);
  }

  static Program python(String name) {
    return of(
        name,
        "run `pip install " + name + "` in the project's environment",
        ".venv/bin",
        "venv/bin");
  }

  Optional<Installation> find(Path file, Context context) {
    for (String name : names) {
      List<String> localPaths = folders.stream().map(folder -> folder + "/" + name).toList();
      Optional<Installation> found = Installation.find(name, localPaths, file, context);
      if (found.isPresent()) {
        return found;
      }
    }
    return Optional.empty();
  }

  /** Names the cause and the fix when the program is not found. */
  String absence() {
    String places = folders.isEmpty() ? "" : "in " + String.join(", ", folders) + " or ";
    return String.join(" or ", names) + " was not found " + places + "on the PATH; " + installHint;
  }

  /** Runs a command that prints a version, and returns the number. */
  static Optional<String> versionFrom(Command command, Context context) throws ToolException {
    CommandResult result = context.run(command);
    Matcher number = Version.NUMBER.matcher(result.stdout());
    return result.succeeded() && number.find() ? Optional.of(number.group()) : Optional.empty();
  }
}
