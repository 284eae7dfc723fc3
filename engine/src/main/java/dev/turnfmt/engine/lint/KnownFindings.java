package dev.turnfmt.engine.lint;

import dev.turnfmt.engine.report.Tally;
import dev.turnfmt.engine.track.PagedMap;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The findings that a session has told the model. */
public final class KnownFindings {
  /** An entry of its section of a suspended session. */
  public record Saved(String linter, Path file, List<Sighting> sightings) {}

  /** What was told of one file, by linter. */
  record Told(Map<String, List<Sighting>> byLinter) {}

  private final PagedMap<Path, Told> told;

  /** Makes one that has told nothing, and is never stored. */
  public KnownFindings() {
    this(List.of(), new PagedMap.Home(Optional.empty(), damage -> {}));
  }

  public KnownFindings(List<Saved> saved, PagedMap.Home pages) {
    told = pages.open("findings", Path.class, Told.class);
    saved.forEach(each -> replace(each.linter(), each.file(), each.sightings()));
  }

  public synchronized List<Saved> saved() {
    List<Saved> saved = new ArrayList<>();
    told.saved()
        .forEach(
            (file, each) ->
                each.byLinter()
                    .forEach((linter, seen) -> saved.add(new Saved(linter, file, seen))));
    return saved;
  }

  public synchronized void markTold(Tally.Finding finding) {
    Path file = finding.diagnostic().path();
    List<Sighting> sightings = new ArrayList<>(told(finding.linter(), file));
    sightings.add(Sighting.of(finding));
    replace(finding.linter(), file, sightings);
  }

  /** What was told of a file stays told under its new name. */
  public synchronized void moved(Path from, Path to) {
    Map<String, List<Sighting>> carried = new HashMap<>(byLinter(from));
    carried.putAll(byLinter(to));
    store(to, carried);
  }

  /**
   * Takes in all that stands to be told of a file, and returns what was not told yet. A finding
   * that has gone is forgotten, so that it is told again if it comes back.
   */
  public synchronized List<Tally.Finding> untold(
      String linter, Path file, List<Tally.Finding> standing) {
    List<Tally.Finding> untold = LintDelta.added(told(linter, file), standing, List.of());
    Set<Tally.Finding> fresh = Set.copyOf(untold);
    replace(
        linter,
        file,
        standing.stream().filter(each -> !fresh.contains(each)).map(Sighting::of).toList());
    return untold;
  }

  public synchronized void forget(Path file) {
    told.remove(file);
  }

  public synchronized boolean wasTold(Tally.Finding finding) {
    List<Sighting> seen = told(finding.linter(), finding.diagnostic().path());
    return LintDelta.added(seen, List.of(finding), List.of()).isEmpty();
  }

  synchronized List<Sighting> told(String linter, Path file) {
    return byLinter(file).getOrDefault(linter, List.of());
  }

  private void replace(String linter, Path file, List<Sighting> sightings) {
    Map<String, List<Sighting>> all = new HashMap<>(byLinter(file));
    all.put(linter, List.copyOf(sightings));
    all.values().removeIf(List::isEmpty);
    store(file, all);
  }

  private Map<String, List<Sighting>> byLinter(Path file) {
    return told.get(file).map(Told::byLinter).orElse(Map.of());
  }

  private void store(Path file, Map<String, List<Sighting>> byLinter) {
    if (byLinter.isEmpty()) {
      told.remove(file);
    } else {
      told.put(file, new Told(byLinter));
    }
  }
}
