package dev.turnfmt.cli.setup;

import dev.turnfmt.cli.runtime.ExitCode;
import dev.turnfmt.cli.runtime.Invocation;
import dev.turnfmt.engine.setup.Explanation;
import dev.turnfmt.engine.setup.Inspector;
import dev.turnfmt.platform.Visible;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/** Shows what would happen to one file. */
@Command(
    name = "explain",
    description = {
      "Show which config, chain, tool and version apply to a file, or why none does.",
      "It changes no file, and runs no program of a project that you have not trusted."
    })
public final class ExplainCommand implements Callable<Integer> {
  private final Invocation invocation;

  @Parameters(paramLabel = "FILE", description = "The file, which need not exist yet.")
  Path file = Path.of("");

  @Option(
      names = "--json",
      description = "Print the tools that apply, or the reason for a skip, as JSON.")
  boolean json;

  public ExplainCommand(Invocation invocation) {
    this.invocation = invocation;
  }

  @Override
  public Integer call() {
    try (Inspector inspector = invocation.startInspector()) {
      Explanation explanation = inspector.explain(file);
      if (json) {
        invocation.out().println(Visible.text(asJson(explanation).toString()));
      } else {
        CheckPrinter.print(explanation.checks(), invocation);
      }
      return ExitCode.OK;
    }
  }

  private static ObjectNode asJson(Explanation explanation) {
    ObjectNode result = JsonNodeFactory.instance.objectNode();
    explanation.tools().forEach(result.putArray("tools")::add);
    return result.put("skipped", explanation.skipped().orElse(null));
  }
}
