package dev.turnfmt.engine.setup;

import dev.turnfmt.engine.chain.Trial;
import dev.turnfmt.engine.flush.Intake;
import dev.turnfmt.platform.FileTree;
import dev.turnfmt.platform.Visible;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;

/** Tries a tool on real files until one of them shows whether it works. */
record Tryout(Examination examination, String tool) {
  static final int MAX_FILES = 20;

  /** One failure may be the file's fault, as with a fixture that does not parse. */
  private static final int MAX_FAILURES = 3;

  /** Takes the files in the order in which to try them. */
  Check on(Collection<Path> files) {
    int maxBytes = examination.project.config().maxFileBytes();
    List<String> failures = new ArrayList<>();
    for (Path file : files.stream().limit(MAX_FILES).toList()) {
      Intake.Look look = Intake.look(file, examination.selector, maxBytes);
      if (look.refusal().isPresent() || failures.size() == MAX_FAILURES) {
        continue;
      }
      Trial trial = Trial.of(examination.chains(), tool, look.content());
      String path = Visible.line(FileTree.relative(examination.project.root(), file));
      String failure = "fails on " + path + ": " + trial.words();
      switch (trial.verdict()) {
        case WORKS -> {
          return failures.isEmpty()
              ? Check.ok(tool, "works on " + path)
              : Check.warning(tool, "works on " + path + ", but " + failures.get(0));
        }
        case BROKEN -> {
          return Check.problem(tool, failure);
        }
        case FAILED -> failures.add(failure);
        case DECLINED -> {}
      }
    }
    return failures.isEmpty()
        ? Check.warning(tool, "not tried, for want of a file that it takes")
        : Check.problem(tool, failures.get(0));
  }
}
