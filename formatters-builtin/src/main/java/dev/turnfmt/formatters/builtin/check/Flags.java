package dev.turnfmt.formatters.builtin.check;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Reads and writes the arguments of a check. */
final class Flags {
  private Flags() {}

  /** Returns a list to add to, of the words that have spaces between them. */
  static List<String> words(String text) {
    return new ArrayList<>(List.of(text.split(" ")));
  }

  /** Returns the value of each use of a flag, whether it follows or is tied to it by {@code =}. */
  static Stream<String> values(List<String> arguments, String flagRegex) {
    return IntStream.range(0, arguments.size())
        .filter(at -> arguments.get(at).matches("(" + flagRegex + ")(=.*)?"))
        .boxed()
        .flatMap(
            at ->
                arguments.get(at).contains("=")
                    ? Stream.of(arguments.get(at).split("=", 2)[1])
                    : arguments.stream().skip(at + 1L).limit(1));
  }

  static boolean has(List<String> arguments, String flagRegex) {
    return arguments.stream().anyMatch(word -> word.matches("(" + flagRegex + ")(=.*)?"));
  }
}
