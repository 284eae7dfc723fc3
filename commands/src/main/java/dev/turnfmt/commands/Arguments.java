package dev.turnfmt.commands;

import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** The {@code args} that a user gives a built-in program. */
final class Arguments {
  /** Flags that make most tools write files, or print something else than their result. */
  private static final Set<String> MODES =
      Set.of(
          ("write in-place inplace fix fix-only check diff list list-different dry-run output"
                  + " output-file watch help version")
              .split(" "));

  private static final Pattern NAMES_CONFIG =
      Pattern.compile("-c|--?[\\w-]*(conf|settings|rcfile|path|baseline)[\\w-]*");

  private Arguments() {}

  /**
   * Returns a tool's own arguments with the user's, which go before the words for the input. A
   * switch that both give is passed once, since many tools refuse it twice.
   */
  static List<String> joined(List<String> own, List<String> users) {
    int end = own.size();
    while (end > 0 && own.get(end - 1).matches("--?|--path")) {
      end--;
    }
    List<String> all = new ArrayList<>(own);
    all.addAll(end, users.stream().filter(word -> !isSwitchIn(own, word)).toList());
    return all;
  }

  private static boolean isSwitchIn(List<String> words, String word) {
    int next = words.indexOf(word) + 1;
    return word.startsWith("--")
        && next > 0
        && (next == words.size() || words.get(next).startsWith("-"));
  }

  /**
   * Returns arguments for a run in another directory than the one that their paths start at. Any
   * other path is tied to its flag, so that after a switch it is an error, and not a file to
   * rewrite.
   */
  static List<String> spelt(List<String> arguments, Path base, Path directory) {
    List<String> spelt = new ArrayList<>();
    String flag = "";
    for (String word : arguments) {
      String[] parts = word.split("=", 2);
      if (word.startsWith("-")) {
        boolean isConfig = parts.length == 2 && NAMES_CONFIG.matcher(parts[0]).matches();
        spelt.add(isConfig ? parts[0] + "=" + path(parts[1], base, directory) : word);
      } else if (NAMES_CONFIG.matcher(flag).matches()) {
        spelt.add(path(word, base, directory));
      } else if (flag.startsWith("--") && exists(word, directory)) {
        spelt.set(spelt.size() - 1, flag + "=" + word);
      } else {
        spelt.add(word);
      }
      flag = word;
    }
    return spelt;
  }

  private static String path(String word, Path base, Path directory) {
    return !base.equals(directory) && exists(word, base) ? base.resolve(word).toString() : word;
  }

  private static boolean exists(String word, Path folder) {
    return !word.isEmpty()
        && new File(word.startsWith("/") ? null : folder.toFile(), word).exists();
  }

  /**
   * Objects to a word that would take from turnfmt the choice of files, or of what is done to them.
   *
   * @param refused the tool's own flags of that kind
   */
  static Optional<String> problem(List<String> arguments, List<String> refused) {
    return flagProblem(arguments, refused).or(() -> pathProblem(arguments));
  }

  /** Objects to flags alone, for a tool that may be given paths. */
  static Optional<String> flagProblem(List<String> arguments, List<String> refused) {
    for (String word : arguments) {
      String flag = word.split("=", 2)[0];
      if (refused.contains(flag) || (flag.startsWith("-") && MODES.contains(undashed(flag)))) {
        return Optional.of(
            "\""
                + word
                + "\" changes what the tool writes or prints, which is up to turnfmt; remove it");
      }
      if (isFlag(word) && flag.contains(" ")) {
        return Optional.of(
            "\"" + word + "\" is passed as one argument; make a string of each word");
      }
    }
    return Optional.empty();
  }

  private static Optional<String> pathProblem(List<String> arguments) {
    boolean mayBeValue = false;
    for (String word : arguments) {
      if (!isFlag(word) && (!mayBeValue || word.matches("\\./?|--?"))) {
        return Optional.of(
            "\""
                + word
                + "\" is not a flag, and turnfmt names the files; remove it, or write --flag="
                + word);
      }
      mayBeValue = isFlag(word) && !word.contains("=");
    }
    return Optional.empty();
  }

  private static boolean isFlag(String word) {
    return word.matches("(?s)--?[^-].*");
  }

  private static String undashed(String flag) {
    return flag.replaceFirst("^--?", "");
  }
}
