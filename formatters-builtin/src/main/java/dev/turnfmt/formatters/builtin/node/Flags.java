package dev.turnfmt.formatters.builtin.node;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * The options of a tool's command that its worker honours.
 *
 * @param switches those without a value
 * @param values those with one
 * @param paths those whose value names a file or folder
 * @param aliases the long name of each short one
 */
record Flags(
    List<String> switches, List<String> values, List<String> paths, Map<String, String> aliases) {
  /** Their value is a package's name or a path. */
  private static final List<String> MODULES = List.of("--plugin", "--custom-syntax");

  /**
   * An option by its long name.
   *
   * @param value empty for a switch
   */
  record Flag(String name, String value) {
    Stream<String> words() {
      return value.isEmpty() ? Stream.of(name) : Stream.of(name, value);
    }
  }

  /** Takes each kind of option with spaces between the names. */
  static Flags of(String switches, String values, String paths, Map<String, String> aliases) {
    return new Flags(Words.of(switches), Words.of(values), Words.of(paths), aliases);
  }

  /** Says what is wrong with the user's {@code args}, and how to mend it. */
  Optional<String> problem(List<String> arguments, String tool) {
    for (Flag flag : read(arguments)) {
      boolean isSwitch = switches.contains(flag.name());
      if (!isSwitch && !takesValue(flag.name())) {
        List<String> known = Stream.of(paths, values, switches).flatMap(List::stream).toList();
        return Optional.of(
            "%s stays warm in a worker, which cannot honour %s; remove it, or give the entry a \"command\". It takes %s"
                .formatted(tool, flag.name(), String.join(", ", known)));
      }
      if (isSwitch != flag.value().isEmpty()) {
        return Optional.of(
            flag.name() + (isSwitch ? " takes no value; remove it" : " needs a value; add one"));
      }
    }
    return Optional.empty();
  }

  /** Returns accepted {@code args} with each path made absolute. */
  List<Flag> resolve(List<String> arguments, UnaryOperator<String> absolute) {
    return read(arguments).stream()
        .map(it -> isPath(it) ? new Flag(it.name(), absolute.apply(it.value())) : it)
        .toList();
  }

  /** Returns the last value that was given for an option. */
  Optional<String> value(String name, List<String> arguments) {
    return read(arguments).stream()
        .filter(flag -> flag.name().equals(name))
        .map(Flag::value)
        .reduce((earlier, later) -> later);
  }

  private List<Flag> read(List<String> arguments) {
    List<Flag> flags = new ArrayList<>();
    for (Iterator<String> words = arguments.iterator(); words.hasNext(); ) {
      String[] parts = words.next().split("=", 2);
      String name = aliases.getOrDefault(parts[0], parts[0]);
      boolean valueFollows = parts.length == 1 && takesValue(name) && words.hasNext();
      flags.add(new Flag(name, valueFollows ? words.next() : parts.length == 2 ? parts[1] : ""));
    }
    return flags;
  }

  private boolean isPath(Flag flag) {
    return paths.contains(flag.name())
        || (MODULES.contains(flag.name()) && flag.value().startsWith("."));
  }

  private boolean takesValue(String name) {
    return values.contains(name) || paths.contains(name);
  }
}
