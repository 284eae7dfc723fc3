package dev.turnfmt.commands.jars;

import java.util.regex.Pattern;

/** The Maven coordinates of a jar. */
public record Artifact(String group, String name, String version) {
  private static final Pattern WORD = Pattern.compile("\\w[\\w-]*+(?:\\.[\\w-]++)*+");

  /** Takes a module as {@code group:name}. */
  public static Artifact of(String module, String version) {
    int colon = module.indexOf(':');
    return new Artifact(module.substring(0, colon), module.substring(colon + 1), version);
  }

  /** Says whether a text is one version, and not a range, a variable or a path. */
  public static boolean isVersion(String text) {
    return WORD.matcher(text).matches() && Character.isDigit(text.charAt(0));
  }

  public String module() {
    return group + ":" + name;
  }

  /** Returns the command that fetches it and all that it needs, whatever the build. */
  public String fetchCommand() {
    return "`mvn dependency:get -Dartifact=%s:%s`".formatted(module(), version);
  }

  /** Says whether its parts can name folders without leading out of a repository. */
  public boolean isWellFormed() {
    return WORD.matcher(group).matches() && WORD.matcher(name).matches() && isVersion(version);
  }

  @Override
  public String toString() {
    return name + " " + version;
  }
}
