package dev.turnfmt.engine.config;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.turnfmt.engine.base.Digests;
import dev.turnfmt.engine.base.FileTree;
import dev.turnfmt.engine.base.PrivateFiles;
import dev.turnfmt.engine.base.UserDirs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;

/**
 * The projects that a person trusts: one file each, which maps every work tree in which trust was
 * given to a digest of the commands that it had then.
 */
public final class TrustRecord {
  private static final int VERSION = 1;
  private static final int MAX_BYTES = 1 << 20;

  public enum Standing {
    TRUSTED,
    LAPSED,
    UNKNOWN
  }

  private final Path directory;

  public TrustRecord(UserDirs user) {
    this.directory = user.data().resolve("trust");
  }

  public Standing standing(LoadedConfig project) {
    Map<String, Object> digests = read(file(project.sources()));
    return digests.containsValue(project.commandsDigest())
        ? Standing.TRUSTED
        : digests.isEmpty() ? Standing.UNKNOWN : Standing.LAPSED;
  }

  public void grant(LoadedConfig project) throws IOException {
    Path file = file(project.sources());
    Map<String, Object> digests = read(file);
    digests.put(project.root().toString(), project.commandsDigest());
    PrivateFiles.replace(
        file, Json.write(new TreeMap<>(Map.of("version", VERSION, "commands", digests))) + "\n");
  }

  /** Returns whether there was a record. */
  public boolean revoke(ConfigSources project) throws IOException {
    return Files.deleteIfExists(file(project));
  }

  private static Map<String, Object> read(Path file) {
    Map<String, Object> digests = new TreeMap<>();
    try {
      Optional<byte[]> content = FileTree.read(file, MAX_BYTES);
      Map<String, Object> record = content.isEmpty() ? Map.of() : Json.parseObject(content.get());
      if (Objects.equals(record.get("version"), VERSION)
          && record.get("commands") instanceof Map<?, ?> stored) {
        stored.forEach((root, digest) -> digests.put(root.toString(), digest));
      }
      return digests;
    } catch (IOException damaged) {
      return digests; // A record that cannot be read grants nothing.
    }
  }

  private Path file(ConfigSources project) {
    String identity =
        project
            .workTree()
            .map(top -> repository(top) + "\n" + top.relativize(project.root()))
            .orElse(project.root().toString());
    return directory.resolve(Digests.hex(identity) + ".json");
  }

  /**
   * Returns the git directory that linked work trees share. The repository must point back at the
   * work tree, or a download could borrow trust with a forged {@code .git} file.
   */
  private static Path repository(Path top) {
    Path marker = top.resolve(".git");
    return pointer(marker, "gitdir:")
        .filter(own -> pointer(own.resolve("gitdir"), "").equals(Optional.of(marker)))
        .flatMap(
            own ->
                pointer(own.resolve("commondir"), "")
                    .filter(common -> FileTree.parent(own).equals(common.resolve("worktrees"))))
        .or(() -> pointer(marker, "gitdir:").filter(own -> isOwnedBy(own, top)))
        .orElse(marker);
  }

  /** A submodule's git directory lies elsewhere, and names its work tree in its config. */
  private static boolean isOwnedBy(Path gitDirectory, Path top) {
    return pointer(gitDirectory.resolve("config"), "worktree =").equals(Optional.of(top));
  }

  /** Reads the path that follows a label on a line of one of git's files. */
  private static Optional<Path> pointer(Path file, String label) {
    try {
      return FileTree.read(file, MAX_BYTES).stream()
          .flatMap(content -> new String(content, UTF_8).lines())
          .map(String::strip)
          .filter(line -> line.startsWith(label))
          .findFirst()
          .map(line -> FileTree.real(file.resolveSibling(line.substring(label.length()).strip())));
    } catch (IOException | InvalidPathException e) {
      return Optional.empty();
    }
  }
}
