package dev.turnfmt.engine;

import static java.util.stream.Collectors.partitioningBy;

import dev.turnfmt.api.Formatter;
import dev.turnfmt.engine.base.Cancellation;
import dev.turnfmt.engine.config.Config;
import dev.turnfmt.engine.config.LoadedConfig;
import dev.turnfmt.engine.git.Git;
import dev.turnfmt.engine.memory.SessionMemory;
import dev.turnfmt.engine.plan.Planner;
import dev.turnfmt.engine.select.Selector;
import dev.turnfmt.engine.services.Services;
import dev.turnfmt.engine.shell.Move;
import dev.turnfmt.engine.shell.ShellLine;
import dev.turnfmt.engine.store.LastEditors;
import dev.turnfmt.engine.tools.Toolbox;
import dev.turnfmt.engine.track.EditTools;
import dev.turnfmt.engine.track.Edits;
import dev.turnfmt.engine.track.Lineage;
import dev.turnfmt.engine.track.ShellEdits;
import dev.turnfmt.engine.track.ShellEffects;
import dev.turnfmt.platform.FileTree;
import dev.turnfmt.platform.Misnamed;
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

  /** Takes the tool's {@link #shellLine}, which the caller has needed already. */
  void before(ToolUse use, Optional<ShellLine> line) {
    LoadedConfig config = project.refresh();
    Edits edits = editsOf(use, config);
    looseEnds(config).beforeEdit(edits.written());
    line.ifPresent(looseEnds(config)::beforeShell);
    if (needsEarlierContent(config.config())) {
      Lineage lineage = lineage(config);
      lineage.capture(edits.written());
      lineage.capture(edits.moves().stream().map(Move::from).toList());
      lineage.capture(edits.deleted());
      line.ifPresent(lineage::before);
    }
    shellEdits(line, config)
        .filter(shell -> shell.line().mayWrite() && project.distrust(config).isEmpty())
        .ifPresent(shell -> memory.shells().begin(use.id(), shell));
  }

  /** Returns whether the tool wrote anything. */
  boolean after(ToolUse use, String output, boolean isError) {
    LoadedConfig config = project.refresh();
    Optional<ShellLine> line = shellLine(use);
    Optional<ShellEffects> effects =
        shellEdits(line, config).map(shell -> memory.shells().end(use.id(), shell, output));
    Edits edits = isError ? Edits.NONE : editsOf(use, config);
    List<Path> files = effects.map(ShellEffects::written).orElseGet(edits::written);
    looseEnds(config).deleted(edits.deleted());
    if (needsEarlierContent(config.config())) {
      Lineage lineage = lineage(config);
      lineage.moved(line.map(ShellLine::moves).orElseGet(edits::moves), files);
      effects
          .filter(any -> project.distrust(config).isEmpty())
          .ifPresent(done -> explain(done, lineage));
      if (line.filter(ShellLine::restores).isPresent() && mayAskGit(config)) {
        restored(config.sources().top(), files, lineage);
      }
      if (files.size() == 1) {
        use.earlierContent().ifPresent(text -> lineage.offer(files.get(0), text));
      }
    }
    if (line.filter(ShellLine::putsBack).isPresent()) {
      parkWhatGitPutBack(config);
    }
    line.ifPresent(looseEnds(config)::afterShell);
    touched(files);
    return !files.isEmpty();
  }

  private Lineage lineage(LoadedConfig config) {
    Planner planner = new Planner(config.root(), config.config());
    return new Lineage(
        memory.earlier(),
        git(),
        file -> planner.refusal(file).isEmpty() && !Misnamed.is(file),
        config.config().maxFileBytes(),
        looseEnds(config)::moved);
  }

  private LooseEnds looseEnds(LoadedConfig config) {
    return new LooseEnds(services, config, memory);
  }

  private void explain(ShellEffects effects, Lineage lineage) {
    try {
      lineage.explain(effects);
    } catch (IOException e) {
      memory.notices().once("A file that moved may be taken to be new: " + FileTree.describe(e));
    }
  }

  private void restored(Path top, List<Path> written, Lineage lineage) {
    Set<Path> waiting = new HashSet<>(memory.queue().all());
    waiting.addAll(written);
    try {
      lineage.restored(top, waiting);
    } catch (IOException e) {
      memory.notices().once("Lines that git brought in may be formatted: " + FileTree.describe(e));
    }
  }

  private boolean mayAskGit(LoadedConfig config) {
    return config.sources().workTree().isPresent() && project.distrust(config).isEmpty();
  }

  /**
   * After a stash or a checkout a queued file holds none of the agent's work, and formatting it
   * would block the way back.
   */
  private void parkWhatGitPutBack(LoadedConfig config) {
    Path top = config.sources().top();
    List<Path> waiting =
        memory.queue().all().stream().filter(file -> file.startsWith(top)).toList();
    if (waiting.isEmpty() || !mayAskGit(config)) {
      return;
    }
    List<Path> present = waiting.stream().filter(file -> file.toFile().isFile()).toList();
    Set<Path> away = new HashSet<>(waiting);
    present.forEach(away::remove);
    try {
      away.addAll(git().sameAsIn(Git.HEAD, top, present));
      memory.queue().parkOnly(away);
    } catch (IOException e) {
      memory.notices().once("A file that git put back may be formatted: " + FileTree.describe(e));
    }
  }

  private LastEditors editors() {
    return new LastEditors(UserDirs.of(environment), memory.id());
  }

  private Git git() {
    return new Git(services.threads(), environment, new Cancellation());
  }

  void touched(List<Path> files) {
    Map<Boolean, List<Path>> misnamed = files.stream().collect(partitioningBy(Misnamed::is));
    List<Path> sound = misnamed.getOrDefault(false, List.of());
    memory.queue().add(sound);
    looseEnds(project.latest()).edited(sound);
    editors().record(sound);
    if (needsEarlierContent(project.latest().config())) {
      memory.earlier().edited(sound);
    }
    if (sound.size() < files.size()) {
      touchedMisnamed(misnamed.getOrDefault(true, List.of()));
    }
  }

  /** They are queued only so that the report lists them, and never as another file's name. */
  private void touchedMisnamed(List<Path> files) {
    memory.queue().add(files.stream().map(Misnamed::asText).filter(Misnamed::is).toList());
    Selector selector = new Selector(project.refresh());
    memory
        .notices()
        .onceEach(
            files.stream()
                .filter(file -> selector.refusal(file).isEmpty())
                .map(file -> Misnamed.key(FileTree.relative(cwd, file)))
                .sorted()
                .toList(),
            Misnamed::notice);
  }

  private Edits editsOf(ToolUse use, LoadedConfig config) {
    return new EditTools(directoryOf(use), home()).of(use.tool(), use.input(), config.config());
  }

  private Optional<ShellEdits> shellEdits(Optional<ShellLine> line, LoadedConfig config) {
    return line.filter(any -> config.config().shell().enabled())
        .map(typed -> new ShellEdits(config, git(), editors(), typed, memory.notices()::once));
  }

  Optional<ShellLine> shellLine(ToolUse use) {
    return use.tool().equals("bash") && use.input().get("command") instanceof String text
        ? Optional.of(new ShellLine(text, directoryOf(use), home()))
        : Optional.empty();
  }

  private boolean needsEarlierContent(Config config) {
    return config.legacyFiles() != Config.LegacyFiles.WHOLE
        || config.finishClean()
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
