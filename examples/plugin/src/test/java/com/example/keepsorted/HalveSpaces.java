package com.example.keepsorted;

import dev.turnfmt.api.Context;
import dev.turnfmt.api.TextFormatter;
import java.nio.file.Path;

/** A formatter that takes several runs to finish. */
final class HalveSpaces implements TextFormatter {
  @Override
  public String id() {
    return "halve";
  }

  @Override
  public String format(String text, Path file, Context context) {
    return text.replace("  ", " ");
  }
}
