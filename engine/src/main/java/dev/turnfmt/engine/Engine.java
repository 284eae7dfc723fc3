package dev.turnfmt.engine;

import static java.util.Objects.requireNonNull;

import dev.turnfmt.api.Catalogue;
import dev.turnfmt.api.ChainStep;
import dev.turnfmt.api.ChangeDetector;
import dev.turnfmt.api.Tool;
import dev.turnfmt.api.ToolSet;
import dev.turnfmt.engine.check.Baselines;
import dev.turnfmt.engine.services.Services;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Holds the plugins and warm workers that any number of {@linkplain Session sessions} share. A
 * process needs one. It is thread-safe.
 */
public final class Engine implements AutoCloseable {
  private final Services services;
  private final Baselines baselines;
  private final Set<Session> sessions = ConcurrentHashMap.newKeySet();
  private volatile boolean closed;

  private Engine(Services services) {
    this.services = services;
    this.baselines = new Baselines(services);
  }

  /** Returns a builder of an engine that has every provider on the class path or module path. */
  public static Builder builder() {
    return new Builder();
  }

  /**
   * Begins to open a session.
   *
   * @param workingDirectory where the agent works; the config is found from here
   * @param environment what formatters run with, and where {@code HOME} and {@code PATH} are read
   */
  public Session.Builder session(Path workingDirectory, Map<String, String> environment) {
    return new Session.Builder(this, workingDirectory, environment);
  }

  /**
   * Cancels running flushes, which leaves their files whole, ends every worker, and closes each
   * provider that is {@link AutoCloseable}, also one that was {@linkplain Builder#add(Tool) added}.
   * Sessions that are still open end without a settle.
   */
  @Override
  public synchronized void close() {
    if (!closed) {
      closed = true;
      sessions.forEach(Session::cancel);
      sessions.forEach(Session::abandon);
      baselines.close();
      services.close();
    }
  }

  Services services() {
    return services;
  }

  Baselines baselines() {
    return baselines;
  }

  synchronized void register(Session session) {
    if (closed) {
      throw new IllegalStateException("the engine is closed");
    }
    sessions.add(session);
  }

  void unregister(Session session) {
    sessions.remove(session);
  }

  /** Chooses an engine's providers. */
  public static final class Builder {
    private final List<Object> providers = new ArrayList<>();
    private final List<Path> pluginFolders = new ArrayList<>();

    private Builder() {}

    /**
     * Loads each {@code ID.jar} of a folder in a class loader of its own, with the jars in {@code
     * ID/} as its libraries. The folder need not exist. A plugin that cannot be loaded becomes a
     * notice.
     */
    public Builder pluginFolder(Path folder) {
      pluginFolders.add(folder.toAbsolutePath());
      return this;
    }

    /** Adds a formatter or a linter, in place of any plugin's of the same id. */
    public Builder add(Tool tool) {
      providers.add(requireNonNull(tool));
      return this;
    }

    /** Adds the tools of a set, such as a {@link Catalogue}, as {@link #add(Tool)} does. */
    public Builder addAll(ToolSet tools) {
      providers.add(requireNonNull(tools));
      return this;
    }

    /** Adds a kind of chain entry, in place of any plugin's of the same id. */
    public Builder add(ChainStep step) {
      providers.add(requireNonNull(step));
      return this;
    }

    /** Adds a change detector, in place of any plugin's of the same id. */
    public Builder add(ChangeDetector detector) {
      providers.add(requireNonNull(detector));
      return this;
    }

    /** Loads the plugins and returns the engine. */
    public Engine build() {
      return new Engine(new Services(providers, pluginFolders));
    }
  }
}
