package dev.turnfmt.formatters.builtin.node;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.turnfmt.api.Command;
import dev.turnfmt.api.CommandResult;
import dev.turnfmt.api.Context;
import dev.turnfmt.api.Formatter;
import dev.turnfmt.api.Outcome;
import dev.turnfmt.api.Source;
import dev.turnfmt.api.ToolException;
import dev.turnfmt.formatters.builtin.lookup.Installation;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;

/** A formatter in a Node worker, which is asked about one file at a time. */
abstract class NodeFormatter extends NodeTool implements Formatter {
  private static final int WARM_UP_ROUNDS = 8;
  private static final Duration WARM_UP_BUDGET = Duration.ofMillis(2500);

  NodeFormatter(String packageName, String module) {
    super(packageName, module);
  }

  /** Formats through the tool's own command, for an installation that no worker can load. */
  abstract Outcome formatByCommand(Source source, Installation installation, Context context)
      throws ToolException;

  /** Says whether a file is of a type that the tool may be given. */
  boolean takes(Path file) {
    return true;
  }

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

  /** Sends many short requests, so that a flush that comes early waits for one of them at most. */
  @Override
  public final void warmUp(List<Path> samples, Context context) throws ToolException {
    long start = System.nanoTime();
    Deque<Source> pending = new ArrayDeque<>();
    samples.stream()
        .filter(this::takes)
        .flatMap(path -> Samples.at(path).stream())
        .forEach(pending::add);
    int requests = pending.size() * WARM_UP_ROUNDS;
    while (requests-- > 0
        && !pending.isEmpty()
        && System.nanoTime() - start < WARM_UP_BUDGET.toNanos()) {
      Source sample = pending.remove();
      Optional<Command> worker = worker(installation(sample.path(), context), context);
      if (worker.isPresent() && ask(worker.get(), sample, context).content().isPresent()) {
        pending.add(sample);
      }
    }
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
