package dev.turnfmt.formatters.builtin.node;

import dev.turnfmt.api.Command;
import dev.turnfmt.api.CommandResult;
import dev.turnfmt.api.Context;
import dev.turnfmt.api.Source;
import dev.turnfmt.api.ToolException;
import dev.turnfmt.commands.Installation;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ThreadLocalRandom;

/**
 * The requests of one call to a tool. A worker looks for changes on disk at the first of them, and
 * one that cannot stay alive is not started again for each of the others.
 */
final class Batch {
  private static final int MAX_CRASHES_IN_A_ROW = 3;

  private record Crashes(int count, ToolException last) {}

  private final String id = Long.toHexString(ThreadLocalRandom.current().nextLong());
  private final Map<Path, Crashes> crashesByDirectory = new ConcurrentHashMap<>();
  private final NodeTool tool;
  private final Context context;

  Batch(NodeTool tool, Context context) {
    this.tool = tool;
    this.context = context;
  }

  /** Returns the worker's reply, or nothing if the tool is hidden behind a wrapper script. */
  Optional<List<String>> ask(Source source) throws ToolException {
    Path file = source.path();
    Installation installation = tool.installation(file, context);
    Optional<Command> worker = tool.worker(installation, file, context);
    if (worker.isEmpty()) {
      return Optional.empty();
    }
    Path directory = installation.directory();
    String top = Installation.top(file, context).toString();
    String own = tool.packageFolder(installation, file, context).toString();
    List<String> request =
        new ArrayList<>(
            List.of(id, file.toString(), source.text(), directory.toString(), own, top, tool.id()));
    tool.flags(file, context).forEach(flag -> request.addAll(List.of(flag.name(), flag.value())));
    return Optional.of(send(worker.get(), request, directory));
  }

  private List<String> send(Command worker, List<String> request, Path directory)
      throws ToolException {
    Crashes earlier = crashesByDirectory.get(directory);
    if (earlier != null && earlier.count() >= MAX_CRASHES_IN_A_ROW) {
      throw earlier.last();
    }
    try {
      List<String> reply = context.ask(worker, request);
      crashesByDirectory.remove(directory);
      return reply;
    } catch (ToolException e) {
      if (e.outcome().failure().filter(it -> it.ending() == CommandResult.Ending.CRASH).isEmpty()) {
        throw e;
      }
      ToolException cause = explained(e, worker);
      crashesByDirectory.merge(
          directory,
          new Crashes(1, cause),
          (before, now) -> new Crashes(before.count() + 1, cause));
      throw cause;
    }
  }

  private ToolException explained(ToolException crash, Command worker) {
    try {
      Node.requireStart(worker.directory().orElseThrow(), context);
      return crash;
    } catch (ToolException noNode) {
      return noNode.outcome().isMissing() ? noNode : crash;
    }
  }
}
