package dev.turnfmt.engine.plugins;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.turnfmt.platform.FileTree;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.jar.JarFile;
import java.util.regex.Pattern;
import org.pf4j.ClassLoadingStrategy;
import org.pf4j.DefaultPluginManager;
import org.pf4j.JarPluginLoader;
import org.pf4j.ManifestPluginDescriptorFinder;
import org.pf4j.PluginClassLoader;
import org.pf4j.PluginDescriptor;
import org.pf4j.PluginDescriptorFinder;
import org.pf4j.PluginLoader;
import org.pf4j.PluginWrapper;

/** Gives each plugin jar a class loader of its own, through pf4j. */
public final class PluginJars implements AutoCloseable {
  private static final Pattern ID = Pattern.compile("[A-Za-z0-9][\\w.-]*(?<!\\.jar)");

  /** A jar and its loader, or the reason why it has none. */
  public record Jar(
      Path file, String id, String version, Optional<URLClassLoader> loader, String problem) {
    /** Says whether it has a class of its own by the name of another. */
    boolean holds(Class<?> type) {
      String resource = type.getName().replace('.', '/') + ".class";
      return loader.filter(own -> own.findResource(resource) != null).isPresent();
    }
  }

  private final Manager manager = new Manager();
  private final String apiVersion = readApiVersion();

  PluginJars() {}

  /** Returns the jars directly in a folder, in the order of their names. */
  public static List<Path> jarsIn(Path folder) {
    return FileTree.entries(folder)
        .filter(file -> file.getName().endsWith(".jar") && file.isFile())
        .map(File::toPath)
        .sorted()
        .toList();
  }

  Jar load(Path file) {
    String id = FileTree.name(file).replaceFirst("\\.jar$", "");
    String version = "";
    try {
      new JarFile(file.toFile()).close();
      PluginDescriptor descriptor = new ManifestPluginDescriptorFinder().find(file);
      if (!ID.matcher(Objects.toString(descriptor.getPluginId(), "")).matches()
          || descriptor.getVersion() == null) {
        throw new IOException(
            "its manifest needs a Plugin-Id, of letters, digits and dashes, and a Plugin-Version");
      }
      id = descriptor.getPluginId();
      version = descriptor.getVersion();
      if (!descriptor.getDependencies().isEmpty()) {
        // pf4j would keep such a plugin as unresolved, and fail every later one for it.
        throw new IOException(
            "plugins cannot depend on each other, as its Plugin-Dependencies asks");
      }
      PluginWrapper earlier = manager.getPlugin(id);
      if (earlier != null) {
        throw new IOException("its id is a duplicate of that of " + earlier.getPluginPath());
      }
      String requires =
          descriptor.getRequires().strip().replaceFirst("^(?=\\d+\\.\\d+\\.\\d+$)", ">=");
      if (!manager.getVersionManager().checkVersionConstraint(apiVersion, requires)) {
        String cause = "it requires turnfmt " + requires + " and this is " + apiVersion;
        String problem = "it is disabled, because " + cause + "; upgrade turnfmt";
        return new Jar(file, id, version, Optional.empty(), problem);
      }
      URLClassLoader loader =
          (URLClassLoader) manager.getPluginClassLoader(manager.loadPlugin(file));
      return new Jar(file, id, version, Optional.of(loader), "");
    } catch (IOException | RuntimeException | LinkageError e) {
      String problem = "it cannot be loaded (" + e.getMessage() + "); replace or remove it";
      return new Jar(file, id, version, Optional.empty(), problem);
    }
  }

  @Override
  public void close() {
    manager.unloadPlugins();
  }

  private static String readApiVersion() {
    try (InputStream in = requireNonNull(PluginJars.class.getResourceAsStream("version.txt"))) {
      return new String(in.readAllBytes(), UTF_8).strip().replaceFirst("-.*", "");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static final class Manager extends DefaultPluginManager {
    @Override
    protected PluginDescriptorFinder createPluginDescriptorFinder() {
      return new ManifestPluginDescriptorFinder();
    }

    /** The stock provider reads {@code disabled.txt} from the working directory. */
    @Override
    protected boolean isPluginDisabled(String id) {
      return false;
    }

    @Override
    protected PluginLoader createPluginLoader() {
      ClassLoader parent = new ApiOnlyLoader();
      return new JarPluginLoader(this) {
        @Override
        public ClassLoader loadPlugin(Path jar, PluginDescriptor descriptor) {
          PluginClassLoader loader =
              new PluginClassLoader(pluginManager, descriptor, parent, ClassLoadingStrategy.APD);
          loader.addFile(jar.toFile());
          jarsIn(jar.resolveSibling(descriptor.getPluginId()))
              .forEach(library -> loader.addFile(library.toFile()));
          return loader;
        }
      };
    }
  }
}
