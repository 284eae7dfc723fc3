package dev.turnfmt.testkit;

import dev.turnfmt.api.Catalogue;
import dev.turnfmt.api.Formatter;
import dev.turnfmt.engine.Report;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/**
 * Tests a formatter through the real engine. Each assertion runs in a temporary project of its own,
 * throws {@link AssertionError}, and also insists that the config has no issue and that no other
 * file was written.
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
  private final Setup setup;

  FormatterTester(Setup setup) {
    this.setup = setup;
  }

  /** Returns a tester for a formatter, which it never closes. */
  public static FormatterTester of(Formatter formatter) {
    return new FormatterTester(
        Setup.of(Subject.given(Subject.Kind.FORMATTER, formatter.id(), formatter)));
  }

  /**
   * Returns a tester for the formatter that a service on the class path provides under an id, be it
   * in a {@link Catalogue}.
   */
  public static FormatterTester of(String id) {
    return new FormatterTester(Setup.of(Subject.onClassPath(Subject.Kind.FORMATTER, id)));
  }

  /** Returns this tester with one more file in the project, such as the tool's config. */
  public FormatterTester withFile(String path, String text) {
    return new FormatterTester(setup.withFile(path, text));
  }

  /** Returns this tester with a symbolic link in the project, such as one to an installed tool. */
  public FormatterTester withLink(String path, Path target) {
    return new FormatterTester(setup.withLink(path, target));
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
    Formatting.BY_FORMATTER.assertFormats(setup, path, before, after);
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
          path + " was not skipped as " + reason + ": " + Reports.describe(report));
    }
  }

  /** Asserts that the formatter fails on a text, which is kept, with output that holds a phrase. */
  public void assertFails(String path, String text, String phrase) {
    Report report = formatInVain(path, text);
    if (report.failures().stream().noneMatch(failure -> failure.output().contains(phrase))) {
      throw new AssertionError(
          path + " did not fail with \"" + phrase + "\": " + Reports.describe(report));
    }
  }

  /**
   * Asserts what every formatter owes the engine. It works on the content that it is given, and
   * returns one outcome for each source, in order. It writes no file and starts no process by
   * itself, and none at all in {@code availability}. Several sessions and projects can share it. A
   * second run changes nothing, and file names that look like flags, globs or shell syntax do no
   * harm.
   *
   * @param suffix ends the names of the files, such as {@code .txt}
   * @param examples texts, each with its formatted form; it takes two to expose a mix-up
   */
  public void assertKeepsContract(String suffix, Map<String, String> examples) {
    Contract.assertKept(setup, Formatting.BY_FORMATTER, suffix, examples);
  }

  private Report formatInVain(String path, String text) {
    try (Bench bench = new Bench(setup)) {
      Project project = bench.project(setup);
      project.write(path, text);
      Report report = project.run(Project.Mode.SETTLE, List.of(path));
      Formatting.assertText(path + " was to be left as it is", text, project.read(path));
      return report;
    }
  }
}
