package dev.turnfmt.engine.config;

import java.nio.file.Path;

/** One problem in a config file. A harmless one changes nothing about what runs. */
public record Issue(Path file, int line, String key, String message, boolean harmless) {
  @Override
  public String toString() {
    return file + ":" + line + ": " + (key.isEmpty() ? "" : key + ": ") + message;
  }
}
