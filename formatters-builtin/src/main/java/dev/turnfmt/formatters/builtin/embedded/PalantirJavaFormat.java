package dev.turnfmt.formatters.builtin.embedded;

import static dev.turnfmt.commands.jars.Library.call;

import dev.turnfmt.api.Source;
import dev.turnfmt.api.ToolException;
import dev.turnfmt.commands.jars.Library;
import dev.turnfmt.formatters.builtin.embedded.pins.Product;
import java.util.List;
import java.util.Locale;

/** Palantir's formatter, through its API: its command cannot format Javadoc, as builds can. */
final class PalantirJavaFormat extends PinnedFormatter {
  private static final String PACKAGE = "com.palantir.javaformat.java.";

  PalantirJavaFormat() {
    super(Product.PALANTIR, "2.28", "style", "formatJavadoc", "sortImports", "reflowLongStrings");
  }

  @Override
  String format(Library library, Source source, Settings settings)
      throws ReflectiveOperationException, ToolException {
    // The API would add a newline, which the command does not.
    if (source.text().isEmpty()) {
      return "";
    }
    String name =
        settings.choice("style", List.of("palantir", "google", "aosp")).orElse("palantir");
    Object style =
        library.constant(PACKAGE + "JavaFormatterOptions$Style", name.toUpperCase(Locale.ROOT));
    Object builder = call(library.type(PACKAGE + "JavaFormatterOptions"), "builder");
    call(builder, "style", style);
    if (settings.flag("formatJavadoc", false)) {
      try {
        call(builder, "formatJavadoc", true);
      } catch (NoSuchMethodException e) {
        throw ToolException.unavailable("\"formatJavadoc\" needs version 2.36; upgrade " + product);
      }
    }
    Object options = call(builder, "build");
    Object formatter = call(library.type(PACKAGE + "Formatter"), "createFormatter", options);

    Object text = source.text();
    if (settings.flag("sortImports", true)) {
      text = call(library.type(PACKAGE + "ImportOrderer"), "reorderImports", text, style);
    }
    if (settings.removesCode()) {
      text = call(library.type(PACKAGE + "RemoveUnusedImports"), "removeUnusedImports", text);
    }
    text = call(formatter, "formatSource", text);
    if (settings.flag("reflowLongStrings", true)) {
      Object width = call(options, "maxLineLength");
      text = call(library.type(PACKAGE + "StringWrapper"), "wrap", width, text, formatter);
    }
    return (String) text;
  }

  /** Sorting comes first and its errors name no place, so javac is asked for one. */
  @Override
  String describe(Throwable thrown, Source source) {
    String errors = namesPlace(thrown) ? "" : Javac.syntaxErrors(source);
    return errors.isEmpty()
        ? super.describe(thrown, source) + "\n" + Javac.remarkOnNewerSyntax(source.text())
        : errors;
  }
}
