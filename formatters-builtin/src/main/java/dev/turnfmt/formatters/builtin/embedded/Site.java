package dev.turnfmt.formatters.builtin.embedded;

import dev.turnfmt.api.ToolException;
import dev.turnfmt.commands.jars.Caches;
import dev.turnfmt.commands.jars.Library;
import dev.turnfmt.formatters.builtin.embedded.pins.OtherSteps;
import dev.turnfmt.formatters.builtin.embedded.pins.Pin;
import java.nio.file.Path;
import java.util.Optional;

/**
 * A file's place in its build.
 *
 * @param pin the use of the tool that applies to the file
 */
record Site(Path module, Optional<Pin> pin, Caches caches) {
  /** Returns the version that the build takes, if it uses the tool. */
  Optional<String> pinnedVersion() throws ToolException {
    return pin.isEmpty() ? Optional.empty() : Optional.of(pin.get().version(module, caches));
  }

  /** Says whether the build chooses the version itself, rather than leave that to its plugin. */
  boolean namesVersion() {
    return pin.flatMap(it -> it.setting("version")).isPresent();
  }

  /** Does to a formatter's result what the build's other steps would. */
  String finish(String before, String formatted)
      throws ToolException, ReflectiveOperationException {
    if (pin.isEmpty()) {
      return formatted;
    }
    OtherSteps.requireRepeatable(pin.get());
    String text = formatted;
    if (OtherSteps.formatsAnnotations(pin.get())) {
      Library spotless = pin.get().spotless(module, caches).library();
      text = OtherSteps.formatAnnotations(spotless, text);
    }
    return restoreFenced(before, text);
  }

  String restoreFenced(String before, String after) throws ToolException {
    return pin.isEmpty() ? after : OtherSteps.restoreFenced(pin.get(), before, after);
  }
}
