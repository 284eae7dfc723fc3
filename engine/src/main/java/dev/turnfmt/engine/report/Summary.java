package dev.turnfmt.engine.report;

import dev.turnfmt.engine.config.Config;
import dev.turnfmt.platform.Visible;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The result of a flush, sorted and worded. */
public record Summary(
    List<String> changed,
    List<String> unchanged,
    List<Tally.Skipped> skipped,
    List<Failure> failures,
    List<Tally.Finding> findings,
    List<Tally.Finding> findingsInMessage,
    Optional<String> message,
    List<Notice> notices,
    Optional<String> status) {
  private static final int MAX_FAILURE_NOTICES = 10;

  public static final Summary EMPTY = ofNotices(List.of());

  /** A fault, the files at fault, and the output that the report shows. */
  public record Failure(Fault fault, List<String> files, String output) {
    String heading() {
      return Visible.line(fault.formatter())
          + " ("
          + fault.cause()
          + ") on "
          + Message.fileList(files);
    }

    private Notice notice(Config.Streams streams, boolean isLogged) {
      if (fault.isThrown()) {
        String advice = isLogged ? ", with the stack from `turnfmt log`" : "";
        String text =
            "Plugin failed: %s\n%s  Tell the plugin's author%s."
                .formatted(heading(), output.indent(2), advice);
        return new Notice(Notice.Kind.PLUGIN_FAILED, fault.formatter(), text);
      }
      String text =
          "Formatter failed: " + heading() + "\n" + fault.outputForPerson(streams).indent(2);
      return new Notice(Notice.Kind.FORMATTER_FAILED, fault.formatter(), text.stripTrailing());
    }
  }

  public static Summary ofNotices(List<Notice> notices) {
    Optional<String> none = Optional.empty();
    return new Summary(
        List.of(), List.of(), List.of(), List.of(), List.of(), List.of(), none, notices, none);
  }

  public static Summary of(Tally tally, List<Notice> setUpNotices, Config config) {
    Config.Streams streams = config.output().onFailure();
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
    List<String> told = sorted(tally.changedForModel, Comparator.naturalOrder());
    List<Failure> mendable = failures.stream().filter(each -> !each.fault().isThrown()).toList();
    Optional<Message> message =
        Message.of(told, tally.preview, tally.diffs.toString(), mendable, findings);
    return new Summary(
        sorted(tally.changed, Comparator.naturalOrder()),
        sorted(tally.unchanged, Comparator.naturalOrder()),
        sorted(tally.skipped, Comparator.comparing(Tally.Skipped::path)),
        List.copyOf(failures),
        findings,
        message.map(Message::findings).orElse(List.of()),
        message.map(Message::text),
        Stream.concat(setUpNotices.stream(), failureNotices(failures, streams, !tally.preview))
            .toList(),
        status(tally, config).map(Visible::line));
  }

  public Summary withNotices(List<Notice> more) {
    List<Notice> all = Stream.concat(notices.stream(), more.stream()).toList();
    return new Summary(
        changed, unchanged, skipped, failures, findings, findingsInMessage, message, all, status);
  }

  private static Stream<Notice> failureNotices(
      List<Failure> failures, Config.Streams streams, boolean isLogged) {
    int more = failures.size() - MAX_FAILURE_NOTICES;
    Notice rest =
        new Notice(Notice.Kind.FORMATTER_FAILED, "", "… and " + more + " more formatter failures");
    return Stream.concat(
        failures.stream()
            .limit(MAX_FAILURE_NOTICES)
            .map(failure -> failure.notice(streams, isLogged)),
        more > 0 ? Stream.of(rest) : Stream.empty());
  }

  private static Optional<String> status(Tally tally, Config config) {
    List<String> failed = tally.faults.keySet().stream().map(Fault::formatter).distinct().toList();
    if (!failed.isEmpty()) {
      String batches = failed.size() + (failed.size() == 1 ? " batch" : " batches");
      return Optional.of(
          "✗ autoformat: " + batches + " failed (" + String.join(", ", failed) + ")");
    }
    String files = tally.formattedFiles + (tally.formattedFiles == 1 ? " file" : " files");
    return tally.formattedFiles == 0 || config.hideSummaries()
        ? Optional.empty()
        : Optional.of("✓ autoformat: " + files + " (" + String.join(", ", tally.labels) + ")");
  }

  private static <T> List<T> sorted(List<T> items, Comparator<T> order) {
    List<T> copy = new ArrayList<>(items);
    copy.sort(order);
    return Collections.unmodifiableList(copy);
  }
}
