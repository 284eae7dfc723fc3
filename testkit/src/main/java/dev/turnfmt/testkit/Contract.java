package dev.turnfmt.testkit;

import dev.turnfmt.api.ProjectLinter;
import dev.turnfmt.engine.FormattedText;
import dev.turnfmt.engine.Report;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Puts a subject through all that the engine may ask of it. Each stage differs in one respect from
 * those that have passed, so the first that fails names the cause. What was seen directly, by a spy
 * or in the flight record, comes before any such conclusion.
 *
 * @param <T> what a sample expects
 */
final class Contract<T> {
  private static final List<String> AWKWARD_NAMES =
      List.of(
          "with space",
          "-dash",
          "@at",
          "#hash",
          "it's \"quoted\"",
          "$HOME;&",
          "[id]/page",
          "{a,b}/(c)");
  private static final int SESSIONS = 4;
  private static final String UNSAFE =
      "is not safe under threads: it goes wrong with several sessions at once. "
          + Fixes.SHARED_STATE;
  private static final String READS_DISK =
      "reads the file on disk, which need not exist or hold the content that it is given. Work on"
          + " the Source, or hand it to a program with Command.withInput, Context.runOnFiles or"
          + " Context.runInPlace, whose Rewrite has the result.";

  private final Bench bench;
  private final Judge<T> judge;
  private final String suffix;
  private final List<Sample<T>> examples;

  private Contract(Bench bench, Judge<T> judge, String suffix, Map<String, T> examples) {
    this.bench = bench;
    this.judge = judge;
    this.suffix = suffix;
    this.examples =
        new TreeMap<>(examples)
            .entrySet().stream().map(it -> new Sample<>("", it.getKey(), it.getValue())).toList();
  }

  static <T> void assertKept(Setup setup, Judge<T> judge, String suffix, Map<String, T> examples) {
    if (Set.copyOf(examples.values()).size() < 2) {
      throw new IllegalArgumentException("give at least two examples with different results");
    }
    try (Bench bench = new Bench(setup);
        FlightRecord record = new FlightRecord(bench)) {
      AssertionError failure = null;
      try {
        new Contract<>(bench, judge, suffix, examples).runStages();
      } catch (AssertionError e) {
        failure = bench.seen.withCrash(e);
      }
      List<String> breaches =
          Stream.concat(
                  Stream.concat(bench.seen.breaches.stream().limit(3), record.breaches().stream())
                      .map(breach -> setup.subject().name() + " " + breach),
                  Stream.ofNullable(failure instanceof Breach ? failure.getMessage() : null))
              .toList();
      if (!breaches.isEmpty()) {
        throw new AssertionError(String.join("\n", breaches), failure);
      } else if (failure != null) {
        throw failure;
      }
    }
  }

  private void runStages() {
    Project project = bench.project(bench.setup);
    firstImpressions(project);
    if (getsContent()) {
      stage(READS_DISK, () -> runOnTexts(project));
    }
    stage(UNSAFE, () -> runInARush(project));
    stage(judge.mixUp(), () -> run(project, judge.mode(), List.of(batch("batch", 0))));
    if (getsContentInBatches()) {
      stage(READS_DISK, () -> runAfterAnEarlierStep(project));
    }
    stage(
        "trips over a file name that looks like a flag, a glob or shell syntax. Pass each absolute"
            + " path as one argument, through no shell, and take it literally in the output.",
        () -> run(project, judge.mode(), List.of(spread(AWKWARD_NAMES, 0))));
    stage(UNSAFE, () -> run(project, judge.mode(), perSession(at -> batch(at + "/file", at))));
    if (isStep() && bench.instance.isPresent()) {
      DryRunCheck.assertCopes(bench.seen, project);
    }
    project.delete();
    stage(
        "is not safe across projects: it goes wrong in a second one. " + Fixes.SHARED_STATE,
        () -> run(bench.project(bench.setup), judge.mode(), List.of(batch("batch", 1))));
  }

  /** A subject that holds on to the first settings that it meets is made to meet the wrong ones. */
  private void firstImpressions(Project project) {
    if (bench.setup.hasSettings()) {
      Project other = bench.project(bench.setup.withoutSettings());
      runUnjudged(other);
      other.delete();
    }
    bench.seen.wantsPreparation.set(true);
    runUnjudged(project);
    stage(
        bench.setup.hasSettings()
            ? "does not give an example's result. If the example is right, it is not safe across"
                + " projects, and kept the settings of one without your options and files. "
                + Fixes.SHARED_STATE
            : "does not give an example's result.",
        () -> runEachAlone(project));
  }

