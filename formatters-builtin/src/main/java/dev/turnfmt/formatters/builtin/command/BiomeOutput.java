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
import java.util.regex.Pattern;

/**
 * Up to 2.4, Biome prints its result through a filter for terminals, which replaces symbols, and
 * drops marks and whatever is joined to them. The damage is found by looking rather than by
 * version, because a version manager's shim can change versions at any time. Biome then writes a
 * file instead.
 */
record BiomeOutput(String subcommand) implements CommandTool.Quirk {
  private static final Pattern GRAPHEME = Pattern.compile("\\X");

  /** The filter lets printable ASCII and white space through. */
  private static final Pattern FRAGILE = Pattern.compile("[^ -~\\t\\r\\n\\p{Z}]");

  /** The limit is 1 MiB unless a project sets another, and asking costs a run. */
  private static final int SURELY_SMALL_BYTES = 64 << 10;

  @Override
  public Outcome format(Installation biome, Source source, Context context, CommandTool.Usual usual)
      throws ToolException {
    if (isTooLarge(biome, source, context)) {
      return Outcome.ignored();
    }
    Outcome printed = usual.run();
    String before = source.text();
    String after = printed.content().map(bytes -> new String(bytes, UTF_8)).orElse(before);
    if (after.equals(before) || fragileCharacters(after).equals(fragileCharacters(before))) {
      return printed;
    }
    if (skeleton(after).equals(skeleton(before))) {
      return Outcome.unchanged();
    }
    Command write = command(biome, source, context, "--write");
    Context.Rewrite rewrite = context.runInPlace(write, List.of(source)).get(0);
    CommandResult run = rewrite.result();
    Optional<byte[]> content = rewrite.outcome().content();
    String written = content.map(bytes -> new String(bytes, UTF_8)).orElse(before);
    // Settings for the file's name do not apply to a copy, but they did to what was printed.
    boolean onCopy = !rewrite.path().equals(source.path());
    if (onCopy
        && run.ending() == CommandResult.Ending.EXIT
        && !skeleton(written).equals(skeleton(after))) {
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

  /** Biome leaves a file over its {@code maxSize} alone, and on stdin it fails or formats. */
  private boolean isTooLarge(Installation biome, Source source, Context context)
      throws ToolException {
    if (source.buffer().remaining() < SURELY_SMALL_BYTES) {
      return false;
    }
    Command check = command(biome, source, context, source.path().toString());
    String remarks = context.run(check).stderr();
    return remarks.contains("No files were processed") && remarks.contains("files.maxSize");
  }

  private Command command(Installation biome, Source source, Context context, String argument) {
    return biome
        .command(subcommand, "--colors=off", argument)
        .withArguments(biome.arguments(source.path(), context));
  }

  /**
   * Returns what a text and its filtered form have in common. Two symbols turn into ASCII there.
   */
  private static String skeleton(String text) {
    return FRAGILE.matcher(text.replace('\u26a0', '!').replace('\u2139', 'i')).replaceAll("");
  }

  private static List<String> fragileCharacters(String text) {
    return text.lines()
        .filter(BiomeOutput::hasMoreThanPlainAscii)
        .flatMap(line -> GRAPHEME.matcher(line).results().map(MatchResult::group))
        .filter(FRAGILE.asPredicate())
        .toList();
  }

  /** A loop, since every line passes here twice, and the pattern's cost showed in a turn. */
  private static boolean hasMoreThanPlainAscii(String line) {
    for (int at = 0; at < line.length(); at++) {
      char next = line.charAt(at);
      if (next > '~' || (next < ' ' && next != '\t')) {
        return true;
      }
    }
    return false;
  }
}
