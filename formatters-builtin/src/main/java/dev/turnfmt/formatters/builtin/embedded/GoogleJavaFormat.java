package dev.turnfmt.formatters.builtin.embedded;

import com.google.googlejavaformat.java.Main;
import dev.turnfmt.api.Availability;
import dev.turnfmt.api.CommandResult;
import dev.turnfmt.api.Context;
import dev.turnfmt.api.Formatter;
import dev.turnfmt.api.Options;
import dev.turnfmt.api.Outcome;
import dev.turnfmt.api.Source;
import dev.turnfmt.api.ToolException;
import dev.turnfmt.formatters.builtin.lookup.FileNames;
import dev.turnfmt.formatters.builtin.lookup.Resources;
import java.io.ByteArrayInputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** google-java-format in this JVM. It neither removes nor sorts imports. */
public final class GoogleJavaFormat implements Formatter {
  private static final int WARM_UP_ROUNDS = 5;

  @Override
  public String id() {
    return "google-java-format";
  }

  @Override
  public Availability availability(Path file, Context context) {
    return Javac.availabilityFor(Main.class.getModule());
  }

  @Override
  public Optional<String> version(Path file, Context context) {
    return Optional.ofNullable(Main.class.getPackage().getImplementationVersion());
  }

  @Override
  public void warmUp(List<Path> samples, Context context) throws ToolException {
    if (Javac.availabilityFor(Main.class.getModule()).isAvailable()) {
      Source sample = Source.of(Path.of("Sample.java"), Resources.text(getClass(), "sample.txt"));
      for (int round = 0; round < WARM_UP_ROUNDS; round++) {
        format(sample, flags(context.options()));
      }
    }
  }

  @Override
  public List<Outcome> format(List<Source> sources, Context context) throws ToolException {
    List<String> flags = flags(context.options());
    return context.formatEach(sources, source -> format(source, flags));
  }

  private static Outcome format(Source source, List<String> flags) {
    if (!FileNames.extension(source.path()).equals("java")) {
      return Outcome.notMatched();
    }
    List<String> arguments = new ArrayList<>(flags);
    arguments.add("--assume-filename=" + source.path().getFileName());
    arguments.add("-");
    StringWriter out = new StringWriter();
    StringWriter err = new StringWriter();
    int status;
    try {
      status =
          new Main(
                  new PrintWriter(out),
                  new PrintWriter(err),
                  new ByteArrayInputStream(source.bytes()))
              .format(arguments.toArray(String[]::new));
    } catch (Exception e) { // The declared exception is not public.
      return Outcome.failed(e.toString());
    }
    return status == 0
        ? Outcome.formatted(out.toString())
        : Outcome.failed(
            CommandResult.exited(status, "", err + Javac.remarkOnNewerSyntax(source.text())));
  }

  private static List<String> flags(Options options) throws ToolException {
    String style = options.text("style", "google").toLowerCase(Locale.ROOT);
    if (!style.equals("google") && !style.equals("aosp")) {
      throw ToolException.unavailable(
          "the option \"style\" must be \"google\" or \"aosp\", not \""
              + style
              + "\"; correct it in the config");
    }
    List<String> flags =
        new ArrayList<>(List.of("--skip-removing-unused-imports", "--skip-sorting-imports"));
    if (options.flag("aosp", style.equals("aosp"))) {
      flags.add("--aosp");
    }
    if (!options.flag("reflowLongStrings", true)) {
      flags.add("--skip-reflowing-long-strings");
    }
    if (!options.flag("formatJavadoc", true)) {
      flags.add("--skip-javadoc-formatting");
    }
    return flags;
  }
}
