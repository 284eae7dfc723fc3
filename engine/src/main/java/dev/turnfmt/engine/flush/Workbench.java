package dev.turnfmt.engine.flush;

import dev.turnfmt.api.Source;
import dev.turnfmt.engine.base.Cancellation;
import dev.turnfmt.engine.chain.ChainResult;
import dev.turnfmt.engine.chain.Chains;
import dev.turnfmt.engine.config.Config;
import dev.turnfmt.engine.config.LoadedConfig;
import dev.turnfmt.engine.git.Git;
import dev.turnfmt.engine.git.HookManagers;
import dev.turnfmt.engine.memory.SessionMemory;
import dev.turnfmt.engine.process.Patience;
import dev.turnfmt.engine.report.Notices;
import dev.turnfmt.engine.sandbox.Sandbox;
import dev.turnfmt.engine.select.Selector;
import dev.turnfmt.engine.services.Services;
import dev.turnfmt.engine.store.LastEditors;
import dev.turnfmt.engine.store.WorkingFiles;
import dev.turnfmt.platform.UserDirs;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** What the stages of one flush, and the review after it, work with. */
public final class Workbench {
  final LoadedConfig project;
  final Config config;
  final SessionMemory memory;
  final Cancellation cancellation;
  final Notices notices;
  final HookManagers hookManagers;
  final Patience patience;
  final Sandbox sandbox;
  final Selector selector;
  final Chains chains;
  final LastEditors editors;
  private final Function<Cancellation, Git> git;

  /** A person waits for a worker's start however long it takes; an agent does not. */
  public Workbench(
      Services services,
      LoadedConfig project,
      Map<String, String> environment,
      SessionMemory memory,
      boolean forPerson,
      Cancellation cancellation) {
    this.project = project;
    this.memory = memory;
    this.cancellation = cancellation;
    config = project.config();
    notices = memory.notices();
    hookManagers = new HookManagers(environment);
    patience = new Patience(forPerson);
    sandbox = new Sandbox(services, project, environment, notices, cancellation, true, patience);
    selector = new Selector(project);
    chains = new Chains(selector.planner(), sandbox, notices, config.output());
    editors = new LastEditors(UserDirs.of(environment), memory.id());
    git = stop -> new Git(services.threads(), environment, stop);
  }

  Path cwd() {
    return project.sources().cwd();
  }

  Git git() {
    return git.apply(cancellation);
  }

  /** A git that is killed while it writes the index leaves its lock behind. */
  Git gitPastCancellation() {
    return git.apply(new Cancellation());
  }

  /** Returns what files held before the agent's first edit, for those that are not new. */
  Map<Path, Source> earlierContent(List<Source> files) {
    return files.isEmpty() ? Map.of() : memory.earlier().of(files, git(), this::tell);
  }

  /** Runs chains on content, and writes nothing. */
  List<ChainResult> look(Collection<Source> contents) {
    return chains.run(contents, new WorkingFiles(sandbox.store()), true);
  }

  /** What goes wrong because of a cancellation is no news. */
  private void tell(String problem) {
    if (!cancellation.isRequested()) {
      notices.once(problem);
    }
  }
}
