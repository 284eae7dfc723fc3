package dev.turnfmt.commands.builds;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.turnfmt.commands.jars.ParsedFiles;
import java.io.IOException;
import java.io.StringReader;
import java.util.List;
import java.util.Optional;
import java.util.Properties;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Works out the simple expressions of a Gradle build: literals, variables and catalog entries. */
public record GradleValues(GradleFiles files) {
  private static final int MAX_DEPTH = 4;
  private static final Pattern LITERAL = Pattern.compile("\\d+|true|false");
  private static final Pattern STRING = Pattern.compile("\"(.*)\"|'([^']*)'");
  private static final Pattern PLACEHOLDER = Pattern.compile("\\$\\{([^}]*)}|\\$(\\w[\\w.]*)");
  private static final Pattern CONVERSION =
      Pattern.compile(
          "(?:!!|\\s+as\\s+String\\??"
              + "|\\.(?:get|orElseThrow|toString|toInt|toInteger|asProvider|getVersion)\\(\\)"
              + "|\\.(?:requiredVersion|displayName|versionConstraint)|(?<=\\))\\.version)$");
  private static final Pattern CATALOG_ACCESSOR =
      Pattern.compile(
          "(?:rootProject\\.)?libs\\.(?:versions\\.([\\w.]+)|([\\w.]+?)(?:\\.version)?)");
  private static final Pattern CATALOG_LOOKUP =
      Pattern.compile("[^'\"]*\\.find(Version|Library)\\(['\"]([\\w.-]+)['\"]\\)");
  private static final Pattern NAMED =
      Pattern.compile(
          "[\\w.]*(?:[pP]ropert(?:y|ies)|extra|ext)(?:\\.get)?[(\\[]['\"]([\\w.-]+)['\"][)\\]]");
  private static final Pattern VARIABLE = Pattern.compile("(?:\\w+\\.)*+(\\w+)");

  private static final ParsedFiles<Properties> PROPERTIES =
      new ParsedFiles<>(GradleValues::parseProperties);

  /** Returns an expression's value, or the expression itself if that is not plain to see. */
  public String of(String expression) {
    return evaluate(expression, 0).orElse(expression);
  }

  public Optional<String> known(String expression) {
    return evaluate(expression, 0);
  }

  private Optional<String> evaluate(String expression, int depth) {
    Matcher conversion = CONVERSION.matcher(expression);
    if (conversion.find()) {
      return evaluate(expression.substring(0, conversion.start()), depth);
    }
    if (LITERAL.matcher(expression).matches()) {
      return Optional.of(expression);
    }
    Matcher found = STRING.matcher(expression);
    if (depth > MAX_DEPTH) {
      return Optional.empty();
    } else if (found.matches()) {
      return Optional.of(either(found)).flatMap(text -> interpolate(text, depth));
    } else if (found.usePattern(CATALOG_ACCESSOR).matches()) {
      return catalog().version(found.group(1) == null ? "libraries" : "versions", either(found));
    } else if (found.usePattern(CATALOG_LOOKUP).matches()) {
      return catalog()
          .version(found.group(1).equals("Library") ? "libraries" : "versions", found.group(2));
    } else if (found.usePattern(NAMED).matches() || found.usePattern(VARIABLE).matches()) {
      return variable(found.group(1), depth);
    }
    return Optional.empty();
  }

  private Optional<String> interpolate(String text, int depth) {
    return Optional.of(
            PLACEHOLDER
                .matcher(text)
                .replaceAll(
                    it -> Matcher.quoteReplacement(evaluate(either(it), depth + 1).orElse("$"))))
        .filter(result -> !result.contains("$"));
  }

  private static String either(MatchResult found) {
    return found.group(1) == null ? found.group(2) : found.group(1);
  }

  /** A variable that is given two values, as in the branches of a condition, has no known one. */
  private Optional<String> variable(String name, int depth) {
    Pattern assignment =
        Pattern.compile(
            "(?m)(?<![\\w-])"
                + Pattern.quote(name)
                + "(?:['\"]])?(?:\\s*:\\s*\\w+)?[ \t]*(?:=(?!=)\\s*([^\n;}]*[^\\s;}])"
                + "|by extra\\((.*)\\))");
    for (Script script : files.scripts().values()) {
      List<String> assigned =
          assignment.matcher(script.text()).results().map(GradleValues::either).distinct().toList();
      if (assigned.size() > 1) {
        return Optional.empty();
      } else if (assigned.size() == 1) {
        String value = assigned.get(0);
        Matcher named = NAMED.matcher(value);
        boolean readsProperty = named.lookingAt() && named.group(1).equals(name);
        return readsProperty ? property(name) : evaluate(value, depth + 1);
      }
    }
    return property(name);
  }

  private Optional<String> property(String name) {
    return Stream.concat(
            Folders.upward(files.project()).stream(), Stream.of(files.root().resolve("buildSrc")))
        .flatMap(folder -> PROPERTIES.read(folder.resolve("gradle.properties")).stream())
        .flatMap(properties -> Stream.ofNullable(properties.getProperty(name)))
        .map(String::strip)
        .findFirst();
  }

  private static Optional<Properties> parseProperties(byte[] content) {
    Properties properties = new Properties();
    try {
      properties.load(new StringReader(new String(content, ISO_8859_1)));
      return Optional.of(properties);
    } catch (IOException | IllegalArgumentException e) {
      return Optional.empty();
    }
  }

  Catalog catalog() {
    return Catalog.of(files.root());
  }
}
