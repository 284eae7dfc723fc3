package dev.turnfmt.commands.jars;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;

/** One class loader for each list of jars, so that a library stays warm. */
public final class Loaders implements AutoCloseable {
  /** For work that no engine owns. They last as long as this copy of the class. */
  public static final Loaders SHARED = new Loaders();

  private final Map<List<?>, URLClassLoader> loaders = new HashMap<>();
  private boolean closed;

  /** Returns the library of some jars. It sees the JDK, and nothing of turnfmt. */
  public synchronized Library of(List<Path> jars) {
    if (closed) {
      throw new CancellationException("the engine is closed");
    }
    List<Long> times = jars.stream().map(jar -> jar.toFile().lastModified()).toList();
    return new Library(
        loaders.computeIfAbsent(
            List.of(jars, times),
            unused ->
                new URLClassLoader(
                    jars.stream().map(Loaders::url).toArray(URL[]::new),
                    ClassLoader.getPlatformClassLoader())));
  }

  private static URL url(Path jar) {
    try {
      return jar.toUri().toURL();
    } catch (MalformedURLException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  public synchronized void close() {
    closed = true;
    for (URLClassLoader loader : loaders.values()) {
      try {
        loader.close();
      } catch (IOException e) {
        // The jars were only read, and the other loaders must still be closed.
      }
    }
    loaders.clear();
  }
}
