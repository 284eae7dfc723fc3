package dev.turnfmt.engine.services;

import dev.turnfmt.commands.jars.Loaders;
import dev.turnfmt.engine.base.Cancellation;
import dev.turnfmt.engine.config.ConfigLoader;
import dev.turnfmt.engine.plugins.PluginJars;
import dev.turnfmt.engine.plugins.Providers;
import dev.turnfmt.engine.process.Workers;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** What all sessions of an engine share. */
public final class Services implements AutoCloseable {
  private static final int WIND_DOWN_SECONDS = 5;

  private final ExecutorService threads =
      Executors.newCachedThreadPool(
          task -> {
            Thread thread = new Thread(task, "turnfmt");
            thread.setDaemon(true);
            // It would otherwise keep the loader of whichever plugin caused its start.
            thread.setContextClassLoader(Services.class.getClassLoader());
            return thread;
          });
  private final Workers workers = new Workers(threads);
  private final KnownVersions versions = new KnownVersions();
  private final Loaders loaders = new Loaders();
  private final Cancellation closing = new Cancellation();
  private final Set<CompletableFuture<?>> background = ConcurrentHashMap.newKeySet();
  private final Providers providers;
  private final ConfigLoader configs;

  public Services(List<Object> providers, List<Path> pluginFolders) {
    List<Object> own = List.of(new SingleStep(), new FallbackStep(), new Sha256Detector());
    List<Path> jars =
        pluginFolders.stream().flatMap(each -> PluginJars.jarsIn(each).stream()).toList();
    this.providers = new Providers(Stream.concat(own.stream(), providers.stream()).toList(), jars);
    this.configs = new ConfigLoader(this.providers.names());
  }

  public Executor threads() {
    return threads;
  }

  /** Starts work that only {@link #close} waits for, after it has asked the work to stop. */
  public void inBackground(Consumer<Cancellation> work) {
    background.removeIf(CompletableFuture::isDone);
    background.add(CompletableFuture.runAsync(() -> work.accept(closing), threads));
  }

  public Workers workers() {
    return workers;
  }

  public KnownVersions versions() {
    return versions;
  }

  public Loaders loaders() {
    return loaders;
  }

  public Providers providers() {
    return providers;
  }

  public ConfigLoader configs() {
    return configs;
  }

  @Override
  public void close() {
    closing.request();
    workers.close();
    // A warm-up must have ended its commands, and left its tool, before that is closed.
    CompletableFuture.allOf(background.toArray(CompletableFuture<?>[]::new))
        .orTimeout(WIND_DOWN_SECONDS, TimeUnit.SECONDS)
        .handle((done, fault) -> true)
        .join();
    threads.shutdown();
    providers.close();
    loaders.close();
  }
}
