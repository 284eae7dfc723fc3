package dev.turnfmt.testkit;

import dev.turnfmt.api.Formatter;
import dev.turnfmt.engine.Engine;
import dev.turnfmt.engine.Report;
import dev.turnfmt.engine.Session;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.stream.Stream;
import tools.jackson.databind.json.JsonMapper;

/** A temporary project with an engine of its own. */
final class Project implements AutoCloseable {
  record Example(String path, String before, String after) {}

  private final Path top = io(() -> Files.createTempDirectory("turnfmt-test").toRealPath());
  private final Path root = top.resolve("project");
  private final Set<Path> written = ConcurrentHashMap.newKeySet();
  private final Map<String, String> environment = new HashMap<>();
  private final Setup setup;
  private final Engine engine;

  Project(Setup setup) {
    this.setup = setup;
    environment.put("HOME", io(() -> Files.createDirectory(top.resolve("home"))).toString());
    environment.put("PATH", Objects.requireNonNullElse(System.getenv("PATH"), ""));
    environment.putAll(setup.variables());
    write("turnfmt.json", setup.config());
    setup.files().forEach(this::write);
    setup
        .links()
        .forEach((path, target) -> io(() -> Files.createSymbolicLink(prepare(path), target)));
    var builder = Engine.builder();
    for (Formatter formatter : setup.added()) {
      builder = builder.add(formatter);
    }
    engine = builder.build();
  }

  void write(String path, String text) {
    io(() -> Files.writeString(prepare(path), text));
  }

  /** Settles, rather than flushes, so that a formatter that removes code runs too. */
  Report format(List<String> paths) {
    try (Session session = engine.session(root, environment).trusted(true).open()) {
      session.touch(paths.stream().map(root::resolve).toList());
      return session.settle();
    }
  }

  void assertFormats(List<Example> examples) {
    examples.forEach(example -> write(example.path(), example.before()));
    assertRunGives(examples, "was not formatted as expected");
    assertRunGives(examples, "changed again in a second run");
  }

  void assertFormatsAtOnce(List<List<Example>> batches) {
    Executor ownThread = task -> new Thread(task).start();
    try {
      CompletableFuture.allOf(
              batches.stream()
                  .map(batch -> CompletableFuture.runAsync(() -> assertFormats(batch), ownThread))
                  .toArray(CompletableFuture<?>[]::new))
          .join();
    } catch (CompletionException e) {
      throw new AssertionError("with several sessions at once: " + e.getMessage(), e);
    }
  }

  void assertHolds(String path, String expected, String complaint) {
    String actual = io(() -> Files.readString(root.resolve(path)));
    if (!actual.equals(expected)) {
      throw new AssertionError(
          path
              + " "
              + complaint
              + "\nexpected: "
              + quote(expected)
              + "\n but was: "
              + quote(actual));
    }
  }

  void assertNothingElseWritten() {
    for (Path path : walk(root)) {
      if (!Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS) && !written.contains(path)) {
        throw new AssertionError("the formatter left " + root.relativize(path) + " behind");
      }
    }
    setup
        .files()
        .forEach((path, text) -> assertHolds(path, text, "was not the formatter's to change"));
  }

  static String describe(Report report) {
    return "changed "
        + report.changed()
        + ", unchanged "
        + report.unchanged()
        + ", skipped "
        + report.skipped().stream().map(skip -> skip.path() + " (" + skip.reason() + ")").toList()
        + ", failures "
        + report.failures().stream()
            .map(failure -> failure.files() + ": " + failure.output())
            .toList()
        + ", notices "
        + report.notices();
  }

  @Override
  public void close() {
    engine.close();
    walk(top).stream()
        .sorted(Comparator.reverseOrder())
        .forEach(path -> io(() -> Files.deleteIfExists(path)));
  }

  private void assertRunGives(List<Example> examples, String complaint) {
    Report report = format(examples.stream().map(Example::path).toList());
    if (!report.failures().isEmpty()
        || report.changed().size() + report.unchanged().size() != examples.size()) {
      throw new AssertionError(setup.id() + " did not format every file: " + describe(report));
    }
    examples.forEach(example -> assertHolds(example.path(), example.after(), complaint));
  }

  private Path prepare(String path) throws IOException {
    Path file = root.resolve(path).normalize();
    if (!file.startsWith(root)) {
      throw new IllegalArgumentException(path + " is outside the project; give a relative path");
    }
    written.add(file);
    Files.createDirectories(file.getParent());
    return file;
  }

  /** Makes line ends and tabs visible. */
  private static String quote(String text) {
    return JsonMapper.shared().writeValueAsString(text);
  }

  private static List<Path> walk(Path folder) {
    try (Stream<Path> paths = Files.walk(folder)) {
      return paths.toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private interface Io<T> {
    T run() throws IOException;
  }

  private static <T> T io(Io<T> action) {
    try {
      return action.run();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
