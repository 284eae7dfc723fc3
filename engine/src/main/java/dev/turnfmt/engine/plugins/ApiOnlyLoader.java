package dev.turnfmt.engine.plugins;

import dev.turnfmt.api.Tool;
import java.util.HashMap;
import java.util.Map;

/**
 * The parent of every plugin's loader. It shows the JDK and the API, and none of the host's
 * libraries.
 */
final class ApiOnlyLoader extends ClassLoader {
  static {
    registerAsParallelCapable();
  }

  private final Map<String, Module> jdkPackages = new HashMap<>();

  ApiOnlyLoader() {
    super("turnfmt-api", null);
    for (Module module : ModuleLayer.boot().modules()) {
      if (module.getName().startsWith("java.") || module.getName().startsWith("jdk.")) {
        module.getPackages().forEach(name -> jdkPackages.put(name, module));
      }
    }
  }

  @Override
  protected Class<?> findClass(String name) throws ClassNotFoundException {
    String packageName = name.substring(0, Math.max(0, name.lastIndexOf('.')));
    Module owner =
        packageName.equals(Tool.class.getPackageName())
            ? Tool.class.getModule()
            : jdkPackages.get(packageName);
    if (owner == null) {
      throw new ClassNotFoundException(name);
    }
    return Class.forName(name, false, owner.getClassLoader());
  }
}
