package dev.turnfmt.engine.lint;

import dev.turnfmt.engine.report.Tally;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The findings that a session has told the model. */
public final class KnownFindings {
  /** An entry of its section of a suspended session. */
  public record Saved(String linter, Path file, List<Sighting> sightings) {}

  private record Key(String linter, Path file) {}

  private final Map<Key, List<Sighting>> told = new HashMap<>();

  public KnownFindings(List<Saved> saved) {
    saved.forEach(
        each -> told.put(new Key(each.linter(), each.file()), new ArrayList<>(each.sightings())));
  }

  public synchronized List<Saved> saved() {
    List<Saved> saved = new ArrayList<>();
    told.forEach(
        (key, sightings) -> saved.add(new Saved(key.linter(), key.file(), List.copyOf(sightings))));
    return saved;
  }

  public synchronized void markTold(Tally.Finding finding) {
    Key key = new Key(finding.linter(), finding.diagnostic().path());
    told.computeIfAbsent(key, unused -> new ArrayList<>()).add(Sighting.of(finding));
  }

  /** What was told of a file stays told under its new name. */
  public synchronized void moved(Path from, Path to) {
    Map<Key, List<Sighting>> carried = new HashMap<>();
    told.forEach(
        (key, sightings) -> {
          if (key.file().equals(from)) {
            carried.put(new Key(key.linter(), to), new ArrayList<>(sightings));
          }
        });
    carried.forEach(told::putIfAbsent);
  }

  synchronized List<Sighting> told(String linter, Path file) {
    return List.copyOf(told.getOrDefault(new Key(linter, file), List.of()));
  }
}
