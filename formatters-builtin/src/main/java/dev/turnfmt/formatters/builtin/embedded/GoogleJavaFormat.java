package dev.turnfmt.formatters.builtin.embedded;

import com.google.googlejavaformat.java.Main;
import dev.turnfmt.api.Availability;
import dev.turnfmt.api.Context;
import dev.turnfmt.api.Evidence;
import dev.turnfmt.api.Folder;
import dev.turnfmt.api.Formatter;
import dev.turnfmt.api.Options;
import dev.turnfmt.api.Outcome;
import dev.turnfmt.api.Source;
import dev.turnfmt.api.ToolException;
import dev.turnfmt.formatters.builtin.evidence.Signs;
import dev.turnfmt.formatters.builtin.lookup.Resources;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** google-java-format in this JVM. It neither removes nor sorts imports. */
public final class GoogleJavaFormat implements Formatter {
  private static final Signs OTHER_SIGNS =
      Signs.of(Evidence.Role.LAYOUT, ".java")
          .preCommitHook("google-java-format", "pretty-format-java")
          .line("pom.xml", "<artifactId>fmt-maven-plugin<");
  private static final int WARM_UP_ROUNDS = 5;

  @Override
  public String id() {
    return "google-java-format";
  }

  @Override
  public Availability availability(Path file, Context context) {
    try {
      return Javac.availabilityFor(library(context).main().getModule());
    } catch (ToolException e) {
      return Availability.missing(e.outcome().problem());
    }
  }

  @Override
  public Optional<String> version(Path file, Context context) throws ToolException {
    return Optional.of(context.options().text("version", JavaFormatLibrary.embeddedVersion()));
  }

  @Override
  public List<Evidence> evidence(Folder folder) {
    List<Evidence> inBuild = JavaBuild.evidence(folder);
    return inBuild.isEmpty() ? OTHER_SIGNS.in(folder) : inBuild;
  }

  @Override
  public void warmUp(List<Path> samples, Context context) throws ToolException {
    if (Javac.availabilityFor(Main.class.getModule()).isAvailable()) {
      Source sample = Source.of(Path.of("Sample.java"), Resources.text(getClass(), "sample.txt"));
      for (int round = 0; round < WARM_UP_ROUNDS; round++) {
        library(context).run(sample, flags(context.options()));
      }
    }
  }

  @Override
  public List<Outcome> format(List<Source> sources, Context context) throws ToolException {
    List<String> flags = flags(context.options());
    JavaFormatLibrary library = library(context);
    return context.formatEach(sources, source -> library.run(source, flags));
  }

  private static JavaFormatLibrary library(Context context) throws ToolException {
    return JavaFormatLibrary.of(context.options().text("version", ""), context::environment);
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
