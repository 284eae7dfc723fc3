package dev.turnfmt.engine.run;

import dev.turnfmt.api.Context;
import dev.turnfmt.api.Source;
import dev.turnfmt.api.ToolException;
import dev.turnfmt.engine.base.Cancellation;
import dev.turnfmt.engine.config.Config;
import dev.turnfmt.engine.config.LoadedConfig;
import dev.turnfmt.engine.git.Git;
import dev.turnfmt.engine.plan.Planner;
import dev.turnfmt.engine.process.Commands;
import dev.turnfmt.engine.store.Store;
import dev.turnfmt.engine.tools.NamedTool;
import dev.turnfmt.platform.FileTree;
import dev.turnfmt.platform.UserDirs;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * The surroundings of one flush: the config as it was at its start, and the answers that it has
 * looked up.
 */
public final class Workplace {
  private static final int MAX_PARALLEL =
      Math.max(8, 2 * Runtime.getRuntime().availableProcessors());

  private record Lookup(Path directory, String name) {}

  final Services services;
  final LoadedConfig project;
  final Config config;
  final Map<String, String> environment;
  final Notices notices;
  final Store store;
  final Cancellation cancellation;
  final Watchdog watchdog;
  final Planner planner;
  private final Map<Lookup, Optional<Path>> nearest = new ConcurrentHashMap<>();

  public Workplace(
      Services services,
      LoadedConfig project,
      Map<String, String> environment,
      Notices notices,
      Cancellation cancellation) {
    this.services = services;
    this.project = project;
    this.config = project.config();
    this.environment = environment;
    this.notices = notices;
    this.cancellation = cancellation;
    this.store = new Store(UserDirs.of(environment), project.sources().top());
    this.watchdog = new Watchdog(services.threads(), config.commandTimeout(), cancellation);
    this.planner = new Planner(project.root(), config);
  }

  public Store store() {
    return store;
  }

  public Planner planner() {
    return planner;
  }

  public Optional<NamedTool> tool(String name) {
    return NamedTool.resolve(name, config, services.providers());
  }

  /** A question to a tool. */
  public interface Question<T> {
    T ask(Context context) throws ToolException;
  }

  /**
   * Calls a tool outside any chain, with a context and under the watchdog.
   *
   * @param trusted if not, the tool can start no program that the project holds or has a say in
   */
  public <T> T ask(NamedTool tool, boolean trusted, Question<T> question) throws ToolException {
    Lease lease = new Lease();
    return watchdog.call(lease, () -> question.ask(new ToolContext(this, tool, lease, trusted)));
  }

  /** Lets every tool of the config prepare for the first flush, and returns at once. */
  public void warmUp() {
    services.inBackground(
        () -> {
          Map<String, List<Path>> samplesByTool = new LinkedHashMap<>();
          for (Path sample : planner.samples(project.sources().cwd())) {
            Stream.concat(planner.sharedChain().stream(), planner.ownChain(sample).chain().stream())
                .flatMap(step -> toolsToWarm(step, sample))
                .forEach(
                    name ->
                        samplesByTool
                            .computeIfAbsent(name, unused -> new ArrayList<>())
                            .add(sample));
          }
          samplesByTool.forEach(
              (name, samples) ->
                  tool(name)
                      .ifPresent(
                          tool ->
                              services.inBackground(
                                  () ->
                                      askQuietly(
                                          tool,
                                          context -> {
                                            tool.tool().warmUp(samples, context);
                                            return true;
                                          }))));
        });
  }

  private Stream<String> toolsToWarm(Config.Step step, Path sample) {
    return step.names().stream()
        .filter(
            name ->
                tool(name)
                    .filter(
                        tool ->
                            askQuietly(
                                tool,
                                context -> tool.tool().availability(sample, context).isAvailable()))
                    .isPresent())
        .limit(step.kind().equals(Config.FALLBACK) ? 1 : Long.MAX_VALUE);
  }

  private boolean askQuietly(NamedTool tool, Question<Boolean> question) {
    try {
      return ask(tool, true, question);
    } catch (ToolException e) {
      return false; // The first flush meets the same fault, and reports it.
    }
  }

  /** Does the work for each item, several at a time, and waits for all of it. */
  <T> void inParallel(Collection<T> items, Consumer<T> work) {
    Queue<T> open = new ConcurrentLinkedQueue<>(items);
    Runnable drain =
        () -> {
          for (T item = open.poll(); item != null; item = open.poll()) {
            work.accept(item);
          }
        };
    List<CompletableFuture<Void>> helpers = new ArrayList<>();
    for (int count = Math.min(MAX_PARALLEL, items.size()); count > 1; count--) {
      helpers.add(CompletableFuture.runAsync(drain, services.threads()));
    }
    try {
      drain.run();
    } finally {
      helpers.forEach(CompletableFuture::join);
    }
  }

  Optional<Path> nearest(Path directory, String relativePath) {
    return nearest.computeIfAbsent(
        new Lookup(directory, relativePath), lookup -> FileTree.nearest(directory, relativePath));
  }

  /** Returns what those files that are not new held before the agent's first edit. */
  Map<Path, Source> earlierContent(SessionMemory memory, List<Source> current) {
    try {
      return memory.earlier().of(current, new Git(services.commands(), environment, cancellation));
    } catch (IOException | CancellationException e) {
      if (!cancellation.isRequested()) {
        notices.once(
            "Files are taken to be new, because their earlier content cannot be read: "
                + e.getMessage());
      }
      return Map.of();
    }
  }

  String relative(Path file) {
    return FileTree.relative(project.sources().cwd(), file);
  }

  Commands.Limits limits(int wholeStdoutBytes) {
    return new Commands.Limits(config.commandTimeout(), cancellation, wholeStdoutBytes);
  }
}
