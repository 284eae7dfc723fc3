package dev.turnfmt.formatters.builtin.node;

import dev.turnfmt.api.Availability;
import dev.turnfmt.api.Command;
import dev.turnfmt.api.Context;
import dev.turnfmt.api.Source;
import dev.turnfmt.api.Tool;
import dev.turnfmt.api.ToolException;
import dev.turnfmt.commands.Installation;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** A tool that is an npm package, and runs in a worker: one for each copy and working directory. */
abstract class NodeTool implements Tool {
  private static final int WARM_UP_ROUNDS = 8;
  private static final Duration WARM_UP_BUDGET = Duration.ofMillis(2500);
  private static final Pattern VERSION = Pattern.compile("\\d+\\.\\d+\\.\\d+\\S*");

  private final String packageName;
  private final String module;

  /** The module is a resource beside this class that calls {@code serve} of {@code runtime.mjs}. */
  NodeTool(String packageName, String module) {
    this.packageName = packageName;
    this.module = module;
  }

  @Override
  public final Availability availability(Path file, Context context) {
    Optional<Installation> found = find(file, context);
    if (found.isEmpty()) {
      return Availability.missing(notInstalled());
    }
    return found.get().isLocal() && context.which("node").isEmpty()
        ? Availability.missing(noNode())
        : found.get().availability();
  }

  @Override
  public final Optional<String> version(Path file, Context context) throws ToolException {
    Installation installation = installation(file, context);
    Optional<NpmPackage> npm = NpmPackage.of(installation, packageName);
    if (npm.isPresent()) {
      return npm.get().field("version");
    }
    String banner = context.run(installation.command("--version")).stdout();
    return VERSION.matcher(banner).results().map(match -> match.group()).findFirst();
  }

  /** Has the worker handle a sample, and says whether its kind is worth another round. */
  abstract boolean rehearse(Command worker, Source sample, Context context) throws ToolException;

  /** Says whether a file is of a type that the tool may be given. */
  boolean takes(Path file) {
    return true;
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
      if (worker.isPresent() && rehearse(worker.get(), sample, context)) {
        pending.add(sample);
      }
    }
  }

  final Installation installation(Path file, Context context) throws ToolException {
    return find(file, context).orElseThrow(() -> ToolException.unavailable(notInstalled()));
  }

  /** Returns the worker's command, unless the tool is hidden behind a wrapper script. */
  final Optional<Command> worker(Installation installation, Context context) throws ToolException {
    Optional<NpmPackage> npm = NpmPackage.of(installation, packageName);
    if (npm.isEmpty()) {
      return Optional.empty();
    }
    Path node = context.which("node").orElseThrow(() -> ToolException.unavailable(noNode()));
    return Optional.of(
        WorkerScript.command(node, module, npm.get().folder())
            .withDirectory(installation.directory()));
  }

  private Optional<Installation> find(Path file, Context context) {
    return Installation.find(packageName, List.of("node_modules/" + packageName), file, context);
  }

  private String notInstalled() {
    return packageName
        + " is not in node_modules or on the PATH; run `npm install --save-dev "
        + packageName
        + "`";
  }

  private String noNode() {
    return packageName + " needs node, which is not on the PATH; install Node.js 18 or newer";
  }
}
