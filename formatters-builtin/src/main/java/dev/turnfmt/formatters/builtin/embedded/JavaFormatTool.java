package dev.turnfmt.formatters.builtin.embedded;

import static java.util.Objects.requireNonNullElse;

import com.google.googlejavaformat.java.Main;
import dev.turnfmt.api.CommandResult;
import dev.turnfmt.api.Context;
import dev.turnfmt.api.Source;
import dev.turnfmt.api.ToolException;
import dev.turnfmt.commands.Versions;
import dev.turnfmt.commands.jars.Library;
import dev.turnfmt.formatters.builtin.embedded.pins.Product;
import dev.turnfmt.formatters.builtin.embedded.pins.Scope;
import java.io.ByteArrayInputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * One use of google-java-format's command line. Where a build names no version and its plugin's
 * default cannot be had, the embedded one stands in, with a notice.
 */
abstract class JavaFormatTool extends PinnedFormatter {
  private static final String OLDEST = "1.10";
  private static final Pattern LINKAGE_ERROR =
      Pattern.compile("java\\.lang\\.(NoSuch\\w+|NoClassDefFound|IllegalAccess)Error.*");

  JavaFormatTool(String... settings) {
    super(Product.GOOGLE, OLDEST, settings);
  }

  /** Returns the flags that select this use. */
  abstract List<String> flags(Settings settings) throws ToolException;

  static boolean isAosp(Settings settings) throws ToolException {
    Optional<String> style = settings.choice("style", List.of("google", "aosp"));
    return settings.flag("aosp", style.equals(Optional.of("aosp")));
  }

  static Setup embedded() {
    return new Setup(
        requireNonNullElse(Main.class.getPackage().getImplementationVersion(), ""), List.of());
  }

  /** Build plugins bring a Guava of their own, so the embedded one serves every version. */
  @Override
  final Setup find(String version, Site site) throws ToolException {
    if (version.equals(embedded().version())) {
      return embedded();
    }
    List<Path> jars =
        new ArrayList<>(
            Setup.cached(product, version, List.of("com.google.guava:guava"), site).jars());
    jars.add(jarOf("com.google.common.collect.ImmutableList"));
    jars.add(jarOf("com.google.common.util.concurrent.internal.InternalFutures"));
    return new Setup(version, List.copyOf(jars));
  }

  private static Path jarOf(String name) throws ToolException {
    try {
      Class<?> type = Class.forName(name, false, Main.class.getClassLoader());
      return Path.of(type.getProtectionDomain().getCodeSource().getLocation().toURI());
    } catch (ClassNotFoundException | URISyntaxException e) {
      throw ToolException.missing("turnfmt's own Guava was not found (" + e + "); reinstall it");
    }
  }

  /** Returns the build's version, or the embedded one if the build does not use the tool. */
  final Setup findPinned(Site site) throws ToolException {
    String version = site.pinnedVersion().orElse(embedded().version());
    if (Versions.isBefore(version, OLDEST)) {
      throw ToolException.missing(
          "%s %s is older than %s; upgrade it in the build".formatted(product, version, OLDEST));
    }
    return find(version, site);
  }

  @Override
  final Setup findPinned(Site site, Context context) throws ToolException {
    try {
      return findPinned(site);
    } catch (ToolException e) {
      if (site.namesVersion()) {
        throw e;
      }
      context.notice(standIn(e));
      return embedded();
    }
  }

  @Override
  final Library start(Setup setup, Site site, Context context) throws ToolException {
    if (setup.isEmbedded()
        || site.namesVersion()
        || !context.options().text("version", "").isEmpty()) {
      return super.start(setup, site, context);
    }
    Optional<ToolException> unfit = fault(setup, context);
    unfit.ifPresent(cause -> context.notice(standIn(cause)));
    return super.start(unfit.isPresent() ? embedded() : setup, site, context);
  }

  static String standIn(ToolException cause) {
    return "the embedded google-java-format %s stands in, and its results may differ from the build's: %s"
        .formatted(embedded().version(), cause.outcome().problem());
  }

  /**
   * The tool needs no build, so it also takes files outside {@code src} unless the build names its
   * own.
   */
  @Override
  final boolean isMeant(Path file, Scope scope, Site site) {
    boolean isStray = !scope.isWritten() && !file.startsWith(site.module().resolve("src"));
    return isStray ? !scope.excludes(file) : scope.includes(file);
  }

  @Override
  final String format(Library library, Source source, Settings settings)
      throws ReflectiveOperationException, ToolException {
    List<String> arguments = new ArrayList<>(flags(settings));
    arguments.addAll(List.of("--assume-filename=" + source.path().getFileName(), "-"));
    StringWriter out = new StringWriter();
    StringWriter err = new StringWriter();
    Object command =
        library.create(
            Main.class.getName(),
            new PrintWriter(out),
            new PrintWriter(err),
            new ByteArrayInputStream(source.bytes()));
    int status =
        (Integer) Library.call(command, "format", (Object) arguments.toArray(String[]::new));
    if (status == 0) {
      return out.toString();
    }
    // The command catches these, and prints them as it does a fault of the source.
    Matcher linkage = LINKAGE_ERROR.matcher(err.toString());
    if (linkage.find()) {
      throw new LinkageError(linkage.group());
    }
    throw ToolException.failed(
        CommandResult.exited(status, "", err + Javac.remarkOnNewerSyntax(source.text())));
  }
}
