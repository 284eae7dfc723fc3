package dev.turnfmt.testkit;

import static java.util.Objects.requireNonNull;

import java.util.Locale;
import java.util.Optional;

/**
 * What a tester tests.
 *
 * @param instance the test's own; without one, a service provides it for each assertion
 * @param jar where that service is, if not on the class path
 */
record Subject(Kind kind, String id, Optional<Object> instance, Optional<PluginJar> jar) {
  enum Kind {
    FORMATTER,
    LINTER,
    CHAIN_STEP,
    CHANGE_DETECTOR;

    /** Words a provider as {@code turnfmt plugins list} does. */
    String named(String id) {
      return name().toLowerCase(Locale.ROOT).replace('_', ' ') + " " + id;
    }
  }

  static Subject given(Kind kind, String id, Object instance) {
    return new Subject(kind, requireNonNull(id), Optional.of(instance), Optional.empty());
  }

  static Subject onClassPath(Kind kind, String id) {
    return new Subject(kind, requireNonNull(id), Optional.empty(), Optional.empty());
  }

  static Subject in(PluginJar jar, Kind kind, String id) {
    return new Subject(kind, requireNonNull(id), Optional.empty(), Optional.of(jar));
  }

  String name() {
    return kind.named(id);
  }
}
