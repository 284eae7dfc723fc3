package dev.turnfmt.engine.plugins;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import dev.turnfmt.api.Catalogue;
import dev.turnfmt.api.ChainStep;
import dev.turnfmt.api.ChangeDetector;
import dev.turnfmt.api.Formatter;
import dev.turnfmt.api.Linter;
import dev.turnfmt.api.Tool;
import dev.turnfmt.api.ToolSet;
import dev.turnfmt.engine.base.PluginCode;
import dev.turnfmt.engine.config.Config;
import dev.turnfmt.engine.config.KnownNames;
import dev.turnfmt.engine.declared.PluginCommand;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Every tool, kind of step and change detector that the engine knows. The first of an id wins. */
public final class Providers implements AutoCloseable {
  private static final Duration MAX_DEADLINE = Duration.ofDays(1);

  /** What a jar contributes, such as {@code formatter prettier}, and what was left out. */
  public record Plugin(PluginJars.Jar jar, List<String> contributions, List<String> problems) {}

  private final Map<String, Tool> tools = new LinkedHashMap<>();
  private final Map<ToolSet, List<String>> toolSets = new LinkedHashMap<>();
  private final Map<String, ChainStep> steps = new HashMap<>();
  private final Map<String, ChangeDetector> detectors = new HashMap<>();
  private final Set<String> dispatchers = new HashSet<>();
  private final Map<String, Set<String>> toolOptions = new HashMap<>();
  private final Map<String, Set<String>> stepOptions = new HashMap<>();
  private final Map<String, Duration> deadlines = new HashMap<>();
  private final Closer closer = new Closer();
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
    jars = pluginJars.isEmpty() ? null : new PluginJars();
    List<PluginJars.Jar> loaded =
        jars == null ? List.of() : pluginJars.stream().map(jars::load).toList();
    // A plugin that is in a folder too is taken from there, where it has its own libraries.
    Predicate<Class<?>> inNoJar = type -> loaded.stream().noneMatch(jar -> jar.holds(type));
    Registration onPath =
        new Registration(replaced).addAll(Providers.class.getClassLoader(), inNoJar);
    onPath.duplicates.addAll(own.duplicates);
    onPath.problems().forEach(fault -> problems.add("Plugin class path: " + fault));
    loaded.forEach(this::register);
  }

  private void register(PluginJars.Jar jar) {
    Registration registration = new Registration(replaced);
    // The module system also offers the host's own providers to a plugin's loader.
    jar.loader()
        .ifPresentOrElse(
            loader -> registration.addAll(loader, type -> type.getClassLoader() == loader),
            () -> registration.faults.add(jar.problem()));
    if (!registration.offersAnything && registration.faults.isEmpty()) {
      registration.faults.add(
          "it provides nothing, because no file in META-INF/services names a class for an interface"
              + " of dev.turnfmt.api; replace or remove it");
    }
    plugins.add(new Plugin(jar, registration.contributions, registration.problems()));
    registration.problems().forEach(fault -> problems.add("Plugin " + jar.file() + ": " + fault));
  }

  /** Returns each set with the ids of those of its tools that are in use. */
  public Map<ToolSet, List<String>> toolSets() {
    return Collections.unmodifiableMap(toolSets);
  }

  /** Returns the tools by id, in the order in which they were found. */
  public Map<String, Tool> tools() {
    return Collections.unmodifiableMap(tools);
  }

  /** Returns the deadline that a tool asks for. */
  public Optional<Duration> deadline(String id) {
    return Optional.ofNullable(deadlines.get(id));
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
        toolOptions,
        stepOptions,
        this::argumentProblem);
  }

  private Optional<String> argumentProblem(String id, List<String> arguments) {
    try {
      Tool tool = requireNonNull(tools.get(id));
      return requireNonNull(PluginCode.call(tool, () -> tool.argumentProblem(arguments)));
    } catch (RuntimeException | LinkageError e) {
      return Optional.of("its plugin failed (" + e + "); replace the plugin");
    }
  }

  private Set<String> idsOf(Class<?> kind) {
    return tools.keySet().stream().filter(id -> kind.isInstance(tools.get(id))).collect(toSet());
  }

  @Override
  public void close() {
    closer.closeAll();
    if (jars != null) {
      jars.close();
    }
  }

  /** What one source contributes. */
  private final class Registration {
    final List<String> contributions = new ArrayList<>();
    final List<String> faults = new ArrayList<>();
    final List<String> duplicates = new ArrayList<>();
    boolean offersAnything;
    private final Set<String> silentDuplicates;

    Registration(Set<String> silentDuplicates) {
      this.silentDuplicates = silentDuplicates;
    }

    /** Registers what a loader offers. The classes that are passed over are never built. */
    Registration addAll(ClassLoader loader, Predicate<Class<?>> wanted) {
      faults.addAll(PluginCode.with(loader, () -> Discovery.forEach(loader, wanted, this::add)));
      return this;
    }

    /** Returns what went wrong, with all duplicates as one. */
    List<String> problems() {
      List<String> all = new ArrayList<>(faults);
      if (!duplicates.isEmpty()) {
        int more = duplicates.size() - 1;
        all.add(
            "its "
                + duplicates.get(0)
                + (more == 0
                    ? " is left out, because the id is a duplicate"
                    : " and " + more + " more are left out, because their ids are duplicates")
                + "; remove one of the two plugins");
      }
      return all;
    }

    void add(Object provider) {
      offersAnything = true;
      closer.note(provider);
      if (provider instanceof ToolSet set) {
        Set<String> before = Set.copyOf(tools.keySet());
        set.tools().forEach(this::add);
        if (set instanceof Catalogue catalogue) {
          catalogue.tools(PluginCommand.FACTORY).forEach(this::add);
        }
        toolSets.put(set, tools.keySet().stream().filter(id -> !before.contains(id)).toList());
      }
      if (provider instanceof Formatter || provider instanceof Linter) {
        addTool((Tool) provider);
      }
      if (provider instanceof ChainStep step) {
        Optional<Set<String>> options = step.stepOptionNames().map(Set::copyOf);
        if (put(steps, "chain step", step.id(), step)) {
          options.ifPresent(names -> stepOptions.put(step.id(), names));
        }
      }
      if (provider instanceof ChangeDetector detector) {
        put(detectors, "change detector", detector.id(), detector);
      }
    }

    /** It asks first, so that a tool that cannot answer is left out whole. */
    private void addTool(Tool tool) {
      boolean claims = tool instanceof Formatter formatter && formatter.claimsFiles();
      Optional<Set<String>> options = tool.optionNames().map(Set::copyOf);
      Optional<Duration> deadline = tool.deadline();
      String id = tool.id();
      if (deadline
          .filter(time -> time.toMillis() < 1 || time.compareTo(MAX_DEADLINE) > 0)
          .isPresent()) {
        throw new IllegalArgumentException(
            "the deadline of " + id + " must be from a millisecond to a day");
      }
      if (put(tools, tool instanceof Formatter ? "formatter" : "linter", id, tool)) {
        options.ifPresent(names -> toolOptions.put(id, names));
        deadline.ifPresent(time -> deadlines.put(id, time));
        if (claims) {
          dispatchers.add(id);
        }
      }
    }

    private <T> boolean put(Map<String, T> known, String kind, String id, T provider) {
      String contribution = kind + " " + requireNonNull(id, "its id is null");
      boolean fresh = known.putIfAbsent(id, provider) == null;
      if (fresh) {
        contributions.add(contribution);
      } else if (!silentDuplicates.contains(contribution)) {
        duplicates.add(contribution);
      }
      return fresh;
    }
  }
}
