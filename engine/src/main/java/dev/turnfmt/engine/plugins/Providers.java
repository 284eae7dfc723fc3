package dev.turnfmt.engine.plugins;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toSet;

import dev.turnfmt.api.ChainStep;
import dev.turnfmt.api.ChangeDetector;
import dev.turnfmt.api.Formatter;
import dev.turnfmt.api.Linter;
import dev.turnfmt.api.Tool;
import dev.turnfmt.api.ToolSet;
import dev.turnfmt.engine.config.Config;
import dev.turnfmt.engine.config.KnownNames;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Every tool, kind of step and change detector that the engine knows. The first of an id wins. */
public final class Providers implements AutoCloseable {
  private static final List<Class<?>> SERVICES =
      List.of(ToolSet.class, Formatter.class, Linter.class, ChainStep.class, ChangeDetector.class);

  /** A broken provider fails once, but a broken jar can fail on every attempt. */
  private static final int MAX_PROBLEMS = 20;

  /** What a jar contributes, such as {@code formatter prettier}, and what was left out. */
  public record Plugin(PluginJars.Jar jar, List<String> contributions, List<String> problems) {}

  private final Map<String, Tool> tools = new LinkedHashMap<>();
  private final Map<ToolSet, List<String>> toolSets = new LinkedHashMap<>();
  private final Map<String, ChainStep> steps = new HashMap<>();
  private final Map<String, ChangeDetector> detectors = new HashMap<>();
  private final Set<String> dispatchers = new HashSet<>();
  private final List<Plugin> plugins = new ArrayList<>();
  private final List<String> problems = new ArrayList<>();
  private final Set<String> replaced;
  private final @Nullable PluginJars jars;

  /**
   * Gathers providers.
   *
   * @param given instances that silently replace any others of their id
   */
  public Providers(List<Object> given, List<Path> pluginJars) {
    Registration own = new Registration(Set.of());
    given.forEach(own::add);
    replaced = Set.copyOf(own.contributions);
    Registration onPath = new Registration(replaced).addAll(Providers.class.getClassLoader());
    onPath.faults.addAll(own.faults);
    onPath.faults.forEach(fault -> problems.add("Plugin class path: " + fault));
    PluginJars opened = pluginJars.isEmpty() ? null : new PluginJars();
    jars = opened;
    if (opened != null) {
      pluginJars.forEach(file -> register(opened.load(file)));
    }
  }

  private void register(PluginJars.Jar jar) {
    Registration registration = new Registration(replaced);
    jar.loader()
        .ifPresentOrElse(registration::addAll, () -> registration.faults.add(jar.problem()));
    if (!registration.offersAnything && registration.faults.isEmpty()) {
      registration.faults.add(
          "it provides nothing, because no file in META-INF/services names a class for an interface"
              + " of dev.turnfmt.api; replace or remove it");
    }
    plugins.add(new Plugin(jar, registration.contributions, registration.faults));
    registration.faults.forEach(fault -> problems.add("Plugin " + jar.file() + ": " + fault));
  }

  /** Returns each set with the ids of those of its tools that are in use. */
  public Map<ToolSet, List<String>> toolSets() {
    return Collections.unmodifiableMap(toolSets);
  }

  /** Returns the tools by id, in the order in which they were found. */
  public Map<String, Tool> tools() {
    return Collections.unmodifiableMap(tools);
  }

  public ChainStep step(String kind) {
    return requireNonNull(steps.get(kind), kind);
  }

  public ChangeDetector changeDetector(String id) {
    return requireNonNull(detectors.get(id), id);
  }

  public List<Plugin> plugins() {
    return List.copyOf(plugins);
  }

  /** Returns one line for each thing that could not be loaded. */
  public List<String> problems() {
    return List.copyOf(problems);
  }

  public KnownNames names() {
    Set<String> kinds = new HashSet<>(steps.keySet());
    kinds.remove(Config.SINGLE);
    return new KnownNames(
        idsOf(Formatter.class),
        dispatchers,
        idsOf(Linter.class),
        kinds,
        detectors.keySet(),
        this::argumentProblem);
  }

  private Optional<String> argumentProblem(String id, List<String> arguments) {
    try {
      return requireNonNull(requireNonNull(tools.get(id)).argumentProblem(arguments));
    } catch (RuntimeException | LinkageError e) {
      return Optional.of("its plugin failed (" + e + "); replace the plugin");
    }
  }

  private Set<String> idsOf(Class<?> kind) {
    return tools.keySet().stream().filter(id -> kind.isInstance(tools.get(id))).collect(toSet());
  }

  @Override
  public void close() {
    if (jars != null) {
      jars.close();
    }
  }

  /** What one source contributes. */
  private final class Registration {
    final List<String> contributions = new ArrayList<>();
    final List<String> faults = new ArrayList<>();
    boolean offersAnything;
    private final Set<String> silentDuplicates;

    Registration(Set<String> silentDuplicates) {
      this.silentDuplicates = silentDuplicates;
    }

    Registration addAll(ClassLoader loader) {
      Set<Class<?>> seen = new HashSet<>();
      for (Class<?> service : SERVICES) {
        Iterator<?> found = ServiceLoader.load(service, loader).iterator();
        boolean more = true;
        while (more && faults.size() < MAX_PROBLEMS) {
          try {
            more = found.hasNext();
            if (more) {
              Object provider = found.next();
              // The module system also offers the host's own providers to a plugin's loader.
              boolean foreign =
                  loader != Providers.class.getClassLoader()
                      && provider.getClass().getClassLoader() != loader;
              if (!foreign && seen.add(provider.getClass())) {
                add(provider);
              }
            }
          } catch (ServiceConfigurationError | RuntimeException | LinkageError e) {
            String cause = " cannot be loaded (" + requireNonNullElse(e.getCause(), e) + ")";
            faults.add("a " + service.getSimpleName() + cause + "; replace or remove the plugin");
          }
        }
      }
      return this;
    }

    void add(Object provider) {
      offersAnything = true;
      if (provider instanceof ToolSet set) {
        Set<String> before = Set.copyOf(tools.keySet());
        set.tools().forEach(this::add);
        toolSets.put(set, tools.keySet().stream().filter(id -> !before.contains(id)).toList());
      }
      if (provider instanceof Formatter formatter) {
        boolean claims = formatter.claimsFiles();
        if (put(tools, "formatter", formatter.id(), formatter) && claims) {
          dispatchers.add(formatter.id());
        }
      } else if (provider instanceof Linter linter) {
        put(tools, "linter", linter.id(), linter);
      }
      if (provider instanceof ChainStep step) {
        put(steps, "chain step", step.id(), step);
      }
      if (provider instanceof ChangeDetector detector) {
        put(detectors, "change detector", detector.id(), detector);
      }
    }

    private <T> boolean put(Map<String, T> known, String kind, String id, T provider) {
      String contribution = kind + " " + requireNonNull(id, "its id is null");
      boolean fresh = known.putIfAbsent(id, provider) == null;
      if (fresh) {
        contributions.add(contribution);
      } else if (!silentDuplicates.contains(contribution)) {
        String cause = " is left out, because the id is a duplicate; remove one of the two plugins";
        faults.add("its " + contribution + cause);
      }
      return fresh;
    }
  }
}
