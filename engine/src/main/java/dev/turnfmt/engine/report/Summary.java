package dev.turnfmt.engine.report;

import dev.turnfmt.engine.config.Config;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** The result of a flush, sorted and worded. */
public record Summary(
    List<String> changed,
    List<String> unchanged,
    List<Tally.Skipped> skipped,
    List<Failure> failures,
    List<Tally.Finding> findings,
    List<Tally.Finding> findingsInMessage,
    Optional<String> message,
    List<String> notices,
    Optional<String> status) {
  private static final int MAX_FAILURE_NOTICES = 10;

  public static final Summary EMPTY = ofNotices(List.of());

  /** A fault, the files at fault, and the output that the model is shown. */
  public record Failure(Fault fault, List<String> files, String output) {
    String heading() {
      return fault.formatter() + " (" + fault.cause() + ") on " + Message.fileList(files);
    }
  }

  public static Summary ofNotices(List<String> notices) {
    return new Summary(
        List.of(),
        List.of(),
        List.of(),
        List.of(),
        List.of(),
        List.of(),
        Optional.empty(),
        notices,
        Optional.empty());
  }

  public static Summary of(Tally tally, List<String> setUpNotices, Config config) {
    Config.Streams streams = config.output().onFailure();
    List<String> changed = sorted(tally.changed, Comparator.naturalOrder());
    List<Failure> failures = new ArrayList<>();
    tally.faults.forEach(
        (fault, files) ->
            failures.add(new Failure(fault, List.copyOf(files), fault.output(streams))));
    failures.sort(Comparator.comparing(failure -> failure.files().get(0)));
    List<Tally.Finding> findings =
        sorted(
            tally.findings,
            Comparator.comparing(Tally.Finding::path)
                .thenComparingInt(finding -> finding.diagnostic().line())
                .thenComparingInt(finding -> finding.diagnostic().column()));
    List<String> notices = new ArrayList<>(setUpNotices);
    for (Failure failure : failures.subList(0, Math.min(MAX_FAILURE_NOTICES, failures.size()))) {
      String output = failure.fault().outputForPerson(streams);
      notices.add(
          "Formatter failed: "
              + failure.heading()
              + (output.isEmpty() ? "" : "\n" + output.indent(2).stripTrailing()));
    }
    if (failures.size() > MAX_FAILURE_NOTICES) {
      notices.add("… and " + (failures.size() - MAX_FAILURE_NOTICES) + " more formatter failures");
    }
    Optional<Message> message = Message.of(changed, tally.diffs.toString(), failures, findings);
    return new Summary(
        changed,
        sorted(tally.unchanged, Comparator.naturalOrder()),
        sorted(tally.skipped, Comparator.comparing(Tally.Skipped::path)),
        List.copyOf(failures),
        findings,
        message.map(Message::findings).orElse(List.of()),
        message.map(Message::text),
        List.copyOf(notices),
        status(tally, config));
  }

  private static Optional<String> status(Tally tally, Config config) {
    String ran =
        tally.formattedFiles
            + (tally.formattedFiles == 1 ? " file (" : " files (")
            + String.join(", ", tally.labels)
            + ")";
    if (tally.faults.isEmpty()) {
      return tally.formattedFiles == 0 || config.hideSummaries()
          ? Optional.empty()
          : Optional.of("✓ autoformat: " + ran);
    }
    List<String> failed = tally.faults.keySet().stream().map(Fault::formatter).distinct().toList();
    return Optional.of(
        "✗ autoformat: "
            + failed.size()
            + (failed.size() == 1 ? " batch" : " batches")
            + " failed ("
            + String.join(", ", failed)
            + ")");
  }

  private static <T> List<T> sorted(List<T> items, Comparator<T> order) {
    List<T> copy = new ArrayList<>(items);
    copy.sort(order);
    return Collections.unmodifiableList(copy);
  }
}
