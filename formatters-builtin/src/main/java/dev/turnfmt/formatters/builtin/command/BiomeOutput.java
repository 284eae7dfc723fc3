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
import java.util.regex.MatchResult;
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
    Command check = biome.command(subcommand, "--colors=off");
    // An excluded file is printed back without a word.
    if (passedOver(context.run(check.withArguments(List.of(source.path().toString()))))) {
      return Outcome.ignored();
    }
    // Where a copy would stand in for the file, settings for the file's name would not apply.
    if (context.runOnFiles(check, List.of(source)).get(0).succeeded()) {
      return Outcome.unchanged();
    }
    Context.Rewrite rewrite =
        context.runInPlace(check.withArguments(List.of("--write")), List.of(source)).get(0);
    if (passedOver(rewrite.result())) {
      return Outcome.unavailable(
          "this version cannot print some characters of "
              + source.path()
              + ", and passes over a copy of it; upgrade to Biome 2.5");
    }
    // Findings that remain fail a run on a file, and not one on stdin.
    Outcome written = rewrite.outcome();
    boolean onlyFindings =
        written.failure().filter(run -> run.ending() == CommandResult.Ending.EXIT).isPresent()
            && rewrite.result().stderr().contains("while applying fixes");
    return onlyFindings
        ? written.content().map(Outcome::formatted).orElse(Outcome.unchanged())
        : written;
  }

  private static boolean passedOver(CommandResult result) {
    return result.stderr().contains("No files were processed");
  }

  private static List<String> fragileCharacters(String text) {
    return text.lines()
        .filter(line -> !isPlain(line))
        .flatMap(line -> GRAPHEME.matcher(line).results().map(MatchResult::group))
        .filter(grapheme -> !isPlain(grapheme))
        .toList();
  }

  private static boolean isPlain(String text) {
    return text.chars().allMatch(c -> (c >= ' ' && c <= '~') || c == '\t');
  }
}
