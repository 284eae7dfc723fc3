package dev.turnfmt.engine;

import static java.util.stream.Collectors.toCollection;

import dev.turnfmt.api.Formatter;
import dev.turnfmt.engine.base.Cancellation;
import dev.turnfmt.engine.config.Config;
import dev.turnfmt.engine.config.LoadedConfig;
import dev.turnfmt.engine.git.Git;
import dev.turnfmt.engine.memory.SessionMemory;
import dev.turnfmt.engine.plan.Planner;
import dev.turnfmt.engine.services.Services;
import dev.turnfmt.engine.shell.ShellLine;
import dev.turnfmt.engine.tools.Toolbox;
import dev.turnfmt.engine.track.EditTools;
import dev.turnfmt.engine.track.ShellEdits;
import dev.turnfmt.platform.FileTree;
import dev.turnfmt.platform.UserDirs;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Turns an agent's tool events into queued files and their earlier content. */
record Recorder(
    Services services,
    ProjectView project,
    SessionMemory memory,
    Path cwd,
    Map<String, String> environment) {

  /** Says whether a tool is about to run {@code git add} or {@code git commit}. */
  boolean stages(ToolUse use) {
    return shellLine(use).filter(ShellLine::stages).isPresent();
  }

  void before(ToolUse use) {
    LoadedConfig config = project.refresh();
    editedFiles(use, config).stream()
        .filter(file -> isWorthRemembering(file, config))
        .forEach(file -> memory.earlier().capture(file, config.config().maxFileBytes()));
    shellEdits(use, config)
        .filter(edits -> edits.line().mayWrite() && project.distrust(config).isEmpty())
        .ifPresent(edits -> memory.shells().begin(use.id(), edits));
  }

  /** Returns whether the tool wrote anything. */
  boolean after(ToolUse use, String output, boolean isError) {
    LoadedConfig config = project.refresh();
    List<Path> files =
        shellEdits(use, config)
            .map(edits -> memory.shells().end(use.id(), edits, output))
            .orElseGet(() -> isError ? List.of() : editedFiles(use, config));
    if (files.size() == 1) {
      use.earlierContent()
          .filter(text -> isWorthRemembering(files.get(0), config))
          .ifPresent(
              text -> memory.earlier().offer(files.get(0), text, config.config().maxFileBytes()));
    }
    if (shellLine(use).filter(ShellLine::putsBack).isPresent()) {
      parkWhatGitPutBack(config);
    }
    touched(files);
    return !files.isEmpty();
  }

  /**
   * After a stash or a checkout a queued file holds none of the agent's work, and formatting it
   * would block the way back.
   */
  private void parkWhatGitPutBack(LoadedConfig config) {
    Path top = config.sources().top();
    List<Path> waiting =
        memory.queue().all().stream().filter(file -> file.startsWith(top)).toList();
    if (waiting.isEmpty()
        || config.sources().workTree().isEmpty()
        || project.distrust(config).isPresent()) {
      return;
    }
    Set<Path> away =
        waiting.stream()
            .filter(file -> !file.toFile().isFile())
            .collect(toCollection(HashSet::new));
    try {
      away.addAll(
          git()
              .sameAsIn(
                  Git.HEAD, top, waiting.stream().filter(file -> !away.contains(file)).toList()));
      memory.queue().parkOnly(away);
    } catch (IOException e) {
      memory.notices().once("A file that git put back may be formatted: " + FileTree.describe(e));
    }
  }

  private Git git() {
    return new Git(services.threads(), environment, new Cancellation());
  }

  void touched(List<Path> files) {
    memory.queue().add(files);
    if (needsEarlierContent(project.latest().config())) {
      memory.earlier().edited(files);
    }
  }

  private List<Path> editedFiles(ToolUse use, LoadedConfig config) {
    return new EditTools(directoryOf(use), home())
        .filesOf(use.tool(), use.input(), config.config());
  }

  private Optional<ShellEdits> shellEdits(ToolUse use, LoadedConfig config) {
    return !config.config().shell().enabled()
        ? Optional.empty()
        : shellLine(use).map(line -> new ShellEdits(config, git(), line, memory.notices()::once));
  }

  private Optional<ShellLine> shellLine(ToolUse use) {
    return use.tool().equals("bash") && use.input().get("command") instanceof String text
        ? Optional.of(new ShellLine(text, directoryOf(use), home()))
        : Optional.empty();
  }

  private boolean isWorthRemembering(Path file, LoadedConfig config) {
    return needsEarlierContent(config.config())
        && new Planner(config.root(), config.config()).refusal(file).isEmpty();
  }

  private boolean needsEarlierContent(Config config) {
    return config.legacyFiles() != Config.LegacyFiles.WHOLE
        || (!config.allFindings()
            && new Toolbox(config, services.providers())
                .tools(config.namesInChains()).stream()
                    .anyMatch(tool -> !(tool.tool() instanceof Formatter)));
  }

  private Path directoryOf(ToolUse use) {
    return use.directory().toString().isEmpty() ? cwd : FileTree.real(cwd.resolve(use.directory()));
  }

  private Path home() {
    return UserDirs.of(environment).home();
  }
}
