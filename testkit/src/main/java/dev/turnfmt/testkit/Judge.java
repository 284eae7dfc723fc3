package dev.turnfmt.testkit;

import dev.turnfmt.engine.FormattedText;
import dev.turnfmt.engine.Report;
import java.util.List;

/**
 * Says whether a run gave what its samples expect.
 *
 * @param <T> what a sample expects
 */
interface Judge<T> {
  /** Returns the mode in which the whole result shows. */
  Project.Mode mode();

  void assertGives(Project project, Project.Mode mode, List<Sample<T>> samples, Report report);

  void assertGives(Project project, Sample<T> sample, FormattedText result);

  /** Returns a text for the disk, which leads one who reads it to the result of this sample. */
  String decoy(Sample<T> sample);

  /** Says what is wrong, and the fix, if files are right alone and wrong in a batch. */
  String mixUp();
}
