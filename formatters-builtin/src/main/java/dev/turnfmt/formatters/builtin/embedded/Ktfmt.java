package dev.turnfmt.formatters.builtin.embedded;

import static dev.turnfmt.commands.jars.Library.call;

import dev.turnfmt.api.Source;
import dev.turnfmt.api.ToolException;
import dev.turnfmt.commands.Versions;
import dev.turnfmt.commands.jars.Library;
import dev.turnfmt.formatters.builtin.embedded.pins.Product;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** ktfmt, through its API: its command cannot set a width, as builds can. */
final class Ktfmt extends PinnedFormatter {
  private static final String PACKAGE = "com.facebook.ktfmt.format.";
  private static final String COMMAS = "trailingCommaManagementStrategy";
  private static final String BOM = "\uFEFF";

  /** Later versions have other coordinates and another API. */
  private static final String NEWEST = "0.64";

  Ktfmt() {
    super(
        Product.KTFMT,
        "0.46",
        "style",
        "maxWidth",
        "blockIndent",
        "continuationIndent",
        "removeUnusedImports",
        COMMAS);
  }

  @Override
  Setup find(String version, Site site) throws ToolException {
    if (Versions.isBefore(NEWEST, version)) {
      throw ToolException.missing(
          "ktfmt %s is newer than %s, the newest supported one; pin that in the build, or give the entry a \"command\""
              .formatted(version, NEWEST));
    }
    return super.find(version, site);
  }

  @Override
  String format(Library library, Source source, Settings settings)
      throws ReflectiveOperationException, ToolException {
    boolean takesBom = !Versions.isBefore(settings.version(), "0.60");
    String code = takesBom ? source.text().replaceFirst("^" + BOM, "") : source.text();
    Object formatted =
        call(library.type(PACKAGE + "Formatter"), "format", options(library, settings), code);
    // As its command does, it keeps a byte order mark only in a file that is tidy.
    return formatted.equals(code) ? source.text() : (String) formatted;
  }

  /** The options are a data class whose properties come and go, so they are copied by name. */
  private static Object options(Library library, Settings settings)
      throws ReflectiveOperationException, ToolException {
    Object style = style(library, settings);
    Map<String, Object> values = new LinkedHashMap<>();
    for (Field field : style.getClass().getDeclaredFields()) {
      if (!Modifier.isStatic(field.getModifiers())) {
        values.put(field.getName(), call(style, "component" + (values.size() + 1)));
      }
    }
    for (String name : List.of("maxWidth", "blockIndent", "continuationIndent")) {
      settings.size(name).ifPresent(size -> values.put(name, size));
    }
    values.put(
        "removeUnusedImports",
        settings.removesCode() && settings.flag("removeUnusedImports", true));
    Optional<String> commas =
        settings.choice(
            COMMAS,
            values.containsKey(COMMAS)
                ? List.of("none", "only_add", "complete")
                : List.of("none", "complete"));
    if (commas.isPresent() && values.containsKey(COMMAS)) {
      String constant = commas.get().toUpperCase(Locale.ROOT);
      values.put(COMMAS, library.constant(PACKAGE + "TrailingCommaManagementStrategy", constant));
    } else if (commas.isPresent()) {
      values.replace("manageTrailingCommas", commas.get().equals("complete"));
    }
    return call(style, "copy", values.values().toArray());
  }

  private static Object style(Library library, Settings settings)
      throws ReflectiveOperationException, ToolException {
    List<String> presets =
        Stream.of(library.type(PACKAGE + "Formatter").getFields())
            .map(field -> field.getName().toLowerCase(Locale.ROOT))
            .filter(name -> name.endsWith("_format"))
            .map(name -> name.replace("_format", ""))
            .toList();
    List<String> names = new ArrayList<>(presets);
    if (!presets.contains("meta")) {
      names.addAll(List.of("meta", "default"));
    }
    String name = settings.choice("style", names).orElse("meta");
    // Meta's style had no name at first.
    return presets.contains(name)
        ? library.constant(PACKAGE + "Formatter", name.toUpperCase(Locale.ROOT) + "_FORMAT")
        : library.create(PACKAGE + "FormattingOptions");
  }
}
