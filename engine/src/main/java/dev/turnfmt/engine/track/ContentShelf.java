package dev.turnfmt.engine.track;

import dev.turnfmt.engine.base.Digests;
import dev.turnfmt.platform.AtomicFiles;
import dev.turnfmt.platform.FileTree;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/** Holds content by its fingerprint: in memory, and in a folder if the host names one. */
public final class ContentShelf {
  private final Map<String, byte[]> held;
  private final Optional<Path> folder;

  public ContentShelf(Map<String, byte[]> saved, Optional<Path> folder) {
    this.held = new ConcurrentHashMap<>(saved);
    this.folder = folder;
  }

  /**
   * Moves what it can into the folder, and returns the rest as its section of a suspended session.
   */
  public Map<String, byte[]> saved() {
    folder.ifPresent(
        path ->
            held.entrySet().removeIf(each -> write(path.resolve(each.getKey()), each.getValue())));
    return Map.copyOf(held);
  }

  /** Returns the fingerprint under which the content is now held. */
  public String put(byte[] content) {
    String fingerprint = Digests.hex(content);
    held.put(fingerprint, content);
    return fingerprint;
  }

  /** Returns the content, unless its file was removed or damaged. */
  Optional<byte[]> get(String fingerprint, int maxBytes) throws IOException {
    byte[] content = held.get(fingerprint);
    return content != null || folder.isEmpty()
        ? Optional.ofNullable(content)
        : FileTree.read(folder.get().resolve(fingerprint), maxBytes)
            .filter(found -> Digests.hex(found).equals(fingerprint));
  }

  private static boolean write(Path file, byte[] content) {
    try {
      AtomicFiles.replacePrivate(file, content);
      return true;
    } catch (IOException staysInMemory) {
      return false;
    }
  }
}
