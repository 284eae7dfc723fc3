package dev.turnfmt.formatters.builtin.lookup;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;

/** Reads the text files in the plugin's jar. */
public final class Resources {
  private Resources() {}

  /** Returns the resource of that name beside a class. */
  public static String text(Class<?> neighbour, String name) {
    try (InputStream stream = requireNonNull(neighbour.getResourceAsStream(name), name)) {
      return new String(stream.readAllBytes(), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
