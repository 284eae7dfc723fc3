package dev.turnfmt.commands;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The {@code args} that a user gives a built-in program. */
final class Arguments {
  /** Flags that make most tools write files, or print something else than their result. */
  private static final Set<String> MODES =
      Set.of(
          ("write in-place inplace fix fix-only check diff list list-different dry-run output"
                  + " output-file watch help version")
              .split(" "));

  private Arguments() {}

  /**
   * Returns a tool's own arguments with the user's, which go before a closing word for the input.
   */
  static List<String> joined(List<String> own, List<String> users) {
    List<String> all = new ArrayList<>(own);
    boolean endsWithInput = !own.isEmpty() && own.get(own.size() - 1).matches("-|--path");
    all.addAll(own.size() - (endsWithInput ? 1 : 0), users);
    return all;
  }

  /**
   * Objects to a word that would take from turnfmt the choice of files, or of what is done to them.
   *
   * @param refused the tool's own flags of that kind
   */
  static Optional<String> problem(List<String> arguments, List<String> refused) {
    boolean mayBeValue = false;
    for (String word : arguments) {
      String flag = word.split("=", 2)[0];
      if (refused.contains(flag) || (flag.startsWith("-") && MODES.contains(undashed(flag)))) {
        return Optional.of(
            "\""
                + word
                + "\" changes what the tool writes or prints, which is up to turnfmt; remove it");
      }
      boolean isFlag = word.matches("(?s)--?[^-].*");
      if (!isFlag && (!mayBeValue || word.matches("\\./?|--?"))) {
        return Optional.of(
            "\""
                + word
                + "\" is not a flag, and turnfmt names the files; remove it, or write --flag="
                + word);
      }
      if (isFlag && flag.contains(" ")) {
        return Optional.of(
            "\"" + word + "\" is passed as one argument; make a string of each word");
      }
      mayBeValue = isFlag && flag.equals(word);
    }
    return Optional.empty();
  }

  private static String undashed(String flag) {
    return flag.replaceFirst("^--?", "");
  }
}
