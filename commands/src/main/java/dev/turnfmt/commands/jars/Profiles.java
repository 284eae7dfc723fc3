package dev.turnfmt.commands.jars;

import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Which profiles a plain {@code mvn} turns on. Of the conditions, only the JDK is followed. */
final class Profiles {
  private static final Pattern RANGE =
      Pattern.compile("([\\[(])\\s*(\\d{0,4})[^,]*,\\s*(\\d{0,4})[^\\])]*[\\])]");

  private Profiles() {}

  static List<Xml> active(List<Xml> profiles, int jdk) {
    List<Xml> byJdk =
        profiles.stream()
            .filter(it -> it.value("activation/jdk").filter(text -> admits(text, jdk)).isPresent())
            .toList();
    return byJdk.isEmpty()
        ? profiles.stream()
            .filter(it -> it.value("activation/activeByDefault").orElse("").equals("true"))
            .toList()
        : byJdk;
  }

  static boolean admits(String condition, int jdk) {
    if (condition.startsWith("!")) {
      return !admits(condition.substring(1), jdk);
    }
    return condition.equals(String.valueOf(jdk))
        || RANGE.matcher(condition).results().anyMatch(range -> holds(range, jdk));
  }

  /** Maven compares the whole version, so 17.0.9 lies above a bound of 17 of either kind. */
  private static boolean holds(MatchResult range, int jdk) {
    return (range.group(2).isEmpty() || jdk >= Integer.parseInt(range.group(2)))
        && (range.group(3).isEmpty() || jdk < Integer.parseInt(range.group(3)));
  }
}
