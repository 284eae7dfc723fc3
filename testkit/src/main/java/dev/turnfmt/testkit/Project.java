package dev.turnfmt.testkit;

import static dev.turnfmt.testkit.Io.io;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import dev.turnfmt.engine.FormatRequest;
import dev.turnfmt.engine.FormattedText;
import dev.turnfmt.engine.Report;
import dev.turnfmt.engine.Session;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.function.Supplier;

/** A temporary project. Every run in it insists that no file is written that should not be. */
final class Project {
  enum Mode {
    /** Rather than a flush, so that a formatter that removes code runs too. */
    SETTLE,
    /** The engine writes none of the files, and gives in-place commands copies. */
    CHECK
  }

  private final Bench bench;
  private final Path root;

  Project(Bench bench, Path root, Setup setup) {
    this.bench = bench;
    this.root = root;
    write(Setup.CONFIG_FILE, setup.config());
    setup.files().forEach(this::write);
    setup.links().forEach(this::link);
  }

  Subject subject() {
    return bench.setup.subject();
  }

  Path file(String path) {
    Path file = root.resolve(path).normalize();
    if (!file.startsWith(root)) {
      throw new IllegalArgumentException(path + " is outside the project; give a relative path");
    }
    return file;
  }

  /** Returns a path as reports spell it. */
  String reported(String path) {
    return root.relativize(file(path)).toString();
  }

  void write(String path, String text) {
    Io.write(file(path), text);
  }

  void delete() {
    Io.delete(root);
  }

  Report run(Mode mode, List<String> paths) {
    return runAtOnce(mode, List.of(paths)).get(0);
  }

  /** Runs one session for each batch of paths. */
  List<Report> runAtOnce(Mode mode, List<List<String>> batches) {
    List<List<Path>> files =
        batches.stream().map(paths -> paths.stream().map(this::file).toList()).toList();
    return guarded(
        mode,
        files.stream().flatMap(List::stream).collect(toSet()),
        () -> bench.threads.atOnce(files, batch -> inSession(false, it -> run(it, mode, batch))));
  }

  /** Runs a text for a path, whatever the disk holds there. */
  FormattedText runOnText(String path, String text) {
    Path file = file(path);
    Supplier<FormattedText> run = () -> inSession(false, session -> session.format(file, text));
    return guarded(Mode.CHECK, Set.of(file), () -> bench.threads.call(run));
  }

  /** Keeps a session open, with its warm-up, until something has come of that. */
  <T> T warmUpUntil(CompletableFuture<T> end) {
    return bench.threads.call(() -> inSession(true, session -> end.join()));
  }

  String read(String path) {
    return new String(io(() -> Files.readAllBytes(file(path))), UTF_8);
  }

  private void link(String path, Path target) {
    io(() -> Files.createDirectories(requireNonNull(file(path).getParent())));
    io(() -> Files.createSymbolicLink(file(path), target));
  }

  private <T> T guarded(Mode mode, Set<Path> sources, Supplier<T> work) {
    Snapshot before = Snapshot.of(root);
    before.awaitLaterTime(bench.top.resolve("clock"));
    T result = work.get();
    for (Snapshot.Change change : before.changesTo(Snapshot.of(root))) {
      boolean isSource = sources.contains(change.file());
      if (!isSource || mode == Mode.CHECK) {
        String fix = isSource ? Fixes.WROTE_SOURCE : Fixes.WROTE_OTHER_FILE;
        Path path = root.relativize(change.file());
        throw new Breach("%s %s %s. %s".formatted(subject().name(), change.verb(), path, fix));
      }
    }
    return result;
  }

  /** A warm-up runs in the background, and makes what is observed a matter of timing. */
  private <T> T inSession(boolean warmUp, Function<Session, T> work) {
    try (Session session = bench.session(root).warmUp(warmUp).open()) {
      requireSoundConfig(session);
      return work.apply(session);
    }
  }

  private static Report run(Session session, Mode mode, List<Path> files) {
    if (mode == Mode.CHECK) {
      return session.format(FormatRequest.of(files).checkOnly());
    }
    session.touch(files);
    return session.settle();
  }

  /** The engine would leave the entry out and go on, and the test would be of something else. */
  private void requireSoundConfig(Session session) {
    List<String> issues =
        session.issues().stream()
            .filter(issue -> !issue.isHarmless())
            .map(issue -> issue.key() + ": " + issue.message())
            .toList();
    if (!issues.isEmpty()) {
      throw new Breach(
          "The config for " + subject().name() + " has issues:\n" + String.join("\n", issues));
    }
  }
}
