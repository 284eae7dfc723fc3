package dev.turnfmt.cli.history;

import dev.turnfmt.cli.runtime.ExitCode;
import dev.turnfmt.cli.runtime.Invocation;
import dev.turnfmt.cli.terminal.Style;
import dev.turnfmt.engine.setup.History;
import dev.turnfmt.platform.Visible;
import java.io.IOException;
import java.io.PrintStream;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;

/** Takes back the latest flush that changed files. */
@Command(
    name = "undo",
    description = {
      "Put back what the latest flush replaced.",
      "A file that was edited or removed since is left as it is, and the exit code is 1. Each"
          + " further undo goes one flush back."
    })
public final class UndoCommand implements Callable<Integer> {
  private final Invocation invocation;

  public UndoCommand(Invocation invocation) {
    this.invocation = invocation;
  }

  @Override
  public Integer call() throws IOException {
    History history = new History(invocation.cwd(), invocation.env());
    Optional<History.Undone> undone =
        history.undo(notice -> invocation.err().println(invocation.errStyle().yellow(notice)));
    if (undone.isPresent()) {
      return print(undone.get());
    }
    invocation
        .out()
        .println(
            "Nothing to undo in "
                + Visible.line(history.top().toString())
                + ": no recent flush changed a file, or each was undone. Older ones have expired.");
    return ExitCode.OK;
  }

  private int print(History.Undone undone) {
    PrintStream out = invocation.out();
    Style style = invocation.outStyle();
    out.println(style.bold("Undoing the flush of " + LogPrinter.title(undone.flush())));
    undone.restored().forEach(path -> out.println(style.green("restored ") + Visible.line(path)));
    for (History.Reason left : undone.left()) {
      out.println(style.yellow("left ") + Visible.line(left.path() + ": " + left.reason()));
    }
    if (undone.unlisted() > 0) {
      out.println(
          style.yellow("left ")
              + undone.unlisted()
              + " unnamed file(s): their record was too large to keep, has expired or is damaged");
    }
    if (undone.left().isEmpty() && undone.unlisted() == 0) {
      return ExitCode.OK;
    }
    out.println(
        undone.isFinal()
            ? "Another undo goes on to the flush before."
            : "Mend the cause, and another undo tries those files again.");
    return ExitCode.FAILED;
  }
}
