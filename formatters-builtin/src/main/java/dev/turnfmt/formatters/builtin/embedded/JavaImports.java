package dev.turnfmt.formatters.builtin.embedded;

import dev.turnfmt.api.Evidence;
import dev.turnfmt.api.Folder;
import dev.turnfmt.api.Source;
import dev.turnfmt.api.ToolException;
import java.util.ArrayList;
import java.util.List;

/** google-java-format's removal and sorting of imports. It leaves the rest of a file alone. */
final class JavaImports extends JavaFormatTool {
  JavaImports() {
    super("style", "aosp", "reorderImports", "sortImports");
  }

  @Override
  public String id() {
    return "java-imports";
  }

  @Override
  public boolean removesCode() {
    return true;
  }

  @Override
  public List<Evidence> evidence(Folder folder) {
    return List.of();
  }

  @Override
  List<String> flags(Settings settings) throws ToolException {
    List<String> flags = new ArrayList<>(List.of("--fix-imports-only"));
    // In any style, Spotless keeps to Google's order unless it is told to reorder.
    boolean ordersByStyle =
        settings.isOption("style")
            || settings.isOption("aosp")
            || settings.flag("reorderImports", true);
    if (isAosp(settings) && ordersByStyle) {
      flags.add("--aosp");
    }
    if (!settings.flag("sortImports", true)) {
      flags.add("--skip-sorting-imports");
    }
    return flags;
  }

  @Override
  String finish(Source source, String formatted, Site site) throws ToolException {
    return site.restoreFenced(source.text(), formatted);
  }
}
