package dev.turnfmt.commands;

import dev.turnfmt.api.Source;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/**
 * The files that a tool may be given. Most tools take anything for their own language, and would
 * damage the rest.
 *
 * @param endings suffixes in lower case, which start with a dot, and whole file names
 * @param interpreters programs in a script's {@code #!} line, less any version
 */
public record FileTypes(List<String> endings, List<String> interpreters) {
  /** For a tool that tells types apart by itself. */
  public static final FileTypes ANY = new FileTypes(List.of(), List.of());

  /** Takes endings with spaces between them. */
  public static FileTypes of(String endings) {
    return new FileTypes(words(endings), List.of());
  }

  public FileTypes or(String moreEndings) {
    List<String> all = new ArrayList<>(endings);
    all.addAll(words(moreEndings));
    return new FileTypes(List.copyOf(all), interpreters);
  }

  public FileTypes orScriptsOf(String programs) {
    return new FileTypes(endings, words(programs));
  }

  boolean include(Source source) {
    String name = String.valueOf(source.path().getFileName());
    String lowerCase = name.toLowerCase(Locale.ROOT);
    return endings.isEmpty()
        || endings.stream()
            .anyMatch(end -> end.startsWith(".") ? lowerCase.endsWith(end) : name.equals(end))
        || isScript(source.text());
  }

  private boolean isScript(String text) {
    return text.startsWith("#!")
        && text.lines()
            .limit(1)
            .flatMap(line -> Pattern.compile("[\\s/!]+").splitAsStream(line))
            .anyMatch(word -> interpreters.contains(word.replaceFirst("[\\d.]+$", "")));
  }

  private static List<String> words(String text) {
    return List.of(text.split(" ", -1));
  }
}
