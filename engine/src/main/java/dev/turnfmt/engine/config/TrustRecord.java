package dev.turnfmt.engine.config;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.turnfmt.engine.base.Digests;
import dev.turnfmt.engine.git.GitDirectory;
import dev.turnfmt.platform.AtomicFiles;
import dev.turnfmt.platform.FileTree;
import dev.turnfmt.platform.UserDirs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import tools.jackson.databind.JsonNode;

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
    if (digests.isEmpty()) {
      return Standing.UNKNOWN;
    }
    // Commands that are not read cannot run, so it does not matter whether they have changed.
    return !project.sources().readsFiles() || digests.containsValue(project.commandsDigest())
        ? Standing.TRUSTED
        : Standing.LAPSED;
  }

  public void grant(LoadedConfig project) throws IOException {
    Path file = file(project.sources());
    Map<String, Object> digests = read(file);
    if (!project.sources().readsFiles() && !digests.isEmpty()) {
      return; // It must not take back the trust in commands that it has not read.
    }
    digests.put(project.root().toString(), project.commandsDigest());
    String record = Json.write(new TreeMap<>(Map.of("version", VERSION, "commands", digests)));
    AtomicFiles.replacePrivate(file, (record + "\n").getBytes(UTF_8));
  }

  /** Returns whether there was a record. */
  public boolean revoke(ConfigSources project) throws IOException {
    return Files.deleteIfExists(file(project));
  }

  private static Map<String, Object> read(Path file) {
    Map<String, Object> digests = new TreeMap<>();
    try {
      JsonNode record = Json.parse(FileTree.read(file, MAX_BYTES).orElse(new byte[] {'{', '}'}));
      if (record.path("version").asInt(0) == VERSION) {
        digests.putAll(Json.plainObject(record.path("commands")));
      }
      return digests;
    } catch (IOException damaged) {
      return digests; // A record that cannot be read grants nothing.
    }
  }

  private Path file(ConfigSources project) {
    Path root = project.root();
    Function<Path, String> inGit = top -> GitDirectory.shared(top) + "\n" + top.relativize(root);
    String identity = project.workTree().map(inGit).orElse(root.toString());
    return directory.resolve(Digests.hex(identity) + ".json");
  }
}
