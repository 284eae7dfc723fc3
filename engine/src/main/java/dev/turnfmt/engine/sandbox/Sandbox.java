package dev.turnfmt.engine.sandbox;

import static java.util.stream.Collectors.toSet;

import dev.turnfmt.api.CommandResult.Ending;
import dev.turnfmt.api.Context;
import dev.turnfmt.api.Diagnostic;
import dev.turnfmt.api.Formatter;
import dev.turnfmt.api.Linter;
import dev.turnfmt.api.Outcome;
import dev.turnfmt.api.ProjectLinter;
import dev.turnfmt.api.Source;
import dev.turnfmt.api.ToolException;
import dev.turnfmt.engine.base.Cancellation;
import dev.turnfmt.engine.base.PluginCode;
import dev.turnfmt.engine.config.LoadedConfig;
import dev.turnfmt.engine.inplace.Stage;
import dev.turnfmt.engine.process.Patience;
import dev.turnfmt.engine.report.Fault;
import dev.turnfmt.engine.report.Notice;
import dev.turnfmt.engine.report.Notices;
import dev.turnfmt.engine.services.Services;
import dev.turnfmt.engine.store.Store;
import dev.turnfmt.engine.store.WorkingFiles;
import dev.turnfmt.engine.tools.NamedTool;
import dev.turnfmt.engine.tools.Toolbox;
import dev.turnfmt.platform.UserDirs;
import dev.turnfmt.platform.VersionManagers;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * The one way into a plugin's code during a flush. That code runs on another thread, under a {@link
 * Lease} and a deadline, and reaches files and processes only through its {@link Context}.
 */
public final class Sandbox {
  private static final Duration CHECK_DEADLINE = Duration.ofMinutes(2);

  /** A question to a tool. */
  public interface Question<T> {
    T ask(Context context) throws ToolException;
  }

  public interface Action {
    void run() throws ToolException;
  }

  /**
   * What a linter made of some sources.
   *
   * @param unchecked the files on which it could not run
   */
  public record Linted(List<Diagnostic> findings, Set<Path> unchecked) {}

  /** A name, and the directory or the tool for which it was looked up. */
  private record Lookup(Object scope, String name) {}

  final Services services;
  final LoadedConfig project;
  final Map<String, String> environment;
  final Notices notices;
  final Watchdog watchdog;
  final boolean trusted;
  final Patience patience;
  private final Toolbox toolbox;
  private final Probes probes;
  private final Map<Lookup, Optional<Path>> found = new ConcurrentHashMap<>();
  private final Map<String, Fault> crashes = new ConcurrentHashMap<>();

  /** Without trust, a tool can start no program that the project holds or has a say in. */
  public Sandbox(
      Services services,
      LoadedConfig project,
      Map<String, String> environment,
      Notices notices,
      Cancellation cancellation,
      boolean trusted,
      Patience patience) {
    this.services = services;
    this.project = project;
    this.environment = new HashMap<>(environment);
    this.environment.putAll(VersionManagers.NO_DOWNLOADS);
    this.notices = notices;
    this.trusted = trusted;
    this.patience = patience;
    watchdog = new Watchdog(services.threads(), cancellation);
    probes = new Probes(this, services.versions());
    toolbox = new Toolbox(project.config(), services.providers());
  }

  public Toolbox toolbox() {
    return toolbox;
  }

  public Probes probes() {
    return probes;
  }

  public Path projectRoot() {
    return project.root();
  }

  /** Returns a lease for one {@link #call}. */
  public Lease lease() {
    return new Lease(project.config().commandTimeout());
  }

  /**
   * Runs a provider's code under a lease, which ends with it.
   *
   * @throws ToolException for whatever the code threw, or a timeout
   */
  public <T> T call(Lease lease, Object provider, Callable<T> code) throws ToolException {
    return watchdog.await(lease, watchdog.start(() -> PluginCode.call(provider, code::call)));
  }

  /** Runs plugin code that has no result, as {@link #call} does. */
  public void run(Lease lease, Object provider, Action code) throws ToolException {
    call(
        lease,
        provider,
        () -> {
          code.run();
          return true;
        });
  }

  /** Makes one call to a tool, outside any chain. */
  public <T> T ask(NamedTool tool, Question<T> question) throws ToolException {
    Lease lease = new Lease(deadline(tool));
    return call(lease, tool.tool(), () -> question.ask(context(tool, lease)));
  }

  /** Returns a context for a tool whose code runs within a {@link #call}. */
  public Context context(NamedTool tool, Lease lease) {
    return new ToolContext(this, tool, lease, null);
  }

