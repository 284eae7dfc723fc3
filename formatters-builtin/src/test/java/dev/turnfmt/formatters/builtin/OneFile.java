package dev.turnfmt.formatters.builtin;

import dev.turnfmt.api.Folder;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Set;

/** A folder that holds a single file. */
public record OneFile(Path path, String name, String text) implements Folder {
  public OneFile(String name, String text) {
    this(Path.of("/project"), name, text);
  }

  @Override
  public Set<String> fileNames() {
    return Set.of(name);
  }

  @Override
  public Optional<String> read(String fileName) {
    return Optional.of(text).filter(unused -> fileName.equals(name));
  }

  @Override
  public Optional<String> environment(String variable) {
    return Optional.empty();
  }
}
