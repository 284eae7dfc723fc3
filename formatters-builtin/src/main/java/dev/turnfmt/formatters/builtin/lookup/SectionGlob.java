package dev.turnfmt.formatters.builtin.lookup;

import dev.turnfmt.commands.syntax.CharacterSet;
import dev.turnfmt.commands.syntax.Wildcard;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Reads the name of an {@code .editorconfig} section. ec4j would match it by a regex, which many
 * stars keep busy for ever.
 */
final class SectionGlob {
  private static final Pattern NUMBERS =
      Pattern.compile("\\{([-+]?\\d{1,9})\\.\\.([-+]?\\d{1,9})}");
  private static final Pattern BRACKETS = Pattern.compile("\\[([!^]?+)((?:\\\\.|[^]/])++)]");
  private static final Pattern NUMBER = Pattern.compile("0|-?[1-9]\\d{0,8}");
  private static final int MAX_NUMBER_LENGTH = 10;

  private record Numbers(int least, int most) implements Wildcard.Step {
    @Override
    public void advance(String path, BitSet starts, BitSet ends) {
      for (int at = starts.nextSetBit(0); at >= 0; at = starts.nextSetBit(at + 1)) {
        for (int end = Math.min(path.length(), at + MAX_NUMBER_LENGTH); end > at; end--) {
          if (includes(path.substring(at, end))) {
            ends.set(end);
          }
        }
      }
    }

    private boolean includes(String text) {
      return NUMBER.matcher(text).matches()
          && least <= Integer.parseInt(text)
          && Integer.parseInt(text) <= most;
    }
  }

  private final String glob;
  private final BitSet choices;
  private final Wildcard.Builder pattern = new Wildcard.Builder();

  private SectionGlob(String glob) {
    this.glob = glob;
    this.choices = choicesIn(glob);
  }

  /** Returns a pattern for paths from the folder of the section's file. */
  static Wildcard of(String name) {
    SectionGlob reader = new SectionGlob(name.startsWith("/") ? name.substring(1) : name);
    if (!name.contains("/")) {
      reader.pattern.folders();
    }
    for (int at = 0; at < reader.glob.length(); ) {
      at = reader.readPart(at);
    }
    return reader.pattern.build();
  }

  /** Marks the braces that pair up round a comma, and their commas. Others stand for themselves. */
  private static BitSet choicesIn(String glob) {
    BitSet choices = new BitSet();
    Deque<BitSet> open = new ArrayDeque<>();
    for (int at = 0; at < glob.length(); at = endOfToken(glob, at)) {
      char c = glob.charAt(at);
      if (c == '{') {
        open.push(new BitSet());
      }
      if ("{,}".indexOf(c) >= 0 && !open.isEmpty()) {
        open.element().set(at);
        BitSet closed = c == '}' ? open.pop() : new BitSet();
        if (closed.cardinality() > 2) {
          choices.or(closed);
        }
      }
    }
    return choices;
  }

  private static int endOfToken(String glob, int at) {
    return lookingAt(BRACKETS, glob, at)
        .map(Matcher::end)
        .orElse(Math.min(glob.length(), at + (glob.charAt(at) == '\\' ? 2 : 1)));
  }

  /** Returns where the next part starts. */
  private int readPart(int at) {
    if (glob.startsWith("**/", at) && (at == 0 || glob.charAt(at - 1) == '/')) {
      pattern.folders();
      return at + 3;
    }
    if (glob.startsWith("**", at)) {
      pattern.anything();
      return at + 2;
    }
    Optional<Matcher> numbers = lookingAt(NUMBERS, glob, at);
    if (numbers.isPresent()) {
      Matcher range = numbers.get();
      pattern.step(new Numbers(Integer.parseInt(range.group(1)), Integer.parseInt(range.group(2))));
      return range.end();
    }
    int end = endOfToken(glob, at);
    lookingAt(BRACKETS, glob, at)
        .ifPresentOrElse(brackets -> pattern.one(members(brackets)), () -> readCharacter(at, end));
    return end;
  }

  private void readCharacter(int at, int end) {
    char c = glob.charAt(at);
    if (c == '*') {
      pattern.star();
    } else if (c == '?') {
      pattern.one(any -> any != '/');
    } else if (!choices.get(at)) {
      pattern.literal(glob.charAt(end - 1));
    } else if (c == '{') {
      pattern.open();
    } else if (c == ',') {
      pattern.or();
    } else {
      pattern.close();
    }
  }

  private static IntPredicate members(Matcher brackets) {
    IntPredicate listed =
        CharacterSet.of(brackets.group(2).replaceAll("\\\\(.)", "$1")).orElse(any -> false);
    return brackets.group(1).isEmpty() ? listed : listed.negate().and(any -> any != '/');
  }

  private static Optional<Matcher> lookingAt(Pattern part, String glob, int at) {
    return "[{".indexOf(glob.charAt(at)) < 0
        ? Optional.empty()
        : Optional.of(part.matcher(glob).region(at, glob.length())).filter(Matcher::lookingAt);
  }
}
