package dev.turnfmt.testkit;

import static dev.turnfmt.testkit.Io.io;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import dev.turnfmt.api.Tool;
import dev.turnfmt.engine.Engine;
import dev.turnfmt.engine.Session;
import java.io.File;
import java.lang.module.ModuleDescriptor;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Finds what is wrong with a packaged plugin. Each problem names its fix. */
record JarProblems(PluginJar jar, Set<String> optionalPackages) {
  private static final String API = Tool.class.getPackageName();
  private static final String SERVICES = "META-INF/services/";
  private static final String MODULE_INFO = "module-info.class";

  List<String> all() {
    return Stream.of(manifest(), services(), bundledApi(), missingClasses(), inEngine())
        .flatMap(List::stream)
        .toList();
  }

  private List<String> manifest() {
    return Stream.of("Plugin-Id: my-plugin", "Plugin-Version: 1.0.0", "Plugin-Requires: >=0.1.0")
        .filter(line -> jar.manifestValue(line.split(":")[0]).isEmpty())
        .map(line -> "its manifest lacks a line such as \"" + line + "\"; add it")
        .toList();
  }

  private List<String> services() {
    Map<String, Set<String>> listed = new TreeMap<>();
    jar.read(name -> name.startsWith(SERVICES + API + "."))
        .forEach((name, bytes) -> listed.put(name.substring(SERVICES.length()), classesIn(bytes)));
    List<String> known = Provided.SERVICES.stream().map(Class::getName).toList();
    List<String> problems = new ArrayList<>();
    listed.keySet().stream()
        .filter(service -> !known.contains(service))
        .map(service -> "nothing reads " + SERVICES + service + "; name it after one of " + known)
        .forEach(problems::add);
    for (byte[] moduleInfo : jar.read(MODULE_INFO::equals).values()) {
      Map<String, Set<String>> declared = provides(moduleInfo);
      lacking(listed, declared)
          .map(it -> "module-info.java lacks \"" + it + "\", which META-INF/services has; add it")
          .forEach(problems::add);
      lacking(declared, listed)
          .map(it -> "META-INF/services lacks \"" + it + "\", which module-info.java has; add it")
          .forEach(problems::add);
    }
    return problems;
  }

  private static Set<String> classesIn(byte[] servicesFile) {
    return new String(servicesFile, UTF_8)
        .lines()
        .map(line -> line.replaceFirst("#.*", "").strip())
        .filter(line -> !line.isEmpty())
        .collect(toSet());
  }

  private static Map<String, Set<String>> provides(byte[] moduleInfo) {
    return ModuleDescriptor.read(ByteBuffer.wrap(moduleInfo)).provides().stream()
        .filter(each -> each.service().startsWith(API + "."))
        .collect(toMap(ModuleDescriptor.Provides::service, each -> Set.copyOf(each.providers())));
  }

  private static Stream<String> lacking(
      Map<String, Set<String>> wanted, Map<String, Set<String>> present) {
    return wanted.entrySet().stream()
        .flatMap(
            service ->
                service.getValue().stream()
                    .filter(
                        name -> !present.getOrDefault(service.getKey(), Set.of()).contains(name))
                    .map(name -> "provides " + service.getKey() + " with " + name))
        .sorted();
  }

  private List<String> bundledApi() {
    String folder = API.replace('.', '/') + "/";
    return jar.withLibraries().stream()
        .filter(each -> PluginJar.entries(each).stream().anyMatch(name -> name.startsWith(folder)))
        .map(
            each ->
                each.getFileName()
                    + " holds a copy of turnfmt's API, which the engine provides; give turnfmt-api"
                    + " the scope provided")
        .toList();
  }

  /** A library's own references are left alone, since many of those are optional. */
  private List<String> missingClasses() {
    Map<String, String> byPackage = new TreeMap<>();
    try (PluginLoader loader = new PluginLoader(jar)) {
      jar.read(name -> name.endsWith(".class") && !name.endsWith(MODULE_INFO))
          .forEach(
              (user, bytes) ->
                  io(() -> ClassReferences.of(bytes)).stream()
                      .flatMap(name -> missingFor(name, loader).stream())
                      .filter(name -> !isOptional(name))
                      .forEach(
                          name ->
                              byPackage.putIfAbsent(
                                  ClassReferences.packageOf(name), user + " needs " + name)));
    }
    String fix = ", which a plugin does not see; put its library in " + jar.libraryFolder();
    return byPackage.values().stream().map(need -> need + fix).toList();
  }

  /** Returns the class itself, or a supertype without which it cannot be loaded. */
  private static Optional<String> missingFor(String name, ClassLoader loader) {
    try {
      Class.forName(name, false, loader);
      return Optional.empty();
    } catch (ClassNotFoundException e) {
      return Optional.of(name);
    } catch (LinkageError e) {
      return e.getCause() instanceof ClassNotFoundException cause
          ? Optional.ofNullable(cause.getMessage())
          : Optional.empty();
    }
  }

  private boolean isOptional(String className) {
    return optionalPackages.stream().anyMatch(name -> className.startsWith(name + "."));
  }

  /** Returns what the engine says of this jar, and nothing of the test's class path. */
  private List<String> inEngine() {
    Path top = io(() -> Files.createTempDirectory("turnfmt-test").toRealPath());
    try {
      Path folder = jar.installIn(top);
      try (Engine engine = Engine.builder().pluginFolder(folder).build();
          Session session =
              engine.session(top, Map.of("HOME", top.toString())).warmUp(false).open()) {
        return session.flush().notices().stream()
            .filter(notice -> notice.contains(folder.toString()))
            .map(notice -> notice.replace(folder + File.separator, ""))
            .toList();
      }
    } finally {
      Io.delete(top);
    }
  }
}
