package dev.turnfmt.engine.check;

import static java.util.Comparator.comparing;

import dev.turnfmt.engine.base.Cancellation;
import dev.turnfmt.engine.config.LoadedConfig;
import dev.turnfmt.engine.git.Git;
import dev.turnfmt.engine.lint.Sighting;
import dev.turnfmt.engine.plan.Planner;
import dev.turnfmt.engine.process.Patience;
import dev.turnfmt.engine.report.Notices;
import dev.turnfmt.engine.report.Tally;
import dev.turnfmt.engine.sandbox.Sandbox;
import dev.turnfmt.engine.select.Selector;
import dev.turnfmt.engine.services.Services;
import dev.turnfmt.platform.FileTree;
import dev.turnfmt.platform.Misnamed;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.ReentrantLock;
import java.util.stream.Stream;

/** Learns in the background what a project's checks find before an agent has edited anything. */
final class Baseline {
  /** A large monorepo must not be checked whole whenever a session opens. */
  private static final int MAX_CHECKS = 12;

  private static final int MAX_SAMPLES = 10_000;

  /** What one check found, and when it ended. */
  record Taken(Instant ended, Map<Path, List<Sighting>> findings) {}

  private final Cancellation cancellation = new Cancellation();
  private final Map<String, Taken> taken = new ConcurrentHashMap<>();
  private final ReentrantLock running = new ReentrantLock();
  private volatile boolean tooLate;

  /** Runs the checks one after the other. A fault is dropped: the settle will meet it again. */
  void take(Services services, LoadedConfig project, Map<String, String> environment) {
    running.lock();
    try {
      if (tooLate) {
        return;
      }
      Sandbox sandbox =
          new Sandbox(
              services,
              project,
              environment,
              new Notices(),
              cancellation,
              true,
              new Patience(true));
      Selector selector = new Selector(project);
      Git git = new Git(services.threads(), environment, cancellation);
      Path cwd = project.sources().cwd();
      List<Check> checks =
          Check.of(sandbox, selector, samples(selector.planner(), git, project)).stream()
              .sorted(comparing(check -> distance(check.folder(), cwd)))
              .limit(MAX_CHECKS)
              .toList();
      for (Check check : checks) {
        if (!tooLate) {
          check.run(sandbox, project).ifPresent(found -> keep(check, found));
        }
      }
    } finally {
      running.unlock();
    }
  }

  private void keep(Check check, Map<Path, List<Tally.Finding>> found) {
    Map<Path, List<Sighting>> seen = new HashMap<>();
    found.forEach((file, some) -> seen.put(file, some.stream().map(Sighting::of).toList()));
    taken.put(check.key(), new Taken(Instant.now(), seen));
  }

  /** Returns a file of each chain in each folder, or made-up ones where the project has none. */
  private static List<Path> samples(Planner planner, Git git, LoadedConfig project) {
    Set<List<Object>> seen = new HashSet<>();
    try {
      return Stream.concat(
              git.filesUnder(project.root()).stream().filter(file -> !Misnamed.is(file)),
              planner.samples(project.sources().cwd()).stream())
          .filter(file -> planner.refusal(file).isEmpty())
          .filter(file -> seen.add(List.of(FileTree.parent(file), planner.ownChain(file).key())))
          .limit(MAX_SAMPLES)
          .toList();
    } catch (IOException e) {
      return List.of();
    }
  }

  private static int distance(Path folder, Path cwd) {
    return folder.equals(cwd) ? 0 : cwd.relativize(folder).getNameCount();
  }

  /** Starts no further check. The one that runs goes on, since it fills the tool's cache. */
  void windDown() {
    tooLate = true;
  }

  void cancel() {
    windDown();
    cancellation.request();
  }

  /** Ends it and its command, and returns what it has learnt, by the keys of the checks. */
  Map<String, Taken> stop() {
    cancel();
    running.lock();
    try {
      return Map.copyOf(taken);
    } finally {
      running.unlock();
    }
  }
}
