package dev.turnfmt.cli.history;

import dev.turnfmt.cli.runtime.ExitCode;
import dev.turnfmt.cli.runtime.Invocation;
import dev.turnfmt.engine.setup.History;
import dev.turnfmt.platform.Visible;
import java.io.IOException;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;

/** Ends the pause in the project of the working directory. */
@Command(
    name = "resume",
    description = {"Format for agents again after a pause."})
public final class ResumeCommand implements Callable<Integer> {
  private final Invocation invocation;

  public ResumeCommand(Invocation invocation) {
    this.invocation = invocation;
  }

  @Override
  public Integer call() throws IOException {
    History history = new History(invocation.cwd(), invocation.env());
    String top = Visible.line(history.top().toString());
    invocation
        .out()
        .println(
            history.setPaused(false)
                ? "Formatting for agents is on again in "
                    + top
                    + ". 'turnfmt format --changed' takes the files that they edited meanwhile."
                : "Formatting for agents was not paused in " + top + ".");
    return ExitCode.OK;
  }
}
