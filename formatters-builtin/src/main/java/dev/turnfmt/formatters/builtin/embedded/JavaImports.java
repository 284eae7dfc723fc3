package dev.turnfmt.formatters.builtin.embedded;

import dev.turnfmt.api.Options;
import java.util.List;

/** google-java-format's removal and sorting of imports. It leaves the rest of a file alone. */
public final class JavaImports extends JavaFormatTool {
  @Override
  public String id() {
    return "java-imports";
  }

  @Override
  public boolean removesCode() {
    return true;
  }

  @Override
  List<String> ownFlags(Options options) {
    return List.of("--fix-imports-only");
  }
}
