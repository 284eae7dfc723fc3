package dev.turnfmt.commands;

import org.jspecify.annotations.Nullable;

/** Gives this thread, until it is closed, the loader in which libraries look for services. */
public final class ContextLoader implements AutoCloseable {
  private final Thread thread = Thread.currentThread();
  private final @Nullable ClassLoader before = thread.getContextClassLoader();

  public ContextLoader(@Nullable ClassLoader loader) {
    thread.setContextClassLoader(loader);
  }

  @Override
  public void close() {
    thread.setContextClassLoader(before);
  }
}
