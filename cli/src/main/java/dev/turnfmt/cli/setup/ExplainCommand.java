package dev.turnfmt.cli.setup;

import dev.turnfmt.cli.runtime.ExitCode;
import dev.turnfmt.cli.runtime.Invocation;
import dev.turnfmt.engine.setup.Inspector;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** Shows what would happen to one file. */
@Command(
    name = "explain",
    description = {
      "Show which config, chain, tool and version apply to a file, or why none does.",
      "It formats nothing, and runs no program of a project that you have not trusted."
    })
public final class ExplainCommand implements Callable<Integer> {
  private final Invocation invocation;

  @Parameters(paramLabel = "FILE", description = "The file, which need not exist yet.")
  Path file = Path.of("");

  public ExplainCommand(Invocation invocation) {
    this.invocation = invocation;
  }

  @Override
  public Integer call() {
    try (Inspector inspector = invocation.startInspector()) {
      CheckPrinter.print(inspector.explain(file), invocation);
      return ExitCode.OK;
    }
  }
}
