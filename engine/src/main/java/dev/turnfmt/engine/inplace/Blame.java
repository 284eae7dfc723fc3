package dev.turnfmt.engine.inplace;

import static java.util.stream.Collectors.groupingBy;

import dev.turnfmt.api.CommandResult;
import dev.turnfmt.engine.report.Excerpt;
import dev.turnfmt.platform.FileTree;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads from a failed command's output which of its files are at fault. */
final class Blame {
  private static final Pattern COMPLAINT =
      Pattern.compile("(?i)erro|fail|cannot|invalid|unexpected|:\\d");
  private static final String BEFORE_A_PATH = " \t'\"`([<=:,";

  private final Map<String, Path> bySpelling = new HashMap<>();
  private final int longestSpelling;

  /** A tool may print a path whole, relative to its working directory, or as a bare name. */
  Blame(List<Path> files, Path directory) {
    Map<String, List<Path>> byName = files.stream().collect(groupingBy(FileTree::name));
    byName.forEach(
        (name, namesakes) -> {
          if (namesakes.size() == 1) {
            bySpelling.put(name, namesakes.get(0));
          }
        });
    for (Path file : files) {
      String relative = FileTree.relative(directory, file);
      Stream.of(relative, "./" + relative, file.toString())
          .forEach(spelling -> bySpelling.put(spelling, file));
    }
    longestSpelling = bySpelling.keySet().stream().mapToInt(String::length).max().orElse(0);
  }

  /** Returns the files named on lines that complain. */
  Set<Path> complainedOf(CommandResult result) {
    return named(result, true);
  }

  /**
   * Returns the files named at all, which is weak evidence: tools also name those that went well.
   */
  Set<Path> mentioned(CommandResult result) {
    return named(result, false);
  }

  private Set<Path> named(CommandResult result, boolean complaintsOnly) {
    Set<Path> named = new HashSet<>();
    for (String output : List.of(result.stderr(), result.stdout())) {
      if (named.isEmpty() && result.ending() == CommandResult.Ending.EXIT) {
        Excerpt.plain(output).lines().forEach(line -> collect(line, complaintsOnly, named));
      }
    }
    return named;
  }

  private void collect(String line, boolean complaintsOnly, Set<Path> named) {
    for (int start = 0; start < line.length(); start++) {
      if (start > 0 && BEFORE_A_PATH.indexOf(line.charAt(start - 1)) < 0) {
        continue;
      }
      for (int end = Math.min(line.length(), start + longestSpelling); end > start; end--) {
        Path file = endsPath(line, end) ? bySpelling.get(line.substring(start, end)) : null;
        if (file != null) {
          String around =
              line.substring(Math.max(0, start - 200), start)
                  + line.substring(end, Math.min(line.length(), end + 200));
          if (!complaintsOnly || COMPLAINT.matcher(around).find()) {
            named.add(file);
          }
          start = end;
        }
      }
    }
  }

  private static boolean endsPath(String line, int index) {
    if (index == line.length()) {
      return true;
    }
    char next = line.charAt(index);
    return next == '.'
        ? endsPath(line, index + 1)
        : !Character.isLetterOrDigit(next) && "/_-".indexOf(next) < 0;
  }
}
