package dev.turnfmt.testkit;

import dev.turnfmt.engine.FormattedText;
import dev.turnfmt.engine.Report;
import java.util.List;

/**
 * Judges formatted text.
 *
 * @param mustSettle whether a second run must change nothing
 */
record Formatting(boolean mustSettle, String mixUp) implements Judge<String> {
  static final Formatting BY_FORMATTER =
      new Formatting(
          true,
          "mixes up the sources of a batch, though each is right alone. Return one outcome for each"
              + " source, in the order of the sources; Context.formatEach does.");
  static final Formatting BY_STEP =
      new Formatting(
          false,
          "goes wrong in a batch, though each file is right alone. Run the members on every file of"
              + " Batch.files().");

  static void assertText(String complaint, String expected, String actual) {
    if (!actual.equals(expected)) {
      throw new AssertionError(
          "%s\nexpected: %s\n but was: %s"
              .formatted(complaint, Json.quote(expected), Json.quote(actual)));
    }
  }

  void assertFormats(Setup setup, String path, String before, String after) {
    Bench.withProject(
        setup,
        project -> {
          project.write(path, before);
          Report report = project.run(mode(), List.of(path));
          assertGives(project, mode(), List.of(new Sample<>(path, before, after)), report);
        });
  }

  @Override
  public Project.Mode mode() {
    return Project.Mode.SETTLE;
  }

  @Override
  public void assertGives(
      Project project, Project.Mode mode, List<Sample<String>> samples, Report report) {
    assertTookAll(project, samples, report);
    if (mode == Project.Mode.CHECK) {
      samples.forEach(sample -> assertForeseen(project, sample, report));
      return;
    }
    assertHold(project, samples, "was not formatted as expected");
    if (mustSettle) {
      assertTookAll(project, samples, project.run(mode, Sample.paths(samples)));
      assertHold(project, samples, "changed again in a second run");
    }
  }

  @Override
  public void assertGives(Project project, Sample<String> sample, FormattedText result) {
    assertTookAll(project, List.of(sample), result.report());
    assertText(sample.path() + " was not formatted as expected", sample.expected(), result.text());
  }

  @Override
  public String decoy(Sample<String> sample) {
    return sample.expected();
  }

  private static void assertTookAll(Project project, List<Sample<String>> samples, Report report) {
    if (!report.failures().isEmpty()
        || !Reports.obstacles(report, project.subject()).isEmpty()
        || report.changed().size() + report.unchanged().size() != samples.size()) {
      throw new AssertionError(
          project.subject().name() + " did not format every file: " + Reports.describe(report));
    }
  }

  private static void assertForeseen(Project project, Sample<String> sample, Report report) {
    boolean changes = !sample.text().equals(sample.expected());
    if (report.changed().contains(project.reported(sample.path())) != changes) {
      throw new AssertionError(
          "a check that writes nothing took %s for %s"
              .formatted(Json.quote(sample.text()), changes ? "formatted" : "unformatted"));
    }
  }

  private static void assertHold(Project project, List<Sample<String>> samples, String complaint) {
    for (Sample<String> sample : samples) {
      assertText(sample.path() + " " + complaint, sample.expected(), project.read(sample.path()));
    }
  }
}