  /**
   * Calls a formatter within a {@link #call}. Whatever goes wrong is the outcome of every source.
   */
  public List<Outcome> format(
      NamedTool tool, List<Source> sources, WorkingFiles files, Lease lease) {
    try {
      lease.renew(deadline(tool));
      requireSoundEntry(tool);
      Stage stage = new Stage(sources, files, tool.removesCode(), project, notices);
      Context context = new ToolContext(this, tool, lease, stage);
      Formatter formatter = (Formatter) tool.tool();
      List<Outcome> outcomes =
          List.copyOf(PluginCode.call(formatter, () -> formatter.format(sources, context)));
      if (outcomes.size() != sources.size()) {
        throw new IllegalStateException(
            "it returned " + outcomes.size() + " outcomes for " + sources.size() + " files");
      }
      return withoutFalseFailures(tool, sources, outcomes, context);
    } catch (ToolException | RuntimeException | Error e) {
      return Collections.nCopies(sources.size(), Watchdog.asToolException(e).outcome());
    }
  }

  /** The model must not hear of a launcher that has lost its tool. */
  private List<Outcome> withoutFalseFailures(
      NamedTool tool, List<Source> sources, List<Outcome> outcomes, Context context) {
    List<Outcome> checked = new ArrayList<>(outcomes);
    for (int at = 0; at < checked.size(); at++) {
      if (checked.get(at).failure().filter(run -> run.ending() == Ending.EXIT).isPresent()) {
        Optional<String> objection =
            probes.objectionAfterFailure(tool, sources.get(at).path(), context);
        checked.set(at, objection.map(Outcome::missing).orElse(checked.get(at)));
      }
    }
    return checked;
  }

  /** Calls a linter. If it cannot run, the person is told. */
  public Linted lint(NamedTool tool, List<Source> sources) {
    Lease lease = new Lease(deadline(tool));
    ToolContext context = new ToolContext(this, tool, lease, null);
    try {
      requireSoundEntry(tool);
      List<Diagnostic> findings =
          call(lease, tool.tool(), () -> placeable(((Linter) tool.tool()).lint(sources, context)));
      return new Linted(findings, context.unchecked());
    } catch (ToolException e) {
      linterFailed(tool, e.outcome());
      return new Linted(List.of(), sources.stream().map(Source::path).collect(toSet()));
    }
  }

  /** Runs a whole-project check. If it cannot run, the person is told, and nothing is returned. */
  public Optional<List<Diagnostic>> check(NamedTool tool, Path file) {
    try {
      requireSoundEntry(tool);
      return Optional.of(
          ask(
              tool,
              context -> {
                if (tool.tool().oldestVersion().isPresent()) {
                  context.version(file); // It throws for one that is too old.
                }
                return placeable(((ProjectLinter) tool.tool()).check(file, context));
              }));
    } catch (ToolException e) {
      linterFailed(tool, e.outcome());
      return Optional.empty();
    }
  }

  /** A finding that matches no file would be dropped, and its file would pass for clean. */
  private static List<Diagnostic> placeable(List<Diagnostic> findings) {
    for (Diagnostic finding : findings) {
      if (!finding.path().isAbsolute()) {
        throw new IllegalStateException(
            "it gave a finding for " + finding.path() + ", which is not an absolute path");
      }
    }
    return List.copyOf(findings);
  }

  private static void requireSoundEntry(NamedTool tool) throws ToolException {
    if (tool.entry().faulty()) {
      throw ToolException.unavailable("its entry in the config is at fault; mend the issue there");
    }
  }

  Duration deadline(NamedTool tool) {
    Duration usual = tool.checksProject() ? CHECK_DEADLINE : project.config().commandTimeout();
    return toolbox.ownDeadline(tool).orElse(usual);
  }

  public boolean isCancelled() {
    return watchdog.cancellation().isRequested();
  }

  /** Does the work for each item, several at a time, and waits for all of it. */
  public <T> void inParallel(Collection<T> items, Consumer<T> work) {
    Parallel.forEach(items, work, services.threads());
  }

  public Store store() {
    return new Store(UserDirs.of(environment), project.sources().top());
  }

  void linterFailed(NamedTool tool, Outcome outcome) {
    if (!isCancelled()) {
      noteCrash(tool.name(), outcome);
      notices.once(
          outcome.isMissing() || outcome.problem().equals(Patience.STILL_STARTING)
              ? Notice.unavailable(tool.name(), outcome.problem())
              : Notice.ofLinter(tool.name(), outcome, project.config().output()));
    }
  }

  /** Keeps, for the history, what a plugin threw where the report has no failure for it. */
  public void noteCrash(String name, Outcome outcome) {
    outcome
        .failure()
        .filter(failure -> failure.ending() == Ending.THROWN)
        .ifPresent(
            failure ->
                crashes.putIfAbsent(name, Fault.of(name, failure, project.config().output())));
  }

  public List<Fault> crashes() {
    return List.copyOf(crashes.values());
  }

  /** Keeps an answer of the file system for the rest of the flush. */
  Optional<Path> lookUp(Object scope, String name, Supplier<Optional<Path>> search) {
    return found.computeIfAbsent(new Lookup(scope, name), unused -> search.get());
  }
}
