package dev.turnfmt.commands;

import com.github.difflib.UnifiedDiffUtils;
import com.github.difflib.patch.PatchFailedException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** The unified diffs that a survey printed. Applying one spares its file a process. */
final class Diffs {
  private static final Pattern START = Pattern.compile("(?md)(?=^--- (.+)\n\\+\\+\\+ \\1\n@@ )");

  private final Map<Path, String> byFile = new HashMap<>();

  Diffs(String output, Path directory) {
    for (String diff : START.split(output)) {
      if (START.matcher(diff).lookingAt()) {
        Path file = directory.resolve(diff.substring("--- ".length(), diff.indexOf('\n')));
        byFile.merge(file.normalize(), diff, (one, other) -> "");
      }
    }
  }

  /** Returns a file's new text, unless there is any doubt that its diff says it exactly. */
  Optional<String> apply(Path file, String text) {
    String diff = byFile.getOrDefault(file, "").replaceFirst("\n+\\z", "");
    if (diff.isEmpty()
        || !text.endsWith("\n")
        || !isPlain(text)
        || !isPlain(diff)
        || diff.contains("\n\\")
        || ("\n" + text).contains("\n-- ")) {
      return Optional.empty();
    }
    try {
      List<String> before = lines(text.substring(0, text.length() - 1));
      List<String> after = UnifiedDiffUtils.parseUnifiedDiff(lines(diff)).applyTo(before);
      return after.isEmpty() ? Optional.empty() : Optional.of(String.join("\n", after) + "\n");
    } catch (PatchFailedException | IndexOutOfBoundsException notForThisText) {
      return Optional.empty();
    }
  }

  /** A diff is meant for a terminal, so tools drop or replace what would not show there. */
  private static boolean isPlain(String text) {
    return text.chars()
        .noneMatch(
            letter ->
                (Character.isISOControl(letter) && letter != '\n' && letter != '\t')
                    || "\uFEFF\uFFFD\u2028\u2029".indexOf(letter) >= 0);
  }

  private static List<String> lines(String text) {
    return List.of(text.split("\n", -1));
  }
}
