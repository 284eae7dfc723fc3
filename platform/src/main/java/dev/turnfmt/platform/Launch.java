package dev.turnfmt.platform;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** Everything that a process starts with. The program is an absolute path. */
public record Launch(List<String> arguments, Path directory, Map<String, String> environment) {
  /**
   * Far below any system's limit, and below the 128 KiB that a wrapper's {@code sh -c} may have.
   */
  private static final int ARGUMENT_BYTES = 120_000;

  private static final int BYTES_PER_POINTER = 9;

  /** Returns this launch with files appended. */
  public Launch with(List<Path> files) {
    return new Launch(
        Stream.concat(arguments.stream(), files.stream().map(Path::toString)).toList(),
        directory,
        environment);
  }

  /** Returns a builder for a process that gets this environment, and nothing of the JVM's. */
  public ProcessBuilder builder() {
    ProcessBuilder builder = new ProcessBuilder(arguments).directory(directory.toFile());
    builder.environment().clear();
    builder.environment().putAll(environment);
    builder.environment().put("PWD", directory.toString());
    return builder;
  }

  /** Splits items into runs whose paths fit on one command line. */
  public static <T> List<List<T>> fitting(List<T> items, Function<T, Path> pathOf) {
    List<List<T>> runs = new ArrayList<>();
    int start = 0;
    int bytes = 0;
    for (int at = 0; at < items.size(); at++) {
      int size = pathOf.apply(items.get(at)).toString().getBytes(UTF_8).length + BYTES_PER_POINTER;
      if (bytes + size > ARGUMENT_BYTES) {
        runs.add(items.subList(start, at));
        start = at;
        bytes = 0;
      }
      bytes += size;
    }
    if (start < items.size()) {
      runs.add(items.subList(start, items.size()));
    }
    return runs;
  }

  /**
   * Finds a program as a shell in a directory would; the JDK looks only on its own {@code PATH}.
   */
  public static Optional<Path> find(
      String program, Path directory, Map<String, String> environment) {
    if (program.contains("/")) {
      return Optional.of(directory.resolve(program)).filter(Launch::isProgram);
    }
    for (String entry : environment.getOrDefault("PATH", "/usr/bin:/bin").split(":")) {
      Path candidate = directory.resolve(entry).resolve(program);
      if (!entry.isEmpty() && isProgram(candidate)) {
        return Optional.of(candidate);
      }
    }
    return Optional.empty();
  }

  private static boolean isProgram(Path path) {
    File file = path.toFile();
    return file.isFile() && file.canExecute();
  }
}
