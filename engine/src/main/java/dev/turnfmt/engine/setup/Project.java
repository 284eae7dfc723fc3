package dev.turnfmt.engine.setup;

import dev.turnfmt.engine.base.Cancellation;
import dev.turnfmt.engine.config.ConfigSources;
import dev.turnfmt.engine.config.KnownNames;
import dev.turnfmt.engine.config.LoadedConfig;
import dev.turnfmt.engine.config.TrustRecord;
import dev.turnfmt.engine.git.Change;
import dev.turnfmt.engine.git.Git;
import dev.turnfmt.engine.git.HookManagers;
import dev.turnfmt.engine.select.Selector;
import dev.turnfmt.platform.FileTree;
import dev.turnfmt.platform.UserDirs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** A project as the command line's own commands see it. It is no part of the embedding API. */
public final class Project {
  private final Path cwd;
  private final UserDirs user;
  private final Git git;
  private final HookManagers hookManagers;

  private Project(Path cwd, Map<String, String> environment) {
    this.cwd = FileTree.real(cwd.toAbsolutePath());
    this.hookManagers = new HookManagers(environment);
    this.user = UserDirs.of(environment);
    this.git = new Git(Runnable::run, environment, new Cancellation());
  }

  public static Project at(Path cwd, Map<String, String> environment) {
    return new Project(cwd, environment);
  }

  /** Says whether a directory has a project's config file. */
  public static boolean holdsConfig(Path directory) {
    return ConfigSources.holdsConfig(directory);
  }

  /** Says whether any config applies here, be it the project's or the person's. */
  public boolean hasConfig() {
    return !sources().layers().isEmpty();
  }

  public Path root() {
    return sources().root();
  }

  /** Returns where the project's own config belongs. */
  public Path configFile() {
    return root().resolve(ConfigSources.PROJECT_FILE);
  }

  /** Returns where pi-autoformat's config for the project would be, which its own overrides. */
  public Path piConfigFile() {
    return root().resolve(ConfigSources.PI_PROJECT_FILE);
  }

  /** Records trust, and returns the project's own commands, which it covers. */
  public List<String> trust() throws IOException {
    LoadedConfig project = LoadedConfig.of(sources(), KnownNames.NONE);
    try {
      new TrustRecord(user).grant(project);
    } catch (IOException e) {
      throw new IOException("trust cannot be recorded: " + FileTree.describe(e), e);
    }
    return project.commands();
  }

  public boolean isTrusted() {
    LoadedConfig project = LoadedConfig.of(sources(), KnownNames.NONE);
    return new TrustRecord(user).standing(project) == TrustRecord.Standing.TRUSTED;
  }

  /** Returns whether the project was trusted. */
  public boolean revokeTrust() throws IOException {
    return new TrustRecord(user).revoke(sources());
  }

  /** Returns the files under a directory, less those that git ignores. */
  public List<Path> filesUnder(Path directory) throws IOException {
    return git.filesUnder(FileTree.real(cwd.resolve(directory))).stream()
        .filter(Project::isFile)
        .toList();
  }

  /** Returns the files that differ from {@code HEAD}, untracked ones included. */
  public List<Path> changedFiles() throws IOException {
    return git.status(top()).stream().filter(Project::isFile).toList();
  }

  /** Returns the files with a staged change, less those that a merge in progress has brought. */
  public List<Path> stagedFiles() throws IOException {
    return git.index(top()).stagedByHand().stream().map(Change::file).toList();
  }

  /** Says whether this is a git hook in which a rewrite could cost unstaged changes. */
  public boolean hasChangesPutAside() {
    return FileTree.workTree(cwd).filter(hookManagers::forbidWriting).isPresent();
  }

  /** Returns the commit at which {@code HEAD} branched from a ref. */
  public String mergeBase(String ref) throws IOException {
    Path top = top();
    String name = "\"" + ref + "\"";
    String commit =
        git.commit(top, ref)
            .orElseThrow(
                () -> new IOException("git knows no commit " + name + "; correct it, or fetch it"));
    return git.mergeBase(top, commit)
        .orElseThrow(
            () ->
                new IOException(
                    "HEAD and "
                        + name
                        + " have no commit in common; in a shallow clone, run `git fetch"
                        + " --unshallow`"));
  }

  /** Returns the files that differ from a commit, untracked ones included. */
  public List<Path> filesChangedSince(String commit) throws IOException {
    Path top = top();
    return Stream.concat(
            git.changesSince(top, commit).stream().map(Change::file), git.untracked(top).stream())
        .filter(Project::isFile)
        .toList();
  }

  private Path top() throws IOException {
    return FileTree.workTree(cwd)
        .orElseThrow(
            () -> new IOException(cwd + " is not in a git work tree; name the files instead"));
  }

  /** Leaves out what nobody formats, as far as a path shows it. It reads none of the files. */
  List<Path> withoutExempt(List<Path> files) {
    Selector selector = new Selector(LoadedConfig.of(sources(), KnownNames.NONE));
    return files.stream().filter(file -> selector.exemption(file).isEmpty()).toList();
  }

  Optional<String> head() throws IOException {
    return git.head(sources().top());
  }

  List<Path> committedSince(String commit) throws IOException {
    return git.committedSince(sources().top(), commit).stream().filter(Project::isFile).toList();
  }

  private static boolean isFile(Path path) {
    return Files.isRegularFile(path, LinkOption.NOFOLLOW_LINKS);
  }

  private ConfigSources sources() {
    return ConfigSources.read(cwd, user);
  }
}
