package dev.turnfmt.api;

import java.util.List;

/** Finds problems in files and changes nothing. */
public interface Linter extends Tool {
  /**
   * Lints a batch. A source may hold a file's earlier content, so work on the content.
   *
   * @param sources never empty, and only files for which the linter is available
   * @return the findings, each with the path of one of the sources
   * @throws ToolException if the linter could not run; the person is told, and the model is not
   */
  List<Diagnostic> lint(List<Source> sources, Context context) throws ToolException;
}
