package dev.turnfmt.engine.run;

import dev.turnfmt.api.Diagnostic;
import dev.turnfmt.api.Source;
import dev.turnfmt.engine.base.StateReader;
import dev.turnfmt.engine.base.StateWriter;
import dev.turnfmt.engine.text.LineDiff;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The findings that a session has told, and the rule by which a finding counts as known. */
public final class KnownFindings {
  /** A finding without its position. The text of its line tells equal findings apart. */
  record Sighting(String kind, String lineText) {}

  private final Map<String, List<Sighting>> told = new HashMap<>();

  synchronized List<Sighting> told(String linter, Path file) {
    return List.copyOf(told.getOrDefault(linter + "\0" + file, List.of()));
  }

  synchronized void markTold(String linter, Path file, Sighting sighting) {
    told.computeIfAbsent(linter + "\0" + file, unused -> new ArrayList<>()).add(sighting);
  }

  synchronized void save(StateWriter out) {
    out.each(
        told.entrySet(),
        file ->
            out.text(file.getKey())
                .each(
                    file.getValue(),
                    sighting -> out.text(sighting.kind()).text(sighting.lineText())));
  }

  synchronized void restore(StateReader in) {
    in.each(
        () -> {
          List<Sighting> sightings = told.computeIfAbsent(in.text(), unused -> new ArrayList<>());
          in.each(() -> sightings.add(new Sighting(in.text(), in.text())));
        });
  }

  static Map<Diagnostic, Sighting> sightings(List<Diagnostic> findings, Source source) {
    List<String> lines = findings.isEmpty() ? List.of() : LineDiff.lines(source.text());
    Map<Diagnostic, Sighting> sightings = new LinkedHashMap<>();
    for (Diagnostic finding : findings) {
      String line = finding.line() <= lines.size() ? lines.get(finding.line() - 1) : "";
      sightings.put(
          finding,
          new Sighting(
              finding.rule() + "\0" + finding.message(),
              line.substring(0, Math.min(200, line.length())).replaceAll("[\\s;,'\"]", "")));
    }
    return sightings;
  }

  /**
   * Lets each known finding cancel one of the same rule and message: on a line of the same text if
   * there is one.
   */
  static Map<Diagnostic, Sighting> unknown(
      Map<Diagnostic, Sighting> found, Collection<Sighting> known) {
    Map<Sighting, Integer> exact = new HashMap<>();
    known.forEach(sighting -> exact.merge(sighting, 1, Integer::sum));
    Map<Diagnostic, Sighting> left = new LinkedHashMap<>(found);
    left.values().removeIf(sighting -> exact.merge(sighting, -1, Integer::sum) >= 0);
    Map<String, Integer> byKind = new HashMap<>();
    exact.forEach(
        (sighting, count) -> byKind.merge(sighting.kind(), Math.max(0, count), Integer::sum));
    left.values().removeIf(sighting -> byKind.merge(sighting.kind(), -1, Integer::sum) >= 0);
    return left;
  }
}
