package dev.turnfmt.commands;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.turnfmt.api.CommandResult;
import dev.turnfmt.api.Source;
import java.util.List;
import java.util.regex.Pattern;

/** Tells a message from the file's content, which some tools print even when they fail. */
final class Echo {
  /** Only a tail is ever shown, and each of its lines costs a search of the file. */
  private static final int MAX_CHARACTERS = 2000;

  private static final Pattern LAYOUT = Pattern.compile("[^\\p{L}\\p{N}]+");

  private Echo() {}

  /** Drops a stdout that is mostly content. If stderr is silent, one other line keeps it. */
  static CommandResult removedFrom(CommandResult failure, Source source) {
    String stdout = failure.stdout();
    List<String> lines =
        stdout
            .substring(Math.max(0, stdout.length() - MAX_CHARACTERS))
            .lines()
            .map(Echo::withoutLayout)
            .filter(line -> !line.isEmpty())
            .toList();
    if (lines.isEmpty()) {
      return failure;
    }
    String content = withoutLayout(new String(source.bytes(), UTF_8));
    long others = lines.stream().filter(line -> !content.contains(line)).count();
    boolean isContent = failure.stderr().isBlank() ? others == 0 : others * 2 < lines.size();
    return isContent
        ? CommandResult.of(failure.ending(), failure.exitCode(), new byte[0], failure.stderr())
        : failure;
  }

  /** The content may have been formatted, with other spaces, quotes and line breaks. */
  private static String withoutLayout(String text) {
    return LAYOUT.matcher(text).replaceAll("");
  }
}
