package dev.turnfmt.engine.base;

import dev.turnfmt.commands.ContextLoader;
import org.jspecify.annotations.Nullable;

/** Runs a plugin's code with the context class loader in which its libraries look for services. */
public final class PluginCode {
  public interface Work<T, X extends Exception> {
    T run() throws X;
  }

  private PluginCode() {}

  /** Takes the loader of an object that the plugin made. */
  public static <T, X extends Exception> T call(Object provider, Work<T, X> work) throws X {
    return with(provider.getClass().getClassLoader(), work);
  }

  public static <T, X extends Exception> T with(@Nullable ClassLoader loader, Work<T, X> work)
      throws X {
    try (ContextLoader unused = new ContextLoader(loader)) {
      return work.run();
    }
  }
}
