package dev.turnfmt.testkit;

import dev.turnfmt.api.Catalogue;
import dev.turnfmt.api.ChainStep;
import dev.turnfmt.api.ChangeDetector;
import dev.turnfmt.api.Formatter;
import dev.turnfmt.api.Linter;
import dev.turnfmt.api.ToolSet;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;

/** What the services of one class loader provide, by names such as {@code formatter tabs}. */
final class Provided implements AutoCloseable {
  static final List<Class<?>> SERVICES =
      List.of(ToolSet.class, Formatter.class, Linter.class, ChainStep.class, ChangeDetector.class);

  /** A broken jar can fail on every attempt. */
  private static final int MAX_FAULTS = 20;

  private final Map<String, Object> byName = new TreeMap<>();
  private final Set<Object> instances = Collections.newSetFromMap(new IdentityHashMap<>());
  private final List<Throwable> faults = new ArrayList<>();

  /** The test's other plugins may be broken, so the caller decides what a fault means. */
  Provided(ClassLoader loader, Predicate<Class<?>> wanted) {
    Thread thread = Thread.currentThread();
    ClassLoader testsLoader = thread.getContextClassLoader();
    thread.setContextClassLoader(loader);
    try {
      Set<Class<?>> seen = new HashSet<>();
      SERVICES.forEach(
          service -> addAll(ServiceLoader.load(service, loader), wanted.and(seen::add)));
    } finally {
      thread.setContextClassLoader(testsLoader);
    }
  }

  Set<String> names() {
    return byName.keySet();
  }

  Optional<Object> find(String name) {
    return Optional.ofNullable(byName.get(name));
  }

  List<Throwable> faults() {
    return faults;
  }

  @Override
  public void close() {
    for (Object instance : instances) {
      try {
        if (instance instanceof AutoCloseable closeable) {
          closeable.close();
        }
      } catch (Exception e) {
        faults.add(e);
      }
    }
  }

  private void addAll(ServiceLoader<?> services, Predicate<Class<?>> wanted) {
    Iterator<? extends ServiceLoader.Provider<?>> providers = services.stream().iterator();
    while (faults.size() < MAX_FAULTS) {
      try {
        if (!providers.hasNext()) {
          return;
        }
        ServiceLoader.Provider<?> provider = providers.next();
        if (wanted.test(provider.type())) {
          add(provider.get());
        }
      } catch (ServiceConfigurationError | RuntimeException | LinkageError e) {
        faults.add(e);
      }
    }
  }

  private void add(Object provider) {
    instances.add(provider);
    if (provider instanceof ToolSet set) {
      set.tools().forEach(this::add);
    }
    if (provider instanceof Catalogue catalogue) {
      catalogue.tools(CommandFactory.INSTANCE).forEach(this::add);
    }
    if (provider instanceof Formatter formatter) {
      byName.putIfAbsent(Subject.Kind.FORMATTER.named(formatter.id()), provider);
    } else if (provider instanceof Linter linter) {
      byName.putIfAbsent(Subject.Kind.LINTER.named(linter.id()), provider);
    }
    if (provider instanceof ChainStep step) {
      byName.putIfAbsent(Subject.Kind.CHAIN_STEP.named(step.id()), provider);
    }
    if (provider instanceof ChangeDetector detector) {
      byName.putIfAbsent(Subject.Kind.CHANGE_DETECTOR.named(detector.id()), provider);
    }
  }
}
