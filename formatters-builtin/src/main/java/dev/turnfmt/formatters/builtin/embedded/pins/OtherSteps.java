package dev.turnfmt.formatters.builtin.embedded.pins;

import dev.turnfmt.api.ToolException;
import dev.turnfmt.commands.jars.Library;
import java.io.File;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The steps of Spotless that undo some of a formatter's work. Without them, turnfmt would rewrite
 * files that the build accepts.
 */
public final class OtherSteps {
  private static final String ANNOTATIONS = "formatAnnotations";
  private static final String OVERRULED_BY = "overruledBy";
  private static final String OFF = "toggleOff";
  private static final String ON = "toggleOn";

  private OtherSteps() {}

  /** Notes, among a formatter's settings, a step that comes after it. */
  static void noteLater(String step, Map<String, String> settings) {
    switch (step) {
      case "importOrder" -> settings.put("sortImports", "false");
      case ANNOTATIONS -> settings.put(ANNOTATIONS, "true");
      case "indentWithTabs", "leadingSpacesToTabs", "eclipse", "prettier", "ktlint", "diktat" ->
          settings.put(OVERRULED_BY, step);
      default -> {}
    }
  }

  static void noteToggle(Optional<String> off, Optional<String> on, Map<String, String> settings) {
    settings.put(OFF, off.orElse("spotless:off"));
    settings.put(ON, on.orElse("spotless:on"));
  }

  /** Refuses a build whose final layout is not that of the formatter. */
  public static void requireRepeatable(Pin pin) throws ToolException {
    Optional<String> step = pin.setting(OVERRULED_BY);
    if (step.isPresent()) {
      throw ToolException.unavailable(
          ("%s, and then %s, which turnfmt cannot repeat; declare the build's own command, or set"
                  + " the option \"followBuild\" to false")
              .formatted(pin.reason(), step.get()));
    }
  }

  public static boolean formatsAnnotations(Pin pin) {
    return pin.setting(ANNOTATIONS).isPresent();
  }

  /** Has Spotless put each type annotation on the line of its type. */
  public static String formatAnnotations(Library spotless, String text)
      throws ReflectiveOperationException {
    Object step =
        Library.call(spotless.type("com.diffplug.spotless.java.FormatAnnotationsStep"), "create");
    String result =
        (String) Library.call(step, "format", text.replace("\r\n", "\n"), new File("A.java"));
    return text.contains("\r\n") ? result.replace("\n", "\r\n") : result;
  }

  /** Puts back what stood between the comments that turn Spotless off and on. */
  public static String restoreFenced(Pin pin, String before, String after) throws ToolException {
    Optional<String> off = pin.setting(OFF).filter(before::contains);
    if (off.isEmpty()) {
      return after;
    }
    Pattern fenced =
        Pattern.compile(
            Pattern.quote(off.get()) + ".*?" + Pattern.quote(pin.setting(ON).orElseThrow()),
            Pattern.DOTALL);
    List<String> regions = fenced.matcher(before).results().map(MatchResult::group).toList();
    if (fenced.matcher(after).results().count() != regions.size()) {
      throw ToolException.failed(
          "formatting moves a \"" + off.get() + "\" comment; give it a line of its own");
    }
    Iterator<String> kept = regions.iterator();
    return fenced.matcher(after).replaceAll(region -> Matcher.quoteReplacement(kept.next()));
  }
}
