package dev.turnfmt.formatters.builtin.embedded;

import static dev.turnfmt.commands.jars.Library.call;

import dev.turnfmt.api.Evidence;
import dev.turnfmt.api.Folder;
import dev.turnfmt.api.Source;
import dev.turnfmt.api.ToolException;
import dev.turnfmt.commands.builds.Folders;
import dev.turnfmt.commands.jars.Library;
import dev.turnfmt.formatters.builtin.embedded.pins.Product;
import dev.turnfmt.formatters.builtin.evidence.KnownTool;
import dev.turnfmt.formatters.builtin.evidence.Signs;
import java.lang.reflect.InvocationTargetException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** Spring's formatter, as its Maven and Gradle plugins run it. */
final class SpringJavaFormat extends PinnedFormatter {
  private static final String CONFIG = ".springjavaformatconfig";
  private static final Signs SIGNS = Signs.of(KnownTool.SPRING_JAVAFORMAT).file(CONFIG);
  private static final Map<String, String> LINE_ENDS =
      Map.of("lf", "\n", "crlf", "\r\n", "cr", "\r");
  private static final Pattern TRAILING_SPACES = Pattern.compile("(?m)(?<! ) ++$");

  SpringJavaFormat() {
    super(Product.SPRING, "0.0.35", "lineSeparator");
  }

  @Override
  public List<Evidence> evidence(Folder folder) {
    List<Evidence> inBuild = super.evidence(folder);
    return inBuild.isEmpty() ? SIGNS.apply(folder) : inBuild;
  }

  @Override
  String format(Library library, Source source, Settings settings)
      throws ReflectiveOperationException, ToolException {
    // Eclipse's formatter passes over code that it cannot parse, or formats part of it.
    String errors = Javac.syntaxErrors(source);
    if (!errors.isEmpty()) {
      throw ToolException.failed(errors);
    }
    Optional<String> lineEnd =
        settings.choice("lineSeparator", List.of("lf", "crlf", "cr")).map(LINE_ENDS::get);
    Object formatter = formatter(library, source);
    Object edit =
        lineEnd.isPresent()
            ? call(formatter, "format", source.text(), lineEnd.get())
            : call(formatter, "format", source.text());
    if (!(Boolean) call(edit, "hasChildren") && (Integer) call(edit, "getLength") == 0) {
      return source.text();
    }
    String shade = edit.getClass().getName().replaceFirst("org\\.eclipse\\..*", "");
    Object document = library.create(shade + "org.eclipse.jface.text.Document", source.text());
    call(edit, "apply", document);
    return TRAILING_SPACES.matcher((String) call(document, "get")).replaceAll("");
  }

  /** The plugins look for the config from the module upward, and not from the file. */
  private static Object formatter(Library library, Source source)
      throws ReflectiveOperationException, ToolException {
    Path from = Folders.module(source.path()).orElse(source.path());
    Object config =
        call(library.type("io.spring.javaformat.config.JavaFormatConfig"), "findFrom", from);
    try {
      return library.create("io.spring.javaformat.formatter.Formatter", config);
    } catch (InvocationTargetException e) {
      if (e.getCause() instanceof IllegalArgumentException unknown) {
        throw ToolException.unavailable(
            "the %s for %s has a value that this version does not know (%s); correct it"
                .formatted(CONFIG, from, unknown.getMessage()));
      }
      throw e;
    }
  }
}
