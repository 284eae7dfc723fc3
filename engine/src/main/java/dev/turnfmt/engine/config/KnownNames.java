package dev.turnfmt.engine.config;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;

/**
 * The ids that plugins provide, against which a config is checked.
 *
 * @param toolOptions the options of each tool that declares them
 * @param stepOptions the same for kinds of step
 * @param argumentProblem what the tool of an id has against some {@code args}
 */
public record KnownNames(
    Set<String> formatters,
    Set<String> dispatchers,
    Set<String> linters,
    Set<String> stepKinds,
    Set<String> changeDetectors,
    Map<String, Set<String>> toolOptions,
    Map<String, Set<String>> stepOptions,
    BiFunction<String, List<String>, Optional<String>> argumentProblem) {
  public static final KnownNames NONE =
      new KnownNames(
          Set.of(),
          Set.of(),
          Set.of(),
          Set.of(),
          Set.of(),
          Map.of(),
          Map.of(),
          (id, args) -> Optional.empty());
}
