package dev.turnfmt.engine.setup;

import dev.turnfmt.commands.syntax.Glob;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** A key of {@code chains}, as far as it shows which files two keys compete for. */
public record ChainKey(String text) {
  /** Says whether this is the person's spelling of a key that {@code init} proposes. */
  public boolean means(ChainKey proposed) {
    return text.equals(proposed.text)
        || (proposed.text.startsWith(".")
            && text.replaceFirst("^(\\*\\*/)?\\*\\.|^\\.", "")
                .equalsIgnoreCase(proposed.text.substring(1)));
  }

  /** Says whether this key, if it were added, could take files from one that is there. */
  public boolean takesFrom(ChainKey present) {
    // An earlier glob beats all, and a later one beats every name and suffix.
    return !present.isGlob()
        && endings().stream()
            .anyMatch(
                added ->
                    present.endings().stream()
                        .anyMatch(it -> covers(it, added) || (isGlob() && covers(added, it))));
  }

  private static boolean covers(String ending, String name) {
    return ending.startsWith(".") ? name.endsWith(ending) : name.equals(ending);
  }

  private boolean isGlob() {
    return Glob.isGlob(text);
  }

  /** Returns its suffixes and names. A bare word is both. */
  private List<String> endings() {
    String name = text.substring(text.lastIndexOf('/') + 1).toLowerCase(Locale.ROOT);
    if (name.startsWith("*.")) {
      return Stream.of(name.substring(2).replaceAll("[{}]", "").split(","))
          .map(extension -> "." + extension)
          .toList();
    }
    return name.contains(".") ? List.of(name) : List.of(name, "." + name);
  }
}
