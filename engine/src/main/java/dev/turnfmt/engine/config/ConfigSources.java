package dev.turnfmt.engine.config;

import dev.turnfmt.platform.FileTree;
import dev.turnfmt.platform.UserDirs;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * The config files that apply in a directory, as they are now. It compares by content, because a
 * file's size and time can stay the same through an edit.
 */
public record ConfigSources(
    Path home,
    Path cwd,
    Path root,
    Optional<Path> workTree,
    List<Layer> layers,
    boolean readsFiles) {
  public static final String PROJECT_FILE = "turnfmt.json";
  public static final String PI_PROJECT_FILE = ".pi/extensions/pi-autoformat/config.json";
  private static final String PI_USER_FILE = "extensions/pi-autoformat/config.json";

  /** One file that exists: its content, or why that cannot be read. */
  public record Layer(Path file, boolean inProject, ByteBuffer content, Optional<String> problem) {}

  public static ConfigSources read(Path cwd, UserDirs user) {
    return read(cwd, user, HostConfig.NONE);
  }

  /** The root is the same whatever the host says, as trust and history go by it. */
  static ConfigSources read(Path cwd, UserDirs user, HostConfig host) {
    Optional<Path> workTree = FileTree.workTree(cwd);
    Path root = FileTree.projectRoot(cwd, ConfigSources::holdsConfig).orElse(workTree.orElse(cwd));
    List<Layer> layers = new ArrayList<>();
    if (host.readsFiles()) {
      add(layers, user.piAgent(cwd).resolve(PI_USER_FILE), false);
      add(layers, user.config().resolve("config.json"), false);
      add(layers, root.resolve(PI_PROJECT_FILE), true);
      add(layers, root.resolve(PROJECT_FILE), true);
    }
    host.layer().ifPresent(layers::add);
    return new ConfigSources(
        user.home(), cwd, root, workTree, List.copyOf(layers), host.readsFiles());
  }

  /** Says whether a directory has a project's config file. */
  public static boolean holdsConfig(Path directory) {
    return Files.exists(directory.resolve(PROJECT_FILE))
        || Files.exists(directory.resolve(PI_PROJECT_FILE));
  }

  private static void add(List<Layer> layers, Path file, boolean inProject) {
    if (!file.toFile().exists()) {
      return;
    }
    try {
      byte[] content =
          FileTree.read(file, ConfigFile.MAX_BYTES)
              .orElseThrow(() -> new IOException("it is not a regular file"));
      layers.add(new Layer(file, inProject, ByteBuffer.wrap(content), Optional.empty()));
    } catch (IOException e) {
      layers.add(
          new Layer(file, inProject, ByteBuffer.allocate(0), Optional.of(FileTree.describe(e))));
    }
  }

  /** Returns the top of the work tree, or outside git the project root. */
  public Path top() {
    return workTree.orElse(root);
  }

  public List<Path> files() {
    return layers.stream().map(Layer::file).filter(file -> !file.equals(HostConfig.NAME)).toList();
  }
}
