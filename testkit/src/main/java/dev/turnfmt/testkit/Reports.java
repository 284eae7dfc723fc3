package dev.turnfmt.testkit;

import dev.turnfmt.engine.Report;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Reads a report for an assertion. */
final class Reports {
  private Reports() {}

  static String describe(Report report) {
    return "changed %s, unchanged %s, skipped %s, failures %s, notices %s"
        .formatted(
            report.changed(),
            report.unchanged(),
            report.skipped(),
            report.failures(),
            report.notices());
  }

  /** Returns the notices that say why something did not run, and none that are only remarks. */
  static List<Report.Notice> obstacles(Report report, Subject subject) {
    return report.typedNotices().stream()
        .filter(notice -> notice.tool().equals(Optional.of(subject.id())))
        .filter(notice -> !notice.kind().equals("other"))
        .toList();
  }

  /** Asserts that the person is told why the subject cannot run. A crash tells them no fix. */
  static void assertCannotRun(Report report, Subject subject, String phrase) {
    if (obstacles(report, subject).stream()
        .filter(notice -> Set.of("unavailable", "config-error").contains(notice.kind()))
        .noneMatch(notice -> notice.text().contains(phrase))) {
      throw new AssertionError(
          "%s did not say that it cannot run, with \"%s\"; throw ToolException.unavailable: %s"
              .formatted(subject.name(), phrase, describe(report)));
    }
  }
}
