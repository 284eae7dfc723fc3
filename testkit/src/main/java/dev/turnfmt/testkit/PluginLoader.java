package dev.turnfmt.testkit;

import static dev.turnfmt.testkit.Io.io;

import dev.turnfmt.api.Tool;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.HashMap;
import java.util.Map;

/**
 * Shows a plugin what the engine's loader would: the JDK, the API and its own jars. The kit needs
 * one of its own, because the engine hands out no instances to watch.
 */
final class PluginLoader extends URLClassLoader {
  static {
    registerAsParallelCapable();
  }

  private static final Map<String, Module> SHARED = sharedPackages();

  PluginLoader(PluginJar jar) {
    super(
        jar.withLibraries().stream().map(each -> io(each.toUri()::toURL)).toArray(URL[]::new),
        null);
  }

  /** On the module path, the test's own providers are offered to every loader. */
  Provided provided() {
    return new Provided(this, type -> equals(type.getClassLoader()));
  }

  @Override
  protected Class<?> findClass(String name) throws ClassNotFoundException {
    Module owner = SHARED.get(ClassReferences.packageOf(name));
    return owner == null
        ? super.findClass(name)
        : Class.forName(name, false, owner.getClassLoader());
  }

  @Override
  public void close() {
    try {
      super.close();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static Map<String, Module> sharedPackages() {
    Map<String, Module> owners = new HashMap<>();
    ModuleLayer.boot().modules().stream()
        .filter(module -> module.getName().matches("(java|jdk)\\..*"))
        .forEach(module -> module.getPackages().forEach(name -> owners.put(name, module)));
    owners.put(Tool.class.getPackageName(), Tool.class.getModule());
    return Map.copyOf(owners);
  }
}
