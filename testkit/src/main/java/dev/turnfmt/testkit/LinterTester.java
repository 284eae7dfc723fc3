package dev.turnfmt.testkit;

import dev.turnfmt.api.Catalogue;
import dev.turnfmt.api.Linter;
import dev.turnfmt.api.ProjectLinter;
import dev.turnfmt.engine.Report;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/**
 * Tests a linter through the real engine. Each assertion runs in a temporary project of its own,
 * throws {@link AssertionError}, and also insists that the config has no issue and that no file was
 * written.
 *
 * <pre>{@code
 * LinterTester.of(new NoTabs()).assertFinds("a.txt", "a\n\tb\n", "2:1: error: a tab");
 * }</pre>
 *
 * <p>A finding reads {@code LINE:COLUMN: SEVERITY: MESSAGE [RULE]}. One that a {@link
 * ProjectLinter} has for another file starts with {@code PATH:}. An expected finding is any part of
 * that text; if it starts with a line and a colon, it is the start.
 *
 * <p>The project's environment holds an empty {@code HOME} and the test's {@code PATH}. A tester is
 * immutable, and paths are relative to the project.
 */
public final class LinterTester {
  private final Setup setup;

  LinterTester(Setup setup) {
    this.setup = setup;
  }

  /** Returns a tester for a linter, which it never closes. */
  public static LinterTester of(Linter linter) {
    return new LinterTester(Setup.of(Subject.given(Subject.Kind.LINTER, linter.id(), linter)));
  }

  /**
   * Returns a tester for the linter that a service on the class path provides under an id, be it in
   * a {@link Catalogue}.
   */
  public static LinterTester of(String id) {
    return new LinterTester(Setup.of(Subject.onClassPath(Subject.Kind.LINTER, id)));
  }

  /** Returns this tester with one more file in the project, such as the tool's config. */
  public LinterTester withFile(String path, String text) {
    return new LinterTester(setup.withFile(path, text));
  }

  /** Returns this tester with a symbolic link in the project, such as one to an installed tool. */
  public LinterTester withLink(String path, Path target) {
    return new LinterTester(setup.withLink(path, target));
  }

  /**
   * Returns this tester with an option: a string, a number, a boolean, or a list or map of them.
   */
  public LinterTester withOption(String name, Object value) {
    return new LinterTester(setup.withOption(name, value));
  }

  /** Returns this tester with a variable in the host's environment. */
  public LinterTester withVariable(String name, String value) {
    return new LinterTester(setup.withVariable(name, value));
  }

  /** Asserts that a text has these findings and no others, in the order of their positions. */
  public void assertFinds(String path, String text, String... findings) {
    Bench.withProject(
        setup,
        project ->
            Linting.assertFinds(project, path, List.of(findings), lint(project, path, text)));
  }

  /** Asserts that the linter runs on a text and finds nothing. */
  public void assertClean(String path, String text) {
    assertFinds(path, text);
  }

  /** Asserts that the linter cannot run, and tells the person why in words that hold a phrase. */
  public void assertCannotRun(String path, String text, String phrase) {
    Bench.withProject(
        setup,
        project -> Reports.assertCannotRun(lint(project, path, text), setup.subject(), phrase));
  }

  /**
   * Asserts what every linter owes the engine. It works on the content that it is given, and each
   * finding has the path of its source; a {@link ProjectLinter} reads the disk and may name any
   * file. It writes no file and starts no process by itself, and none at all in {@code
   * availability}. Several sessions and projects can share it, and file names that look like flags,
   * globs or shell syntax do no harm.
   *
   * @param suffix ends the names of the files, such as {@code .txt}
   * @param examples texts, each with its findings; it takes two to expose a mix-up. Copies of them
   *     lie in the project together.
   */
  public void assertKeepsContract(String suffix, Map<String, List<String>> examples) {
    Contract.assertKept(setup, new Linting(), suffix, examples);
  }

  private static Report lint(Project project, String path, String text) {
    project.write(path, text);
    return project.run(Project.Mode.CHECK, List.of(path));
  }
}
