package dev.turnfmt.cli.history;

import dev.turnfmt.cli.terminal.Style;
import dev.turnfmt.engine.setup.History;
import dev.turnfmt.platform.Visible;
import java.io.PrintStream;
import java.time.Duration;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.UnaryOperator;

/** Shows flushes to a person: every change and failure, and the first few of the other files. */
record LogPrinter(PrintStream out, Style style, boolean withDiffs) {
  private static final int MAX_QUIET_ROWS = 10;
  private static final int LABEL_WIDTH = 11;
  private static final DateTimeFormatter TIME =
      DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm:ss", Locale.ROOT);

  /** Returns what tells one flush from another. */
  static String title(History.Flush flush) {
    String time = TIME.format(flush.time().atZone(ZoneId.systemDefault()));
    String host = flush.host().isEmpty() ? "" : flush.host() + ", ";
    return time + " (" + Visible.line(host + flush.reason()) + ")";
  }

  void print(List<History.Flush> flushes) {
    String gap = "";
    for (History.Flush flush : flushes) {
      String took = flush.duration().map(LogPrinter::words).orElse("killed, or still running");
      String undone = flush.undone() ? style.yellow(", undone") : "";
      out.println(gap + style.bold(title(flush)) + " " + took + undone);
      printRows(flush);
      if (withDiffs) {
        flush.files().forEach(this::printDiff);
      }
      gap = "\n";
    }
  }

  private void printRows(History.Flush flush) {
    Set<String> named = new HashSet<>();
    for (History.File file : flush.files()) {
      if (file.changed()) {
        String label = file.undone() ? "undone" : "formatted";
        row(file.undone() ? style::yellow : style::green, label, withTools(file));
      }
    }
    for (History.Failure failure : flush.failures()) {
      String cause = failure.kind().equals("exit") ? "exit " + failure.exitCode() : failure.kind();
      String files = String.join(", ", failure.files());
      row(style::red, "failed", (files + " (" + failure.formatter() + ", " + cause + ")").strip());
      out.print(Visible.text(failure.output()).indent(2 + LABEL_WIDTH + 2));
      named.addAll(failure.files());
    }
    flush.skipped().forEach(skip -> named.add(skip.path()));
    quietRows(
        "unchanged",
        flush.files().stream()
            .filter(file -> !file.changed() && !named.contains(file.path()))
            .map(LogPrinter::withTools)
            .toList());
    quietRows(
        "skipped",
        flush.skipped().stream().map(skip -> skip.path() + " (" + skip.reason() + ")").toList());
    if (flush.findings() > 0) {
      row(
          style::yellow,
          "found",
          flush.findings() + (flush.findings() == 1 ? " problem" : " problems"));
    }
    if (flush.omitted() > 0) {
      row(style::dim, "omitted", flush.omitted() + " more, for which there was no room");
    }
  }

  private void quietRows(String label, List<String> rows) {
    rows.stream().limit(MAX_QUIET_ROWS).forEach(text -> row(style::dim, label, text));
    if (rows.size() > MAX_QUIET_ROWS) {
      row(style::dim, label, "… and " + (rows.size() - MAX_QUIET_ROWS) + " more");
    }
  }

  private void row(UnaryOperator<String> colour, String label, String text) {
    String padding = " ".repeat(LABEL_WIDTH - label.length());
    out.println("  " + colour.apply(label) + padding + Visible.line(text));
  }

  private void printDiff(History.File file) {
    if (file.changed()) {
      out.print(
          file.diff()
              .get()
              .map(diff -> style.diff(Visible.diff(Visible.patch(file.path(), diff))))
              .orElse("No diff of " + Visible.line(file.path()) + ": the flush was too large.\n"));
    }
  }

  private static String withTools(History.File file) {
    return file.path()
        + (file.tools().isEmpty() ? "" : " (" + String.join(", ", file.tools()) + ")");
  }

  private static String words(Duration took) {
    long millis = took.toMillis();
    return millis < 1000 ? millis + " ms" : String.format(Locale.ROOT, "%.1f s", millis / 1000.0);
  }
}
