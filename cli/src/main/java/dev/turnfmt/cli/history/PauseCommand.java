package dev.turnfmt.cli.history;

import dev.turnfmt.cli.runtime.ExitCode;
import dev.turnfmt.cli.runtime.Invocation;
import dev.turnfmt.engine.setup.History;
import dev.turnfmt.platform.Visible;
import java.io.IOException;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;

/** Stops formatting for agents in the project of the working directory. */
@Command(
    name = "pause",
    description = {
      "Stop formatting for agents in this project.",
      "It holds for the whole work tree, running sessions too, until 'turnfmt resume'. Files that"
          + " they edit meanwhile are not formatted later. 'turnfmt format' still works."
    })
public final class PauseCommand implements Callable<Integer> {
  private final Invocation invocation;

  public PauseCommand(Invocation invocation) {
    this.invocation = invocation;
  }

  @Override
  public Integer call() throws IOException {
    History history = new History(invocation.cwd(), invocation.env());
    String top = Visible.line(history.top().toString());
    String state = history.setPaused(true) ? "is paused" : "was already paused";
    invocation
        .out()
        .println(
            "Formatting for agents " + state + " in " + top + ". 'turnfmt resume' restarts it.");
    return ExitCode.OK;
  }
}
