package dev.turnfmt.formatters.builtin.command;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.turnfmt.api.Command;
import dev.turnfmt.api.CommandResult;
import dev.turnfmt.api.Context;
import dev.turnfmt.api.Outcome;
import dev.turnfmt.api.Source;
import dev.turnfmt.api.ToolException;
import dev.turnfmt.commands.CommandTool;
import dev.turnfmt.commands.Installation;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Up to 2.4, Biome prints its result through a filter for terminals, which replaces symbols, and
 * drops marks and whatever is joined to them. The damage is found by looking rather than by
 * version, because a version manager's shim can change versions at any time. Biome then writes a
 * file instead.
 */
record BiomeOutput(String subcommand) implements CommandTool.Quirk {
  private static final Pattern GRAPHEME = Pattern.compile("\\X");

  @Override
  public Outcome format(Installation biome, Source source, Context context, CommandTool.Usual usual)
      throws ToolException {
    Outcome printed = usual.run();
    String before = source.text();
    String after = printed.content().map(bytes -> new String(bytes, UTF_8)).orElse(before);
    if (after.equals(before) || fragileCharacters(after).equals(fragileCharacters(before))) {
      return printed;
    }
    if (isPrintedAs(before, after)) {
      return Outcome.unchanged();
    }
    Command write = biome.command(subcommand, "--write", "--colors=off");
    Context.Rewrite rewrite = context.runInPlace(write, List.of(source)).get(0);
    CommandResult run = rewrite.result();
    Optional<byte[]> content = rewrite.outcome().content();
    String written = content.map(bytes -> new String(bytes, UTF_8)).orElse(before);
    // Settings for the file's name do not apply to a copy, but they did to what was printed.
    boolean onCopy = !rewrite.path().equals(source.path());
    if (onCopy && run.ending() == CommandResult.Ending.EXIT && !isPrintedAs(written, after)) {
      return Outcome.unavailable(
          "this version cannot print some characters of "
              + source.path()
              + ", and treats a copy of it differently; upgrade to Biome 2.5");
    }
    if (run.stderr().contains("No files were processed")) {
      return Outcome.ignored();
    }
    // Findings that remain fail a run on a file, and not one on stdin.
    boolean onlyFindings = run.exitedWith(1) && run.stderr().contains("while applying fixes");
    return onlyFindings
        ? content.map(Outcome::formatted).orElse(Outcome.unchanged())
        : rewrite.outcome();
  }

  /** Says whether two texts differ in nothing but what the filter may have done to the first. */
  private static boolean isPrintedAs(String text, String printed) {
    Matcher original = GRAPHEME.matcher(text);
    Matcher shown = GRAPHEME.matcher(printed);
    while (original.find()) {
      if (!shown.find() || (isSafe(original.group()) && !original.group().equals(shown.group()))) {
        return false;
      }
    }
    return !shown.find();
  }

  private static List<String> fragileCharacters(String text) {
    return text.lines()
        .filter(line -> !isSafe(line))
        .flatMap(line -> GRAPHEME.matcher(line).results().map(MatchResult::group))
        .filter(grapheme -> !isSafe(grapheme))
        .toList();
  }

  /** The filter lets printable ASCII and white space through. */
  private static boolean isSafe(String text) {
    return text.chars()
        .allMatch(
            c -> (c >= ' ' && c <= '~') || "\t\r\n".indexOf(c) >= 0 || Character.isSpaceChar(c));
  }
}
