package dev.turnfmt.api;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A program and its arguments. No shell is involved. It is immutable. */
public final class Command {
  private static final byte[] NO_INPUT = {};

  private final List<String> arguments;
  private final @Nullable Path directory;
  private final Map<String, String> environment;
  private final byte[] input;

  private Command(
      List<String> arguments,
      @Nullable Path directory,
      Map<String, String> environment,
      byte[] input) {
    this.arguments = arguments;
    this.directory = directory;
    this.environment = environment;
    this.input = input;
  }

  /** Returns a command that runs from the project root with empty input. */
  public static Command of(String... arguments) {
    return of(List.of(arguments));
  }

  /**
   * Returns a command that runs from the project root with empty input.
   *
   * @param arguments the program, as a path or a name on the host's {@code PATH}, then its
   *     arguments
   */
  public static Command of(List<String> arguments) {
    if (arguments.isEmpty()) {
      throw new IllegalArgumentException("a command needs a program");
    }
    return new Command(List.copyOf(arguments), null, Map.of(), NO_INPUT);
  }

  /** Returns this command with more arguments at its end. */
  public Command withArguments(List<String> more) {
    return new Command(
        Stream.concat(arguments.stream(), more.stream()).toList(), directory, environment, input);
  }

  /** Returns this command with a working directory. */
  public Command withDirectory(Path directory) {
    return new Command(arguments, requireNonNull(directory), environment, input);
  }

  /** Returns this command with one more variable. The user's {@code environment} wins over it. */
  public Command withVariable(String name, String value) {
    Map<String, String> variables = new HashMap<>(environment);
    variables.put(name, value);
    return new Command(arguments, directory, Map.copyOf(variables), input);
  }

  /** Returns this command with a source's content on its standard input. */
  public Command withInput(Source source) {
    return new Command(arguments, directory, environment, source.bytes());
  }

  /** Returns the program and its arguments. */
  public List<String> arguments() {
    return arguments;
  }

  /** Returns the working directory, if one was set. */
  public Optional<Path> directory() {
    return Optional.ofNullable(directory);
  }

  /** Returns the variables that are added to the host's. */
  public Map<String, String> variables() {
    return environment;
  }

  /** Returns a copy of the standard input. */
  public byte[] input() {
    return input.clone();
  }

  @Override
  public String toString() {
    return String.join(" ", arguments);
  }
}
