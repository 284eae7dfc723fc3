package dev.turnfmt.formatters.builtin.node;

import dev.turnfmt.api.Context;
import dev.turnfmt.api.Diagnostic;
import dev.turnfmt.api.Source;
import dev.turnfmt.api.ToolException;
import dev.turnfmt.formatters.builtin.evidence.Manifests;
import dev.turnfmt.formatters.builtin.report.JsonReport;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import tools.jackson.databind.JsonNode;

/** A tool in a Node worker that answers with a report in the form of ESLint's. */
abstract class NodeChecker extends NodeTool {
  NodeChecker(Description description) {
    super(description);
  }

  /** Gets the result from the tool's own command, for an installation that no worker can load. */
  abstract JsonNode resultByCommand(Source source, Context context) throws ToolException;

  /** Returns the result for a source, which is missing if the config does not cover it. */
  final JsonNode result(Source source, Batch batch, Context context) throws ToolException {
    Optional<List<String>> reply = batch.ask(source);
    if (reply.isEmpty()) {
      return resultByCommand(source, context);
    }
    if (!reply.get().get(0).equals("results")) {
      throw ToolException.unavailable(reply.get().get(1));
    }
    return Manifests.json(reply.get().get(1)).path(0);
  }

  final List<Diagnostic> findings(List<Source> sources, Context context) {
    Batch batch = new Batch(this, context);
    return context.lintEach(
        sources,
        source -> JsonReport.ESLINT.findings(result(source, batch, context), source.path()));
  }

  @Override
  final boolean didWork(List<String> reply) {
    return reply.get(0).equals("results") && !Manifests.json(reply.get(1)).isEmpty();
  }

  /**
   * A config often covers only some folders, and types are built only for a project's own files.
   */
  @Override
  final Path rehearsalPath(Path madeUp, Context context) {
    return Samples.trackedLike(madeUp, context).orElse(madeUp);
  }
}
