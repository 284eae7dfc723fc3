package dev.turnfmt.formatters.builtin.embedded;

import dev.turnfmt.api.Context;
import dev.turnfmt.api.TextFormatter;
import dev.turnfmt.api.ToolException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Applies what {@code .editorconfig} says of trailing whitespace, line ends and the final newline.
 */
public final class EditorConfig implements TextFormatter {
  @Override
  public String id() {
    return "editorconfig";
  }

  @Override
  public Optional<Set<String>> optionNames() {
    return Optional.of(Set.of());
  }

  @Override
  public boolean takesRawText() {
    return true;
  }

  @Override
  public String format(String text, Path file, Context context) throws ToolException {
    return WhitespaceRules.of(file).applyTo(text);
  }

  @Override
  public void warmUp(List<Path> samples, Context context) throws ToolException {
    if (!samples.isEmpty()) {
      format("sample \n", samples.get(0), context);
    }
  }
}
