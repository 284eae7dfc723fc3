package dev.turnfmt.cli.baton;

import dev.turnfmt.baton.loop.AfterStep;
import dev.turnfmt.cli.runtime.ExitCode;
import dev.turnfmt.engine.Report;
import dev.turnfmt.engine.Session;
import dev.turnfmt.engine.setup.ChangeWatch;
import dev.turnfmt.engine.setup.Project;
import dev.turnfmt.platform.Visible;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * Settles the files that a step changed, so that reviewers see formatted work and hear of new
 * findings, and of errors for as long as they stand.
 */
final class FormatAfterStep implements AfterStep {
  private final Session session;
  private final Project project;
  private final Consumer<String> notices;

  FormatAfterStep(Session session, Project project, Consumer<String> notices) {
    this.session = session;
    this.project = project;
    this.notices = notices;
    session
        .issues()
        .forEach(issue -> notices.accept("[config error] " + Visible.line(issue.toString())));
  }

  @Override
  public Supplier<Result> watch(Instant begunAt) {
    try {
      ChangeWatch watch = new ChangeWatch(project, begunAt);
      return () -> settle(watch);
    } catch (IOException e) {
      return () -> giveUp(e);
    }
  }

  private Result settle(ChangeWatch watch) {
    try {
      List<Path> files = watch.changedFiles();
      session.touch(files);
      Report report = session.settle();
      report.notices().forEach(notices);
      // The next agent never saw the files before they were formatted, so only problems concern it.
      boolean hasProblems = !report.failures().isEmpty() || !report.diagnostics().isEmpty();
      return new Result(
          files.stream().map(Path::toString).toList(),
          hasProblems ? report.message().orElse("") : "",
          report.openErrors().orElse(""));
    } catch (IOException e) {
      return giveUp(e);
    }
  }

  private Result giveUp(IOException e) {
    notices.accept("The step's files are not formatted: " + ExitCode.describe(e));
    return new Result(List.of(), "", "");
  }
}
