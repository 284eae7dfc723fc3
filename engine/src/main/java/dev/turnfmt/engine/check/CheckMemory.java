package dev.turnfmt.engine.check;

import dev.turnfmt.engine.lint.Sighting;
import dev.turnfmt.engine.report.OpenError;
import dev.turnfmt.engine.track.PagedMap;
import dev.turnfmt.platform.FileTree;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** What a session knows of its whole-project checks. */
public final class CheckMemory {
  /**
   * Its section of a suspended session.
   *
   * @param began when the session opened, in milliseconds since the epoch
   * @param firstEdit likewise
   * @param touched for each file, whether its checks have yet to run
   */
  public record Saved(
      long began,
      Optional<Long> firstEdit,
      Map<Path, Boolean> touched,
      Map<String, Before> before,
      Map<String, Latest> latest) {
    public static Saved beginningNow() {
      return new Saved(System.currentTimeMillis(), Optional.empty(), Map.of(), Map.of(), Map.of());
    }
  }

  /** What a check found before the first edit. */
  public record Before(Map<Path, List<Sighting>> findings) {}

  /**
   * What a check's latest run came to.
   *
   * @param file one that calls for the check
   * @param withFindings the files in which it found something to tell, or that was told
   * @param failed it could not run, and so knows of no errors
   */
  public record Latest(
      Path file, List<Path> withFindings, List<OpenError> errors, boolean failed) {}

  private final PagedMap<Path, Boolean> touched;
  private final PagedMap<String, Before> before;
  private final PagedMap<String, Latest> latest;
  private final long began;
  private Optional<Long> firstEdit;

  public CheckMemory(Saved saved, PagedMap.Home pages) {
    began = saved.began();
    firstEdit = saved.firstEdit();
    touched = pages.open("touched", Path.class, Boolean.class);
    before = pages.open("checks-before", String.class, Before.class);
    latest = pages.open("checks-latest", String.class, Latest.class);
    saved.touched().forEach(touched::put);
    saved.before().forEach(before::put);
    saved.latest().forEach(latest::put);
  }

  public synchronized Saved saved() {
    return new Saved(began, firstEdit, touched.saved(), before.saved(), latest.saved());
  }

  /** Notes the time of the first edit. A host tells of it late, so the files' own times count. */
  public synchronized void edited(Collection<Path> files) {
    if (firstEdit.isEmpty()) {
      firstEdit =
          files.stream()
              .map(file -> FileTree.changedAt(file).orElseGet(Instant::now).toEpochMilli())
              .min(Long::compare);
    }
  }

  /** Makes due the checks of files that a command is about to delete or move. */
  public synchronized void aboutToGo(Collection<Path> files) {
    if (!files.isEmpty()) {
      firstEdit = firstEdit.or(() -> Optional.of(System.currentTimeMillis()));
      mark(files, true);
    }
  }

  public synchronized void makeAllDue() {
    mark(touched.keys(), true);
  }

  public synchronized Optional<Instant> firstEdit() {
    return firstEdit.map(Instant::ofEpochMilli);
  }

  /** Makes the checks with open errors run again: the model may have mended those in any file. */
  public synchronized void doubtOpenErrors() {
    latestRuns()
        .filter(run -> !run.errors().isEmpty())
        .forEach(run -> touched.put(run.file(), true));
  }

  /** Returns the open errors of each check's latest run. */
  public synchronized List<OpenError> openErrors() {
    return latestRuns().flatMap(run -> run.errors().stream()).distinct().toList();
  }

  private Stream<Latest> latestRuns() {
    return latest.keys().stream().flatMap(key -> latest.get(key).stream());
  }

  public synchronized boolean anyDue() {
    return !due().isEmpty();
  }

  Instant began() {
    return Instant.ofEpochMilli(began);
  }

  synchronized void adopt(Map<String, Baseline.Taken> baseline) {
    baseline.forEach(
        (key, taken) -> {
          if (firstEdit().filter(taken.ended()::isBefore).isPresent()) {
            before.put(key, new Before(taken.findings()));
          }
        });
  }

  synchronized void mark(Collection<Path> files, boolean due) {
    files.forEach(file -> touched.put(file, due));
  }

  synchronized List<Path> due() {
    return touched.keys().stream().filter(file -> touched.get(file).orElseThrow()).toList();
  }

  synchronized boolean wasTouched(Path file) {
    return touched.contains(file);
  }

  synchronized Optional<Before> before(Check check) {
    return before.get(check.key());
  }

  /** Forgets the runs that files called for, since new ones take their place. */
  synchronized Map<String, Latest> takeLatest(Set<Path> files, Set<String> keys) {
    Map<String, Latest> taken = new HashMap<>();
    for (String key : latest.keys()) {
      latest
          .get(key)
          .filter(run -> keys.contains(key) || files.contains(run.file()))
          .ifPresent(run -> taken.put(key, run));
    }
    taken.keySet().forEach(latest::remove);
    return taken;
  }

  synchronized void ran(Check check, Latest run) {
    latest.put(check.key(), run);
  }
}
