package dev.turnfmt.testkit;

import static java.util.Objects.requireNonNull;

import dev.turnfmt.api.ChainStep;
import dev.turnfmt.api.Tool;
import dev.turnfmt.engine.Report;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Tests a kind of chain entry through the real engine. Each assertion runs in a temporary project
 * of its own, throws {@link AssertionError}, and also insists that the config has no issue and that
 * no other file was written.
 *
 * <pre>{@code
 * ChainStepTester.of(new UntilStable())
 *     .withMember(new HalveSpaces())
 *     .withOption("maxRounds", 5)
 *     .assertFormats("a.txt", "a    b\n", "a b\n");
 * }</pre>
 *
 * <p>It needs at least one member, and its options are those of the entry. The project's
 * environment holds an empty {@code HOME} and the test's {@code PATH}. A tester is immutable, and
 * paths are relative to the project.
 */
public final class ChainStepTester {
  private final Setup setup;

  ChainStepTester(Setup setup) {
    this.setup = setup;
  }

  /** Returns a tester for a step, which it never closes. */
  public static ChainStepTester of(ChainStep step) {
    return new ChainStepTester(Setup.of(Subject.given(Subject.Kind.CHAIN_STEP, step.id(), step)));
  }

  /** Returns a tester for the step that a service on the class path provides under an id. */
  public static ChainStepTester of(String id) {
    return new ChainStepTester(Setup.of(Subject.onClassPath(Subject.Kind.CHAIN_STEP, id)));
  }

  /** Returns this tester with one more tool at the end of the entry's list. */
  public ChainStepTester withMember(Tool tool) {
    return new ChainStepTester(setup.withMember(new Setup.Member(tool.id(), Optional.of(tool))));
  }

  /** Returns this tester with one more tool, from the class path or the step's jar, by its id. */
  public ChainStepTester withMember(String id) {
    return new ChainStepTester(
        setup.withMember(new Setup.Member(requireNonNull(id), Optional.empty())));
  }

  /** Returns this tester with one more file in the project, such as the tool's config. */
  public ChainStepTester withFile(String path, String text) {
    return new ChainStepTester(setup.withFile(path, text));
  }

  /** Returns this tester with a symbolic link in the project, such as one to an installed tool. */
  public ChainStepTester withLink(String path, Path target) {
    return new ChainStepTester(setup.withLink(path, target));
  }

  /**
   * Returns this tester with an option: a string, a number, a boolean, or a list or map of them.
   */
  public ChainStepTester withOption(String name, Object value) {
    return new ChainStepTester(setup.withOption(name, value));
  }

  /** Returns this tester with a variable in the host's environment. */
  public ChainStepTester withVariable(String name, String value) {
    return new ChainStepTester(setup.withVariable(name, value));
  }

  /** Asserts that one run of the entry formats one text to another. */
  public void assertFormats(String path, String before, String after) {
    Formatting.BY_STEP.assertFormats(setup, path, before, after);
  }

  /** Asserts that the step gives up, and tells the person why in words that hold a phrase. */
  public void assertCannotRun(String path, String text, String phrase) {
    Bench.withProject(
        setup,
        project -> {
          project.write(path, text);
          Report report = project.run(Project.Mode.SETTLE, List.of(path));
          Reports.assertCannotRun(report, setup.subject(), phrase);
        });
  }

  /**
   * Asserts what every step owes the engine. It serves each file of a batch, and uses the batch
   * only on the calling thread and until it returns. It writes no file and starts no process.
   * Several sessions and projects can share it. It ends without an exception in the dry run, where
   * files need not exist and members run nothing.
   *
   * @param suffix ends the names of the files, such as {@code .txt}
   * @param examples texts, each with its formatted form; it takes two to expose a mix-up
   */
  public void assertKeepsContract(String suffix, Map<String, String> examples) {
    Contract.assertKept(setup, Formatting.BY_STEP, suffix, examples);
  }
}
