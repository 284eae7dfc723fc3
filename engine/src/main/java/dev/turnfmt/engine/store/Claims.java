package dev.turnfmt.engine.store;

import dev.turnfmt.platform.PrivateFiles;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.LongBuffer;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Set;

/**
 * The locks that large flushes hold: a file for each flush, with eight bytes for each lock. A claim
 * counts only while its process lives.
 */
record Claims(Path folder, Owners owners) {
  record Claim(Owners.Owned name) {
    void withdraw() {
      name.file().toFile().delete();
      name.lock().close();
    }
  }

  Claim publish(Set<Long> positions) throws IOException {
    ByteBuffer content = ByteBuffer.allocate(positions.size() * Long.BYTES);
    positions.forEach(content::putLong);
    Claim claim = new Claim(owners.own(() -> folder.resolve(Store.randomWord())));
    try {
      PrivateFiles.write(claim.name().file(), content.array());
      return claim;
    } catch (IOException e) {
      claim.withdraw();
      throw e;
    }
  }

  /** Says whether anybody else claims one of these locks. */
  boolean overlap(Set<Long> positions, Optional<Claim> own) throws IOException {
    for (Path file : Store.list(folder, "")) {
      if (owners.isAbandoned(file)) {
        Files.deleteIfExists(file);
      } else if (own.filter(claim -> claim.name().file().equals(file)).isEmpty()
          && listsAny(file, positions)) {
        return true;
      }
    }
    return false;
  }

  /** One that is half written may be passed over, since its owner has yet to look for us. */
  private static boolean listsAny(Path file, Set<Long> positions) throws IOException {
    try {
      LongBuffer listed = ByteBuffer.wrap(Files.readAllBytes(file)).asLongBuffer();
      while (listed.hasRemaining()) {
        if (positions.contains(listed.get())) {
          return true;
        }
      }
      return false;
    } catch (NoSuchFileException withdrawn) {
      return false;
    }
  }
}
