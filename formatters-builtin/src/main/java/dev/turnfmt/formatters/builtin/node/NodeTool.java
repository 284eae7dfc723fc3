package dev.turnfmt.formatters.builtin.node;

import dev.turnfmt.api.Availability;
import dev.turnfmt.api.Command;
import dev.turnfmt.api.Context;
import dev.turnfmt.api.Source;
import dev.turnfmt.api.Tool;
import dev.turnfmt.api.ToolException;
import dev.turnfmt.commands.Installation;
import dev.turnfmt.commands.Versions;
import dev.turnfmt.formatters.builtin.lookup.PlugAndPlay;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** A tool that is an npm package, and runs in a worker. */
abstract class NodeTool implements Tool {
  private static final int WARM_UP_ROUNDS = 24;
  private static final Duration WARM_UP_BUDGET = Duration.ofMillis(2500);

  /**
   * What sets one apart.
   *
   * @param module a resource beside this class that calls {@code serve} of {@code runtime.mjs}
   * @param oldest the oldest version that is supported
   * @param markers the files that make a folder the one to work from
   */
  record Description(
      String packageName, String module, String oldest, List<String> markers, Flags flags) {}

  private final Description description;

  NodeTool(Description description) {
    this.description = description;
  }

  @Override
  public Optional<Set<String>> optionNames() {
    return Optional.of(Set.of());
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
  public final Optional<String> oldestVersion() {
    return Optional.of(description.oldest());
  }

  @Override
  public final Optional<String> version(Path file, Context context) throws ToolException {
    Installation installation = installation(file, context);
    Optional<NpmPackage> npm = NpmPackage.of(installation, description.packageName());
    if (npm.isEmpty()) {
      return printedVersion(installation, context);
    }
    if (context.which("node").filter(Node::mayBeShim).isPresent()) {
      Node.requireStart(installation.directory(), context);
    }
    return npm.get().version();
  }

  /** Asks a wrapper script for the version. */
  Optional<String> printedVersion(Installation wrapper, Context context) throws ToolException {
    return Versions.printedBy(wrapper.command("--version"), context);
  }

  @Override
  public final Optional<String> argumentProblem(List<String> arguments) {
    return description.flags().problem(arguments, id());
  }

  /** Says whether a file is of a type that the tool may be given. */
  boolean takes(Path file) {
    return true;
  }

  /** Says whether a reply to a sample shows that its kind is worth another round. */
  abstract boolean didWork(List<String> reply);

  /** Returns the path under which the sample for a made-up one is sent. */
  Path rehearsalPath(Path madeUp, Context context) {
    return madeUp;
  }

  /** Sends many short requests, so that a flush that comes early waits for one of them at most. */
  @Override
  public final void warmUp(List<Path> samples, Context context) throws ToolException {
    long start = System.nanoTime();
    Deque<Source> pending = new ArrayDeque<>();
    for (Path sample : samples.stream().filter(this::takes).toList()) {
      Samples.at(rehearsalPath(sample, context)).ifPresent(pending::add);
    }
    Batch batch = new Batch(this, context);
    int kinds = pending.size();
    // Each kind gets its first round however long the start takes: that round is the slow one.
    for (int sent = 0; sent < kinds * WARM_UP_ROUNDS && !pending.isEmpty(); sent++) {
      if (sent >= kinds && System.nanoTime() - start > WARM_UP_BUDGET.toNanos()) {
        return;
      }
      Source sample = pending.remove();
      if (batch.ask(sample).filter(this::didWork).isPresent()) {
        pending.add(sample);
      }
    }
  }

  final Installation installation(Path file, Context context) throws ToolException {
    return find(file, context).orElseThrow(() -> ToolException.missing(notInstalled()));
  }

  /** Returns the worker's command, unless the tool is hidden behind a wrapper script. */
  final Optional<Command> worker(Installation installation, Path file, Context context)
      throws ToolException {
    if (!Files.isDirectory(installation.directory())) {
      throw ToolException.unavailable(
          installation.directory() + " is not a folder; correct its \"cwd\"");
    }
    Path top = Installation.top(file, context);
    return NpmPackage.of(installation, description.packageName())
        .map(
            npm -> {
              Path shared = npm.holder().filter(holder -> holder.startsWith(top)).orElse(top);
              return WorkerScript.command(description.module(), npm)
                  .withDirectory(sharesWorker() ? shared : installation.directory());
            });
  }

  /** Says whether one process can serve all packages, by changing its directory for each file. */
  boolean sharesWorker() {
    return true;
  }

  /** Returns the user's {@code args}. A path in them starts at the nearest folder that has it. */
  final List<Flags.Flag> flags(Path file, Context context) {
    return description
        .flags()
        .resolve(context.arguments(), path -> base(path, file, context).resolve(path).toString());
  }

  /** Returns the command of a wrapper script, with the user's {@code args}. */
  final Command command(Path file, Context context, String... arguments) throws ToolException {
    return installation(file, context)
        .command(arguments)
        .withArguments(flags(file, context).stream().flatMap(Flags.Flag::words).toList());
  }

  /** Returns a copy as it works for a file, where the user has named no folder and no config. */
  Installation inOwnPackage(Installation found, Path file, Context context) {
    // Under Plug'n'Play, a package that does not depend on the tool cannot see its plugins either.
    Stream<String> manifest =
        PlugAndPlay.serves(found) ? Stream.empty() : Stream.of("package.json");
    List<String> markers = Stream.concat(description.markers().stream(), manifest).toList();
    Installation moved = found.workingFrom(markers, file, context);
    return PlugAndPlay.serves(found) && found.directory().startsWith(moved.directory())
        ? found
        : moved;
  }

  /** Returns the folder from which ignore files count. A named config may move the tool from it. */
  final Path packageFolder(Installation installation, Path file, Context context) {
    boolean isMoved = namedConfig(context).isPresent() && context.directory(file).isEmpty();
    return isMoved
        ? inOwnPackage(copy(file, context).orElse(installation), file, context).directory()
        : installation.directory();
  }

  private Optional<String> namedConfig(Context context) {
    return description.flags().value("--config", context.arguments());
  }

  private Optional<Installation> copy(Path file, Context context) {
    String name = description.packageName();
    Optional<Installation> usual =
        Installation.find(name, List.of("node_modules/" + name), file, context);
    return PlugAndPlay.orElse(usual, name, file, context);
  }

  private Optional<Installation> find(Path file, Context context) {
    Optional<Path> chosen =
        namedConfig(context)
            .map(config -> base(config, file, context))
            .or(() -> context.directory(file));
    return copy(file, context)
        .map(found -> chosen.map(found::in).orElseGet(() -> inOwnPackage(found, file, context)));
  }

  private static Path base(String path, Path file, Context context) {
    Path root = context.projectRoot();
    Optional<Path> holder = path.startsWith("/") ? Optional.empty() : context.nearest(file, path);
    return context.directory(file).or(() -> holder.filter(it -> it.startsWith(root))).orElse(root);
  }

  private String notInstalled() {
    return "%s is not in node_modules or on the PATH; run `npm install --save-dev %1$s`"
        .formatted(description.packageName());
  }

  private String noNode() {
    return description.packageName()
        + " needs node, which is not on the PATH; install Node.js 18 or newer";
  }
}
