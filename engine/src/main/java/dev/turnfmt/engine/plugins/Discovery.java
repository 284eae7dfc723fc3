package dev.turnfmt.engine.plugins;

import static java.util.Objects.requireNonNullElse;

import dev.turnfmt.api.ChainStep;
import dev.turnfmt.api.ChangeDetector;
import dev.turnfmt.api.Formatter;
import dev.turnfmt.api.Linter;
import dev.turnfmt.api.ToolSet;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.Set;
import java.util.Spliterator;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** Builds the providers that a class loader offers. One that is broken costs no other. */
final class Discovery {
  private static final List<Class<?>> SERVICES =
      List.of(ToolSet.class, Formatter.class, Linter.class, ChainStep.class, ChangeDetector.class);

  /** A broken provider fails once, but a broken jar can fail on every attempt. */
  private static final int MAX_FAULTS = 20;

  private Discovery() {}

  /** Gives an action one instance of each wanted class, and returns what went wrong. */
  static List<String> forEach(
      ClassLoader loader, Predicate<Class<?>> wanted, Consumer<Object> action) {
    List<String> faults = new ArrayList<>();
    Set<Class<?>> seen = new HashSet<>();
    Consumer<ServiceLoader.Provider<?>> build =
        provider -> {
          if (wanted.test(provider.type()) && seen.add(provider.type())) {
            action.accept(provider.get());
          }
        };
    for (Class<?> service : SERVICES) {
      Spliterator<? extends ServiceLoader.Provider<?>> found =
          ServiceLoader.load(service, loader).stream().spliterator();
      for (boolean more = true; more && faults.size() < MAX_FAULTS; ) {
        try {
          more = found.tryAdvance(build);
        } catch (ServiceConfigurationError | RuntimeException | LinkageError e) {
          String cause = " cannot be loaded (" + requireNonNullElse(e.getCause(), e) + ")";
          faults.add("a " + service.getSimpleName() + cause + "; replace or remove the plugin");
        }
      }
    }
    return faults;
  }
}
