package dev.turnfmt.formatters.builtin.node;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.turnfmt.api.CommandResult;
import dev.turnfmt.api.Context;
import dev.turnfmt.api.Formatter;
import dev.turnfmt.api.Outcome;
import dev.turnfmt.api.Source;
import dev.turnfmt.api.ToolException;
import java.util.List;
import java.util.Optional;

/** A formatter in a Node worker, which is asked about one file at a time. */
abstract class NodeFormatter extends NodeTool implements Formatter {
  NodeFormatter(Description description) {
    super(description);
  }

  /** Formats through the tool's own command, for an installation that no worker can load. */
  abstract Outcome formatByCommand(Source source, Context context) throws ToolException;

  @Override
  public final List<Outcome> format(List<Source> sources, Context context) {
    Batch batch = new Batch(this, context);
    return context.formatEach(sources, source -> format(source, batch, context));
  }

  private Outcome format(Source source, Batch batch, Context context) throws ToolException {
    if (!takes(source.path())) {
      return Outcome.notMatched();
    }
    Optional<List<String>> reply = batch.ask(source);
    return reply.isPresent() ? outcome(reply.get()) : formatByCommand(source, context);
  }

  @Override
  final boolean didWork(List<String> reply) {
    return outcome(reply).content().isPresent();
  }

  private static Outcome outcome(List<String> reply) {
    return switch (reply.get(0)) {
      case "formatted" -> Outcome.formatted(reply.get(1));
      case "ignored" -> Outcome.ignored();
      case "not-matched" -> Outcome.notMatched();
      case "unavailable" -> Outcome.unavailable(reply.get(1));
      case "partly-fixed" ->
          Outcome.failed(CommandResult.exited(1, "", reply.get(1)), reply.get(2).getBytes(UTF_8));
      case "failed" -> Outcome.failed(CommandResult.exited(2, "", reply.get(1)));
      default -> throw new IllegalStateException("unknown reply from the worker: " + reply.get(0));
    };
  }
}
