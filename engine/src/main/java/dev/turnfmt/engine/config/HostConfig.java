package dev.turnfmt.engine.config;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Path;
import java.util.Optional;

/**
 * What an embedding host says of the config.
 *
 * @param json a document that is laid over the files
 */
public record HostConfig(Optional<String> json, boolean readsFiles) {
  public static final HostConfig NONE = new HostConfig(Optional.empty(), true);

  /** What its issues name as their file. No real one is relative. */
  static final Path NAME = Path.of("<host>");

  /** The host answers for its own commands, so they are no part of what trust is given to. */
  Optional<ConfigSources.Layer> layer() {
    return json.map(
        text -> new ConfigSources.Layer(NAME, false, UTF_8.encode(text), Optional.empty()));
  }
}
