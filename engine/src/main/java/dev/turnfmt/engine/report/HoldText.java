package dev.turnfmt.engine.report;

import dev.turnfmt.api.Diagnostic;
import dev.turnfmt.platform.FileTree;
import java.nio.file.Path;
import java.util.List;

/** Words open errors for the model. */
public enum HoldText {
  BEFORE_COMMIT(
      "The command was not run, because the commit would not be clean.",
      "Mend what is listed, then commit again. If it is meant to stay, run the same command again:"
          + " it will not be stopped twice."),
  AT_END(
      "The work is not clean yet.",
      "Mend what is listed before you finish. If it is meant to stay, say so and finish: you will"
          + " not be asked twice.");

  /** Leaves a message room beside it in one answer of a hook. */
  private static final int MAX_LIST_CHARACTERS = 3500;

  private static final int MAX_OUTPUT_CHARACTERS = 900;

  private final String opening;
  private final String advice;

  HoldText(String opening, String advice) {
    this.opening = opening;
    this.advice = advice;
  }

  public String of(List<OpenError> errors, Path cwd) {
    return "[autoformat] " + opening + " " + list(errors, cwd) + "\n" + advice;
  }

  /** Lists as many as fit, in their order, under a line that counts them. */
  public static String list(List<OpenError> errors, Path cwd) {
    StringBuilder text =
        new StringBuilder(
            errors.size() == 1
                ? "1 new error still stands:"
                : errors.size() + " new errors still stand:");
    int shown = 0;
    for (; shown < errors.size(); shown++) {
      String entry = entry(errors.get(shown), cwd);
      if (text.length() + entry.length() > MAX_LIST_CHARACTERS) {
        break;
      }
      text.append(entry);
    }
    return text + Message.more(errors.size() - shown);
  }

  private static String entry(OpenError error, Path cwd) {
    String path = FileTree.relative(cwd, error.file());
    if (error.comesFromFormatter()) {
      String output = Message.indentedTails(error.streams(), MAX_OUTPUT_CHARACTERS);
      String heading = Message.shortPath(path) + " fails in " + Message.shortPath(error.tool());
      return "\n  " + heading + (output.isEmpty() ? "" : ":\n" + output);
    }
    Diagnostic found =
        Diagnostic.of(
            error.file(), error.line(), error.column(), Diagnostic.Severity.ERROR, error.message());
    return Message.line(path, found.withRule(error.rule()));
  }
}
