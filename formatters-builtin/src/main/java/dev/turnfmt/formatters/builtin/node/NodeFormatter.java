package dev.turnfmt.formatters.builtin.node;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.turnfmt.api.Command;
import dev.turnfmt.api.CommandResult;
import dev.turnfmt.api.Context;
import dev.turnfmt.api.Formatter;
import dev.turnfmt.api.Outcome;
import dev.turnfmt.api.Source;
import dev.turnfmt.api.ToolException;
import dev.turnfmt.commands.Installation;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** A formatter in a Node worker, which is asked about one file at a time. */
abstract class NodeFormatter extends NodeTool implements Formatter {
  NodeFormatter(String packageName, String module) {
    super(packageName, module);
  }

  /** Formats through the tool's own command, for an installation that no worker can load. */
  abstract Outcome formatByCommand(Source source, Installation installation, Context context)
      throws ToolException;

  @Override
  public final List<Outcome> format(List<Source> sources, Context context) {
    return context.formatEach(sources, source -> format(source, context));
  }

  private Outcome format(Source source, Context context) throws ToolException {
    if (!takes(source.path())) {
      return Outcome.notMatched();
    }
    Installation installation = installation(source.path(), context);
    Optional<Command> worker = worker(installation, context);
    return worker.isPresent()
        ? ask(worker.get(), source, context)
        : formatByCommand(source, installation, context);
  }

  @Override
  final boolean rehearse(Command worker, Source sample, Context context) throws ToolException {
    return ask(worker, sample, context).content().isPresent();
  }

  private static Outcome ask(Command worker, Source source, Context context) throws ToolException {
    String workTree = context.workTree(source.path()).map(Path::toString).orElse("");
    List<String> reply =
        context.ask(worker, List.of(source.path().toString(), source.text(), workTree));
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
