package dev.turnfmt.testkit;

import dev.turnfmt.engine.FormattedText;
import dev.turnfmt.engine.Report;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Judges findings, of which a sample expects one for each of its phrases. */
final class Linting implements Judge<List<String>> {
  private static final Pattern POSITION = Pattern.compile("\\d+:");
  private static final Comparator<Report.Finding> ORDER =
      Comparator.comparing(Report.Finding::path)
          .thenComparingInt(Report.Finding::line)
          .thenComparingInt(Report.Finding::column)
          .thenComparing(Report.Finding::message);

  /** Also counts what a whole-project check finds in other files. */
  static void assertFinds(Project project, String path, List<String> phrases, Report report) {
    assertRan(project, report);
    assertMatch(project.reported(path), phrases, report.diagnostics());
  }

  @Override
  public Project.Mode mode() {
    return Project.Mode.CHECK;
  }

  @Override
  public void assertGives(
      Project project, Project.Mode mode, List<Sample<List<String>>> samples, Report report) {
    assertRan(project, report);
    for (Sample<List<String>> sample : samples) {
      String path = project.reported(sample.path());
      List<Report.Finding> own =
          report.diagnostics().stream().filter(finding -> finding.path().equals(path)).toList();
      assertMatch(path, sample.expected(), own);
    }
  }

  @Override
  public void assertGives(Project project, Sample<List<String>> sample, FormattedText result) {
    assertGives(project, mode(), List.of(sample), result.report());
  }

  @Override
  public String decoy(Sample<List<String>> sample) {
    return sample.text();
  }

  @Override
  public String mixUp() {
    return "mixes up the sources of a batch, though each is right alone. Lint every source, and"
        + " give each finding the path of its own; Context.lintEach helps.";
  }

  private static void assertRan(Project project, Report report) {
    if (!report.skipped().isEmpty()
        || !report.failures().isEmpty()
        || !Reports.obstacles(report, project.subject()).isEmpty()) {
      throw new AssertionError(
          project.subject().name() + " did not lint every file: " + Reports.describe(report));
    }
  }

  private static void assertMatch(String path, List<String> phrases, List<Report.Finding> found) {
    List<String> lines = found.stream().sorted(ORDER).map(each -> line(each, path)).toList();
    if (lines.size() != phrases.size()
        || !IntStream.range(0, lines.size()).allMatch(at -> fits(lines.get(at), phrases.get(at)))) {
      throw new AssertionError(
          "%s did not get the expected findings\nexpected: %s\n but was: %s"
              .formatted(path, Json.of(phrases), Json.of(lines)));
    }
  }

  /** A position is at the start, or line 2 would pass for line 12, or for a column. */
  private static boolean fits(String line, String phrase) {
    return POSITION.matcher(phrase).lookingAt() ? line.startsWith(phrase) : line.contains(phrase);
  }

  private static String line(Report.Finding finding, String ownPath) {
    return "%s%d:%d: %s: %s%s"
        .formatted(
            finding.path().equals(ownPath) ? "" : finding.path() + ":",
            finding.line(),
            finding.column(),
            finding.severity(),
            finding.message(),
            finding.rule().isEmpty() ? "" : " [" + finding.rule() + "]");
  }
}
