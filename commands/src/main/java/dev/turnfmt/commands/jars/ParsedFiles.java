package dev.turnfmt.commands.jars;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;

/** Reads files afresh, and parses one again only if its bytes differ. */
public final class ParsedFiles<T> {
  private static final int MAX_FILES = 1000;
  private static final int MAX_BYTES = 4 << 20;

  private final Function<byte[], Optional<T>> parser;
  private final Map<Path, Map.Entry<byte[], Optional<T>>> parsed = new ConcurrentHashMap<>();

  public ParsedFiles(Function<byte[], Optional<T>> parser) {
    this.parser = parser;
  }

  /** Returns nothing for a file that is absent, unreadable or malformed. */
  public Optional<T> read(Path file) {
    byte[] content;
    try {
      if (!Files.isRegularFile(file) || Files.size(file) > MAX_BYTES) {
        return Optional.empty();
      }
      content = Files.readAllBytes(file);
    } catch (IOException e) {
      return Optional.empty();
    }
    Map.Entry<byte[], Optional<T>> known = parsed.get(file);
    if (known == null || !Arrays.equals(known.getKey(), content)) {
      known = Map.entry(content, parser.apply(content));
      if (parsed.size() >= MAX_FILES) {
        parsed.clear();
      }
      parsed.put(file, known);
    }
    return known.getValue();
  }
}
