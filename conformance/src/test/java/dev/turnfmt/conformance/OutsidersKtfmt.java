package dev.turnfmt.conformance;

import dev.turnfmt.api.Availability;
import dev.turnfmt.api.Context;
import dev.turnfmt.api.TextFormatter;
import dev.turnfmt.api.ToolException;
import java.nio.file.Path;

/** The example of docs/jvm.md. */
final class OutsidersKtfmt implements TextFormatter {
  @Override
  public String id() {
    return "my-ktfmt";
  }

  @Override
  public Availability availability(Path file, Context context) {
    try {
      return Availability.at(ktfmt(file, context).jars().get(0), context.projectRoot());
    } catch (ToolException e) {
      return Availability.missing(e.getMessage());
    }
  }

  @Override
  public String format(String text, Path file, Context context) throws ToolException {
    Context.Library ktfmt = ktfmt(file, context);
    return ktfmt.call(
        () -> {
          Class<?> formatter = ktfmt.loader().loadClass("com.facebook.ktfmt.format.Formatter");
          return (String) formatter.getMethod("format", String.class).invoke(null, text);
        });
  }

  private static Context.Library ktfmt(Path file, Context context) throws ToolException {
    String version = context.pinnedVersion(file, "ktfmt", "com.facebook:ktfmt").orElse("0.53");
    return context.library(file, "com.facebook:ktfmt:" + version);
  }
}
