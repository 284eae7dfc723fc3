package dev.turnfmt.formatters.builtin.embedded;

import dev.turnfmt.api.Availability;
import dev.turnfmt.api.Context;
import dev.turnfmt.api.Formatter;
import dev.turnfmt.api.Options;
import dev.turnfmt.api.Outcome;
import dev.turnfmt.api.Source;
import dev.turnfmt.api.ToolException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** One use of google-java-format's command line, with the options that all uses share. */
abstract class JavaFormatTool implements Formatter {
  /** Returns the flags that select this use. */
  abstract List<String> ownFlags(Options options) throws ToolException;

  @Override
  public final Availability availability(Path file, Context context) {
    try {
      return Javac.availabilityFor(library(context).main().getModule());
    } catch (ToolException e) {
      return Availability.missing(e.outcome().problem());
    }
  }

  @Override
  public final Optional<String> version(Path file, Context context) throws ToolException {
    return Optional.of(context.options().text("version", JavaFormatLibrary.embeddedVersion()));
  }

  @Override
  public final List<Outcome> format(List<Source> sources, Context context) throws ToolException {
    List<String> flags = flags(context.options());
    JavaFormatLibrary library = library(context);
    return context.formatEach(sources, source -> library.run(source, flags));
  }

  static JavaFormatLibrary library(Context context) throws ToolException {
    return JavaFormatLibrary.of(context.options().text("version", ""), context::environment);
  }

  final List<String> flags(Options options) throws ToolException {
    String style = options.text("style", "google").toLowerCase(Locale.ROOT);
    if (!style.equals("google") && !style.equals("aosp")) {
      throw ToolException.unavailable(
          "the option \"style\" must be \"google\" or \"aosp\", not \""
              + style
              + "\"; correct it in the config");
    }
    List<String> flags = new ArrayList<>(ownFlags(options));
    if (options.flag("aosp", style.equals("aosp"))) {
      flags.add("--aosp");
    }
    return flags;
  }
}
