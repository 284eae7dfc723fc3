package dev.turnfmt.cli.format;

import dev.turnfmt.cli.runtime.Invocation;
import dev.turnfmt.cli.terminal.Style;
import dev.turnfmt.engine.Report;
import dev.turnfmt.platform.Misnamed;
import dev.turnfmt.platform.Visible;
import java.io.PrintStream;
import java.util.Collection;
import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.function.Predicate;

/** Shows a report to a person: results on stdout, all else on stderr. */
record ReportPrinter(Invocation invocation, Report report, boolean checkOnly) {
  /** Reasons for a skip that the config asks for, and that any directory is full of. */
  private static final Set<String> ROUTINE = Set.of("no-chain", "excluded", "ignored", "binary");

  private static final int MAX_NAMED_FILES = 20;

  void printChanges() {
    Style style = invocation.outStyle();
    String verb = checkOnly ? style.yellow("would format ") : style.green("formatted ");
    report.changed().forEach(path -> invocation.out().println(verb + Visible.line(path)));
    printDiagnostics(invocation.out(), style);
  }

  /** Prints nothing but the diffs on stdout, so that it can be applied as a patch. */
  void printDiffs(Collection<String> diffs) {
    for (String diff : diffs) {
      String shown = invocation.terminals().out() ? Visible.diff(diff) : diff;
      invocation
          .out()
          .print(invocation.outStyle().diff(shown.endsWith("\n") ? shown : shown + "\n"));
    }
    printDiagnostics(invocation.err(), invocation.errStyle());
  }

  /** Prints notices, failures, and the skips that could surprise. */
  void printProblems(Predicate<String> wasNamed) {
    PrintStream err = invocation.err();
    Style style = invocation.errStyle();
    report.typedNotices().stream()
        .filter(notice -> !notice.kind().equals("formatter-failed")) // They follow in full.
        .forEach(notice -> err.println(style.yellow(notice.text())));
    printMisnamed();
    for (var failure : report.failures()) {
      if (failure.kind().equals("crash") && hasPluginNotice(failure.formatter())) {
        continue;
      }
      String cause =
          failure.kind().equals("exit") ? "exit " + failure.exitCode().orElse(1) : failure.kind();
      String files = firstOf(failure.files());
      err.println(
          style.red(Visible.line(failure.formatter() + " failed (" + cause + ") on " + files)));
      err.print(failure.output().indent(2));
    }
    for (var skip : report.skipped()) {
      if (wasNamed.test(skip.path())) {
        err.println("skipped " + Visible.line(skip.path()) + " (" + skip.reason() + ")");
      }
    }
    if (report.skipped().stream().anyMatch(skip -> skip.reason().equals("legacy"))) {
      err.println("legacyFiles spares files that were never formatted; --whole formats them too.");
    }
  }

  private boolean hasPluginNotice(String tool) {
    return report.typedNotices().stream()
        .anyMatch(
            notice ->
                notice.kind().equals("plugin-failed") && notice.tool().equals(Optional.of(tool)));
  }

  void printMisnamed() {
    List<String> paths =
        report.skipped().stream()
            .filter(skip -> skip.reason().equals("name-encoding"))
            .map(Report.Skipped::path)
            .toList();
    if (!paths.isEmpty()) {
      invocation.err().println(invocation.errStyle().yellow(Misnamed.notice(paths)));
    }
  }

  /** A broken config fails every file alike. */
  private static String firstOf(List<String> files) {
    int more = files.size() - MAX_NAMED_FILES;
    return more > 0
        ? String.join(", ", files.subList(0, MAX_NAMED_FILES)) + " and " + more + " more"
        : String.join(", ", files);
  }

  void printSummary() {
    StringJoiner summary = new StringJoiner(", ");
    int changed = report.changed().size();
    summary.add(
        changed + (changed == 1 ? " file" : " files") + (checkOnly ? " would change" : " changed"));
    summary.add(report.unchanged().size() + " unchanged");
    long failed =
        report.failures().stream().flatMap(each -> each.files().stream()).distinct().count();
    if (failed > 0) {
      summary.add(failed + " failed");
    }
    NavigableMap<String, Integer> skips = new TreeMap<>();
    report.skipped().forEach(skip -> skips.merge(skip.reason(), 1, Integer::sum));
    if (changed + report.unchanged().size() + failed > 0) {
      skips.keySet().removeAll(ROUTINE);
    }
    skips.forEach((reason, count) -> summary.add(count + " skipped (" + reason + ")"));
    invocation.err().println(invocation.errStyle().bold(summary.toString()));
  }

  private void printDiagnostics(PrintStream stream, Style style) {
    for (var found : report.diagnostics()) {
      String place = Visible.line(found.path()) + ":" + found.line() + ":" + found.column();
      String severity =
          found.severity().equals("error") ? style.red("error") : style.yellow(found.severity());
      String rule =
          found.rule().isEmpty() ? "" : style.dim(" (" + Visible.line(found.rule()) + ")");
      stream.println(place + " " + severity + " " + Visible.entry(found.message()) + rule);
    }
  }
}
