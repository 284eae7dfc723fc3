package dev.turnfmt.engine.services;

import dev.turnfmt.commands.jars.Loaders;
import dev.turnfmt.engine.config.ConfigLoader;
import dev.turnfmt.engine.plugins.PluginJars;
import dev.turnfmt.engine.plugins.Providers;
import dev.turnfmt.engine.process.Workers;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.FutureTask;
import java.util.stream.Stream;

/** What all sessions of an engine share. */
public final class Services implements AutoCloseable {
  private final ExecutorService threads =
      Executors.newCachedThreadPool(
          task -> {
            Thread thread = new Thread(task, "turnfmt");
            thread.setDaemon(true);
            return thread;
          });
  private final Workers workers = new Workers(threads);
  private final KnownVersions versions = new KnownVersions();
  private final Loaders loaders = new Loaders();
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

  /** Starts work that nothing waits for, and that may be cut short by {@link #close}. */
  public void inBackground(Runnable work) {
    // The future keeps an exception from the host's stderr.
    threads.execute(new FutureTask<>(work, true));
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
    workers.close();
    threads.shutdown();
    providers.close();
    loaders.close();
  }
}
