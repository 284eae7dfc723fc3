package dev.turnfmt.testkit;

import dev.turnfmt.api.Formatter;
import dev.turnfmt.engine.Report;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;

/**
 * Tests a formatter through the real engine. Each assertion runs in a temporary project of its own,
 * throws {@link AssertionError}, and also insists that no other file was written.
 *
 * <pre>{@code
 * FormatterTester.of(new SortLines())
 *     .withOption("reverse", true)
 *     .assertFormats("names.txt", "a\nb\n", "b\na\n");
 * }</pre>
 *
 * <p>The project's environment holds an empty {@code HOME} and the test's {@code PATH}. A tester is
 * immutable, and paths are relative to the project.
 */
public final class FormatterTester {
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
  private static final int CONCURRENT_SESSIONS = 4;

  private final Setup setup;

  private FormatterTester(Setup setup) {
    this.setup = setup;
  }

  /** Returns a tester for a formatter. */
  public static FormatterTester of(Formatter formatter) {
    return new FormatterTester(Setup.of(formatter.id(), List.of(formatter)));
  }

  /** Returns a tester for the formatter that a service on the class path provides under an id. */
  public static FormatterTester of(String id) {
    return new FormatterTester(Setup.of(id, List.of()));
  }

  /** Returns this tester with one more file in the project, such as the tool's config. */
  public FormatterTester withFile(String path, String text) {
    return new FormatterTester(setup.withFile(path, text));
  }

  /** Returns this tester with a symbolic link in the project, such as one to an installed tool. */
  public FormatterTester withLink(String path, Path target) {
    return new FormatterTester(setup.withLink(path, target.toAbsolutePath()));
  }

  /**
   * Returns this tester with an option: a string, a number, a boolean, or a list or map of them.
   */
  public FormatterTester withOption(String name, Object value) {
    return new FormatterTester(setup.withOption(name, value));
  }

  /** Returns this tester with a variable in the host's environment. */
  public FormatterTester withVariable(String name, String value) {
    return new FormatterTester(setup.withVariable(name, value));
  }

  /** Asserts that one text is formatted to another, which a second run leaves as it is. */
  public void assertFormats(String path, String before, String after) {
    try (Project project = new Project(setup)) {
      project.assertFormats(List.of(new Project.Example(path, before, after)));
      project.assertNothingElseWritten();
    }
  }

  /** Asserts that the formatter takes a text and leaves it as it is. */
  public void assertUnchanged(String path, String text) {
    assertFormats(path, text, text);
  }

  /** Asserts that a file is skipped for a reason of the report's, such as {@code ignored}. */
  public void assertSkips(String path, String text, String reason) {
    Report report = formatInVain(path, text);
    if (report.skipped().stream().noneMatch(skip -> skip.reason().equals(reason))) {
      throw new AssertionError(
          path + " was not skipped as " + reason + ": " + Project.describe(report));
    }
  }

  /** Asserts that the formatter fails on a text, which is kept, with output that holds a phrase. */
  public void assertFails(String path, String text, String phrase) {
    Report report = formatInVain(path, text);
    if (report.failures().stream().noneMatch(failure -> failure.output().contains(phrase))) {
      throw new AssertionError(
          path + " did not fail with \"" + phrase + "\": " + Project.describe(report));
    }
  }

  /**
   * Asserts what every formatter owes the engine: each source of a batch gets its own outcome, a
   * second run changes nothing, file names that look like flags, globs or shell syntax do no harm,
   * and several sessions can use it at once.
   *
   * @param suffix ends the names of the files, such as {@code .txt}
   * @param examples texts, each with its formatted form; it takes two to expose a mix-up
   */
  public void assertKeepsContract(String suffix, Map<String, String> examples) {
    if (Set.copyOf(examples.values()).size() < 2) {
      throw new IllegalArgumentException("give at least two examples with different results");
    }
    try (Project project = new Project(setup)) {
      project.assertFormats(spread(examples, AWKWARD_NAMES, suffix));
      project.assertFormatsAtOnce(
          IntStream.range(0, CONCURRENT_SESSIONS)
              .mapToObj(session -> spread(examples, List.of("session" + session + "/file"), suffix))
              .toList());
      project.assertNothingElseWritten();
    }
  }

  private static List<Project.Example> spread(
      Map<String, String> examples, List<String> names, String suffix) {
    List<Project.Example> files = new ArrayList<>();
    for (String name : names) {
      new TreeMap<>(examples)
          .forEach(
              (before, after) ->
                  files.add(new Project.Example(name + files.size() + suffix, before, after)));
    }
    return files;
  }

  private Report formatInVain(String path, String text) {
    try (Project project = new Project(setup)) {
      project.write(path, text);
      Report report = project.format(List.of(path));
      project.assertHolds(path, text, "was to be left as it is");
      project.assertNothingElseWritten();
      return report;
    }
  }
}