  /** Shows a write to a source, which in a settle would pass for the user's edit. */
  private void runUnjudged(Project project) {
    List<Sample<T>> samples = spread(List.of("first"), 0);
    samples.forEach(sample -> project.write(sample.path(), sample.text()));
    project.run(Project.Mode.CHECK, Sample.paths(samples));
    samples.forEach(sample -> Io.delete(project.file(sample.path())));
  }

  private void runEachAlone(Project project) {
    for (Sample<T> sample : spread(List.of("alone"), 0)) {
      run(project, judge.mode(), List.of(List.of(sample)));
    }
  }

  /** A spy repeats a tool's calls, so those must not write; a step's it only lines up. */
  private void runInARush(Project project) {
    bench.seen.rush = Optional.of(new Rush(SESSIONS));
    try {
      run(
          project,
          isStep() ? Project.Mode.SETTLE : Project.Mode.CHECK,
          perSession(at -> List.of(example(at).at("rush" + at + suffix))));
    } finally {
      bench.seen.rush = Optional.empty();
    }
  }

  private boolean getsContent() {
    return !isStep() && bench.instance.filter(ProjectLinter.class::isInstance).isEmpty();
  }

  /** A linter runs once a batch is written, and a test's own config lacks the earlier step. */
  private boolean getsContentInBatches() {
    return bench.setup.subject().kind() == Subject.Kind.FORMATTER
        && !bench.setup.files().containsKey(Setup.CONFIG_FILE);
  }

  private boolean isStep() {
    return bench.setup.subject().kind() == Subject.Kind.CHAIN_STEP;
  }

  /** Each file first holds something else, and then does not exist, which a tool may refuse. */
  private void runOnTexts(Project project) {
    for (Sample<T> sample : spread(List.of("unsaved"), 0)) {
      project.write(sample.path(), decoyFor(sample));
      judge.assertGives(project, sample, project.runOnText(sample.path(), sample.text()));
      Io.delete(project.file(sample.path()));
      FormattedText result = project.runOnText(sample.path(), sample.text());
      if (result.report().skipped().stream().noneMatch(it -> it.reason().equals("unavailable"))) {
        judge.assertGives(project, sample, result);
      }
    }
  }

  private void runAfterAnEarlierStep(Project project) {
    List<Sample<T>> samples = batch("edited", 0);
    for (Sample<T> sample : samples) {
      project.write(sample.path(), decoyFor(sample));
      bench.earlierStep.willGive(project.file(sample.path()), sample.text());
    }
    judgeRun(project, judge.mode(), List.of(samples));
  }

  private String decoyFor(Sample<T> sample) {
    return examples.stream()
        .filter(other -> !other.expected().equals(sample.expected()))
        .map(judge::decoy)
        .findFirst()
        .orElseThrow();
  }

  private void run(Project project, Project.Mode mode, List<List<Sample<T>>> sessions) {
    sessions.forEach(batch -> batch.forEach(sample -> project.write(sample.path(), sample.text())));
    judgeRun(project, mode, sessions);
  }

  /** The files go afterwards, because a whole-project check would meet them again. */
  private void judgeRun(Project project, Project.Mode mode, List<List<Sample<T>>> sessions) {
    List<List<String>> paths = sessions.stream().map(Sample::paths).toList();
    List<Report> reports = project.runAtOnce(mode, paths);
    for (int at = 0; at < sessions.size(); at++) {
      judge.assertGives(project, mode, sessions.get(at), reports.get(at));
    }
    paths.forEach(batch -> batch.forEach(path -> Io.delete(project.file(path))));
  }

  private void stage(String conclusion, Runnable stage) {
    try {
      stage.run();
    } catch (Breach known) {
      throw known;
    } catch (AssertionError e) {
      String name = bench.setup.subject().name();
      throw new AssertionError(name + " " + conclusion + "\n" + e.getMessage(), e);
    }
  }

  private List<List<Sample<T>>> perSession(IntFunction<List<Sample<T>>> batch) {
    return IntStream.range(0, SESSIONS).mapToObj(batch).toList();
  }

  /** Returns files whose results do not stay in place if they are reversed, rotated or sorted. */
  private List<Sample<T>> batch(String name, int shift) {
    List<Sample<T>> samples = new ArrayList<>(spread(List.of(name + "z"), shift));
    samples.addAll(spread(List.of(name + "y"), shift + 1));
    samples.addAll(spread(List.of(name + "x"), shift));
    return samples;
  }

  /** Returns every example under every name. */
  private List<Sample<T>> spread(List<String> names, int shift) {
    List<Sample<T>> samples = new ArrayList<>();
    for (String name : names) {
      for (int at = 0; at < examples.size(); at++) {
        samples.add(example(at + shift).at(name + samples.size() + suffix));
      }
    }
    return samples;
  }

  private Sample<T> example(int index) {
    return examples.get(index % examples.size());
  }
}
