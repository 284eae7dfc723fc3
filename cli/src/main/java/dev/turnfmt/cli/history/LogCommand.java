package dev.turnfmt.cli.history;

import dev.turnfmt.cli.runtime.ExitCode;
import dev.turnfmt.cli.runtime.Invocation;
import dev.turnfmt.cli.runtime.Refusal;
import dev.turnfmt.engine.setup.History;
import dev.turnfmt.platform.Visible;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Shows the recent flushes in the project of the working directory. */
@Command(
    name = "log",
    description = {
      "Show this project's recent flushes.",
      "The newest comes first. Flushes are kept for two weeks, or less if they are large."
    })
public final class LogCommand implements Callable<Integer> {
  private final Invocation invocation;

  @Option(names = "--diff", description = "Show what each flush changed.")
  boolean diff;

  @Option(names = "--json", description = "Print an array of flushes.")
  boolean json;

  @Option(
      names = {"-n", "--max-count"},
      paramLabel = "N",
      description = "Show at most N flushes (default: ${DEFAULT-VALUE}).")
  int count = 20;

  public LogCommand(Invocation invocation) {
    this.invocation = invocation;
  }

  @Override
  public Integer call() throws IOException {
    if (count < 1) {
      throw new Refusal("--max-count must be 1 or more");
    }
    History history = new History(invocation.cwd(), invocation.env());
    List<History.Flush> found = history.flushes(count + 1L);
    List<History.Flush> shown = found.stream().limit(count).toList();
    if (json) {
      invocation.out().println(Visible.text(LogJson.of(shown, diff).toPrettyString()));
      return ExitCode.OK;
    }
    if (shown.isEmpty()) {
      String top = Visible.line(history.top().toString());
      invocation.out().println("No recent flushes in " + top + ".");
    }
    new LogPrinter(invocation.out(), invocation.outStyle(), diff).print(shown);
    if (found.size() > count) {
      invocation.err().println("\nThere are earlier flushes; -n shows more.");
    }
    if (history.isPaused()) {
      invocation.err().println("Formatting for agents is paused; 'turnfmt resume' restarts it.");
    }
    return ExitCode.OK;
  }
}
