package dev.turnfmt.formatters.builtin.embedded;

import dev.turnfmt.api.Options;
import dev.turnfmt.api.ToolException;
import dev.turnfmt.formatters.builtin.embedded.pins.Pin;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/**
 * A tool's settings: the options of its entry, laid over what the build says.
 *
 * @param removesCode whether the entry allows the removal of unused imports
 */
record Settings(String version, Options options, Optional<Pin> pin, boolean removesCode) {
  private static final List<String> BOOLEANS = List.of("true", "false");

  boolean flag(String name, boolean fallback) throws ToolException {
    return isOption(name)
        ? options.flag(name, fallback)
        : choice(name, BOOLEANS).map(Boolean::parseBoolean).orElse(fallback);
  }

  /** Returns one of some words, in lower case. */
  Optional<String> choice(String name, List<String> words) throws ToolException {
    Optional<String> given = isOption(name) ? Optional.of(options.text(name, "")) : inBuild(name);
    Optional<String> word = given.map(text -> text.toLowerCase(Locale.ROOT));
    if (word.isPresent() && !words.contains(word.get())) {
      throw unusable(name, '"' + String.join("\" or \"", words) + '"', given.get());
    }
    return word;
  }

  /** Returns a width or an indentation. */
  Optional<Integer> size(String name) throws ToolException {
    Optional<String> given =
        isOption(name) ? Optional.of(String.valueOf(options.integer(name, 0))) : inBuild(name);
    if (given.isPresent() && !given.get().matches("[1-9]\\d{0,5}")) {
      throw unusable(name, "a positive number", given.get());
    }
    return given.map(Integer::valueOf);
  }

  boolean isOption(String name) {
    return options.asMap().containsKey(name);
  }

  private Optional<String> inBuild(String name) {
    return pin.flatMap(it -> it.setting(name));
  }

  private ToolException unusable(String name, String expected, String given) {
    return ToolException.unavailable(
        isOption(name)
            ? "the option \"%s\" must be %s, not \"%s\"; correct it in the config"
                .formatted(name, expected, given)
            : "%s sets %s to \"%s\", where turnfmt needs %s; set the option \"%2$s\""
                .formatted(pin.orElseThrow().file(), name, given, expected));
  }
}
