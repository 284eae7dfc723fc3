package dev.turnfmt.formatters.builtin.node;

import dev.turnfmt.api.Command;
import dev.turnfmt.api.CommandResult;
import dev.turnfmt.api.Context;
import dev.turnfmt.api.Source;
import dev.turnfmt.api.ToolException;
import dev.turnfmt.commands.Installation;
import dev.turnfmt.formatters.builtin.evidence.Manifests;
import java.util.List;
import java.util.Optional;
import tools.jackson.databind.JsonNode;

/** The project's own ESLint with a flat config. Linting and fixing share one worker. */
abstract class EslintTool extends NodeTool {
  private final boolean fixes;

  EslintTool(boolean fixes) {
    super("eslint", "eslint.mjs");
    this.fixes = fixes;
  }

  /** Returns ESLint's result for a source, which is missing if the config does not cover it. */
  final JsonNode result(Source source, Context context) throws ToolException {
    Installation installation = installation(source.path(), context);
    Optional<Command> worker = worker(installation, context);
    return worker.isPresent()
        ? ask(worker.get(), source, context)
        : byCommand(installation, source, context);
  }

  @Override
  final boolean rehearse(Command worker, Source sample, Context context) throws ToolException {
    return !ask(worker, sample, context).isMissingNode();
  }

  private JsonNode ask(Command worker, Source source, Context context) throws ToolException {
    List<String> reply =
        context.ask(
            worker, List.of(source.path().toString(), source.text(), fixes ? "fix" : "lint"));
    if (!reply.get(0).equals("results")) {
      throw ToolException.unavailable(reply.get(1));
    }
    return Manifests.json(reply.get(1)).path(0);
  }

  private JsonNode byCommand(Installation installation, Source source, Context context)
      throws ToolException {
    CommandResult result =
        context.run(
            installation
                .command(
                    "--format=json",
                    "--no-warn-ignored",
                    "--stdin",
                    "--stdin-filename=" + source.path())
                .withArguments(fixes ? List.of("--fix-dry-run") : List.of())
                .withInput(source));
    JsonNode results = Manifests.json(result.stdout());
    if (results.isArray()) {
      return results.path(0);
    }
    throw result.ending() == CommandResult.Ending.EXIT
        ? ToolException.unavailable(
            result
                .stderr()
                .lines()
                .filter(line -> !line.matches("|Oops!.*|ESLint: .*|\\s+at .*"))
                .findFirst()
                .orElse("eslint printed no report; run it by hand to see why"))
        : ToolException.failed(result);
  }
}
