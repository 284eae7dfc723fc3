package dev.turnfmt.engine;

import dev.turnfmt.engine.config.Config;
import dev.turnfmt.engine.config.LoadedConfig;
import dev.turnfmt.engine.memory.SessionMemory;
import dev.turnfmt.engine.plan.Planner;
import dev.turnfmt.engine.services.Services;
import dev.turnfmt.engine.shell.Move;
import dev.turnfmt.engine.shell.ShellLine;
import dev.turnfmt.engine.tools.Toolbox;
import dev.turnfmt.platform.FileTree;
import dev.turnfmt.platform.Misnamed;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** Follows tool events for what they mean to findings, checks and holds, apart from the queue. */
record LooseEnds(Services services, LoadedConfig project, SessionMemory memory) {
  /** Enough of a folder's files to call for its checks. */
  private static final int MAX_VACATED_FILES = 200;

  /** A file that is written anew has none of the findings that were told of its name. */
  void beforeEdit(List<Path> files) {
    files.stream().filter(file -> !file.toFile().exists()).forEach(memory.findings()::forget);
  }

  void beforeShell(ShellLine line) {
    callForChecks(() -> filesIn(line.vacated()));
  }

  void deleted(List<Path> files) {
    if (!files.isEmpty()) {
      callForChecks(() -> files);
    }
  }

  /** A file that goes has nothing to format, and may break those that use it. */
  private void callForChecks(Supplier<List<Path>> going) {
    Config config = project.config();
    if (new Toolbox(config, services.providers()).hasChecks()) {
      Planner planner = new Planner(project.root(), config);
      memory
          .checks()
          .aboutToGo(
              going.get().stream()
                  .filter(file -> !Misnamed.is(file) && planner.refusal(file).isEmpty())
                  .toList());
    }
  }

  private List<Path> filesIn(List<Path> paths) {
    List<Path> files = new ArrayList<>();
    for (Path path : paths) {
      Path real = FileTree.real(FileTree.parent(path)).resolve(FileTree.name(path));
      try {
        if (isInProject(real)) {
          FileTree.walk(
              real, any -> files.size() < MAX_VACATED_FILES, (file, any) -> files.add(file));
        }
      } catch (IOException ignored) {
        // The command cannot delete what cannot be listed.
      }
    }
    return files;
  }

  /** A stash or a branch may bring back errors that were gone at the last look. */
  void afterShell(ShellLine line) {
    if (line.restores()) {
      memory.holds().suspectAgain();
      memory.checks().makeAllDue();
    }
  }

  void moved(Move move) {
    memory.findings().moved(move.from(), move.to());
    memory.holds().moved(move.from(), move.to());
  }

  /** An agent's notes elsewhere do not spoil the first run of the checks. */
  void edited(List<Path> files) {
    memory.checks().edited(files.stream().filter(this::isInProject).toList());
  }

  private boolean isInProject(Path path) {
    return path.startsWith(project.sources().top())
        || project.config().scope().stream().anyMatch(path::startsWith);
  }
}
