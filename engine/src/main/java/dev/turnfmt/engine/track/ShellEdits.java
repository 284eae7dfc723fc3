package dev.turnfmt.engine.track;

import dev.turnfmt.commands.syntax.Glob;
import dev.turnfmt.engine.config.Config;
import dev.turnfmt.engine.config.LoadedConfig;
import dev.turnfmt.engine.git.Git;
import dev.turnfmt.engine.git.GitDirectory;
import dev.turnfmt.engine.shell.ShellLine;
import dev.turnfmt.engine.store.LastEditors;
import dev.turnfmt.platform.FileTree;
import dev.turnfmt.platform.Misnamed;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Finds the files that a shell command wrote, by comparing what is there before and after it. */
public record ShellEdits(
    LoadedConfig project,
    Git git,
    LastEditors editors,
    ShellLine line,
    Consumer<String> onProblem) {

  ShellSnapshot before() {
    Map<Path, Stamp> stamps = new HashMap<>();
    Optional<List<Path>> dirty = dirtyFiles();
    dirty.ifPresent(files -> stamp(files, stamps));
    stampGlobs(stamps);
    stamp(targets(), stamps);
    return new ShellSnapshot(
        asStored(stamps), indexStamp(), dirty.isPresent(), Instant.now(), headBeforeCommit());
  }

  /** A snapshot must mean the same after its session was suspended. */
  private static Map<Path, Stamp> asStored(Map<Path, Stamp> stamps) {
    Map<Path, Stamp> stored = new HashMap<>(stamps);
    stamps.forEach(
        (file, stamp) -> {
          Path text = Misnamed.asText(file);
          if (!text.equals(file)) {
            stored.remove(file);
            stored.merge(text, stamp, (held, own) -> held.equals(Stamp.ABSENT) ? own : held);
          }
        });
    return stored;
  }

  /**
   * Without a snapshot the person's files cannot be told from the command's, so only its words and
   * output count.
   */
  ShellEffects after(Optional<ShellSnapshot> snapshot, String output) {
    Set<Path> written = new LinkedHashSet<>(line.printedPaths(settings().wrappers(), output));
    Map<Path, Stamp> named = new HashMap<>();
    stamp(targets(), named);
    written.addAll(changed(named, snapshot.map(ShellSnapshot::stamps).orElse(Map.of())));
    // A word that has lost bytes of a name leads to no stamp.
    named.keySet().stream().filter(ShellEdits::lostBytes).forEach(written::add);
    if (snapshot.isEmpty()) {
      return new ShellEffects(existing(written), List.of(), Map.of(), Git.HEAD);
    }
    Map<Path, Stamp> seen = new HashMap<>();
    if (snapshot.get().workTreeSeen()) {
      dirtyFiles().ifPresent(files -> stamp(files, seen));
    }
    stampGlobs(seen);
    written.addAll(changedSince(snapshot.get(), seen));
    List<Path> own = new ArrayList<>(existing(written));
    // Another agent may have worked beside the command.
    own.removeAll(editors.ofOthersSince(snapshot.get().takenAt(), own));
    return effects(own, seen, snapshot.get());
  }

  /** The end of a command that is reported again can only add what it printed. */
  ShellEffects printed(String output) {
    List<Path> printed =
        existing(new LinkedHashSet<>(line.printedPaths(settings().wrappers(), output)));
    return new ShellEffects(printed, List.of(), Map.of(), Git.HEAD);
  }

  private static boolean lostBytes(Path file) {
    return Misnamed.is(file) && Misnamed.asText(file).equals(file);
  }

  private static List<Path> existing(Set<Path> files) {
    return files.stream()
        .filter(file -> Files.isRegularFile(file) || lostBytes(file))
        .map(FileTree::real)
        .toList();
  }

  private ShellEffects effects(List<Path> written, Map<Path, Stamp> seen, ShellSnapshot snapshot) {
    Map<Path, Stamp> before = snapshot.stamps();
    Optional<String> head = snapshot.head();
    List<Path> committed = head.map(this::committedSince).orElse(List.of());
    Map<Path, Stamp> vanished = new HashMap<>();
    Stream.of(before.keySet(), seen.keySet(), committed)
        .flatMap(Collection::stream)
        .filter(file -> !file.toFile().exists() && !Misnamed.is(file))
        .forEach(file -> vanished.put(file, before.getOrDefault(file, Stamp.ABSENT)));
    List<Path> appeared =
        Stream.concat(written.stream(), committed.stream())
            .filter(file -> before.getOrDefault(file, Stamp.ABSENT).equals(Stamp.ABSENT))
            .filter(file -> !line.restores() && !vanished.containsKey(file))
            .distinct()
            .toList();
    return new ShellEffects(written, appeared, vanished, head.orElse(Git.HEAD));
  }

  private Optional<String> headBeforeCommit() {
    try {
      return line.commits() && settings().workTree() && project.sources().workTree().isPresent()
          ? git.head(project.sources().top())
          : Optional.empty();
    } catch (IOException e) {
      report(e);
      return Optional.empty();
    }
  }

  private List<Path> committedSince(String commit) {
    try {
      return git.committedSince(project.sources().top(), commit);
    } catch (IOException e) {
      report(e);
      return List.of();
    }
  }

  private List<Path> changedSince(ShellSnapshot before, Map<Path, Stamp> seen) {
    List<Path> changed = changed(seen, before.stamps());
    // A file may only have come into view, as when .gitignore changes.
    changed.removeIf(
        file ->
            !before.stamps().containsKey(Misnamed.asText(file))
                && !FileTree.changedSince(file, before.takenAt()));
    boolean inGit = project.sources().workTree().isPresent();
    return changed.isEmpty() || !inGit ? changed : lessGitsOwn(changed, seen, before);
  }

  private static List<Path> changed(Map<Path, Stamp> now, Map<Path, Stamp> before) {
    List<Path> changed = new ArrayList<>(now.keySet());
    changed.removeIf(
        file ->
            Stamp.ABSENT.equals(now.get(file))
                || Objects.equals(now.get(file), before.get(Misnamed.asText(file))));
    return changed;
  }

  /**
   * Leaves out what equals {@code HEAD}, what git put back, which is among its objects, and what it
   * moved, which has kept its stamp.
   */
  private List<Path> lessGitsOwn(List<Path> changed, Map<Path, Stamp> now, ShellSnapshot before) {
    Path top = project.sources().top();
    boolean scriptRanGit = !line.mentionsGit() && !indexStamp().equals(before.index());
    List<Path> own = new ArrayList<>(changed);
    try {
      own.removeAll(git.sameAsIn(Git.HEAD, top, own));
      if (line.putsBack() || scriptRanGit) {
        Set<Stamp> earlier = new HashSet<>(before.stamps().values());
        own.removeIf(file -> earlier.contains(now.get(file)));
        Set<Path> stored = new HashSet<>(git.withStoredContent(top, own));
        if (scriptRanGit) {
          stored.removeAll(git.sameAsIn(Git.INDEX, top, own)); // It staged what it wrote.
        }
        own.removeAll(stored);
      }
      return own;
    } catch (IOException e) {
      report(e);
      return List.of();
    }
  }

  private Optional<List<Path>> dirtyFiles() {
    if (!settings().workTree() || project.sources().workTree().isEmpty()) {
      return Optional.empty();
    }
    try {
      return Optional.of(
          git.status(project.sources().top()).stream()
              .filter(file -> !Files.isSymbolicLink(file))
              .toList());
    } catch (IOException e) {
      report(e);
      return Optional.empty();
    }
  }

  private void stampGlobs(Map<Path, Stamp> stamps) {
    for (Glob glob : settings().snapshotGlobs()) {
      Predicate<Path> worthEntering =
          folder ->
              !Set.of(".git", "node_modules").contains(FileTree.name(folder))
                  || glob.toString().contains(FileTree.name(folder));
      try {
        FileTree.walk(
            project.root().resolve(glob.fixedDirectory()),
            worthEntering,
            (file, attributes) -> {
              if (glob.matches(FileTree.relative(project.root(), file))) {
                stamps.put(file, Stamp.of(attributes));
              }
            });
      } catch (IOException e) {
        report(e);
      }
    }
  }

  private List<Path> targets() {
    return settings().argumentParsing() ? line.targets() : List.of();
  }

  private Stamp indexStamp() {
    Optional<Path> gitDirectory = project.sources().workTree().map(GitDirectory::of);
    return gitDirectory.map(folder -> Stamp.of(folder.resolve("index"))).orElse(Stamp.ABSENT);
  }

  private static void stamp(List<Path> files, Map<Path, Stamp> stamps) {
    files.forEach(file -> stamps.put(file, Stamp.of(file)));
  }

  private Config.Shell settings() {
    return project.config().shell();
  }

  private void report(IOException e) {
    onProblem.accept("Files that shell commands write may be missed: " + FileTree.describe(e));
  }
}
