package dev.turnfmt.engine.text;

import static java.util.stream.Collectors.joining;

import dev.turnfmt.engine.text.LineDiff.Hunk;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * Cuts a text and its formatted form into the smallest pieces that correspond. It matches their
 * tokens, and cuts wherever both texts break the line between the same two.
 */
final class Alignment {
  /** Of two lines that swap places, the edited one is then the one that moves. */
  private static final int WEIGHT_OF_UNEDITED_LINE = 8;

  private final BitSet edited;
  private final List<Hunk> pieces = new ArrayList<>();
  private final Lines source;
  private final Lines formatted;
  private final BitSet fusedLines = new BitSet();
  private final BitSet fusedNewLines = new BitSet();
  private Tokens left;
  private Tokens right;

  Alignment(Lines source, Lines formatted, BitSet edited) {
    this.source = source;
    this.formatted = formatted;
    this.edited = edited;
    Symbols words = new Symbols(Tokens.FIRST_WORD);
    left = Tokens.of(source, words);
    right = Tokens.of(formatted, words);
    int[] partners = Matching.of(left.symbols(), right.symbols());
    if (losesWords(partners)) {
      fuseLinesThatSurvive(words);
      partners = Matching.of(left.symbols(), right.symbols());
    }
    cut(partners);
  }

  /** Returns pieces that cover both texts, in order. */
  List<Hunk> pieces() {
    return pieces;
  }

  /** Returns how many of each token a piece gains, or loses if that is negative. */
  Map<Integer, Integer> gains(Hunk piece) {
    Map<Integer, Integer> gains = new HashMap<>();
    left.inLines(piece.from(), piece.to()).forEach(each -> gains.merge(each, -1, Integer::sum));
    right
        .inLines(piece.newFrom(), piece.newTo())
        .forEach(each -> gains.merge(each, 1, Integer::sum));
    gains.values().removeIf(gain -> gain == 0);
    return gains;
  }

  private boolean losesWords(int[] partners) {
    return IntStream.range(0, partners.length)
        .anyMatch(at -> partners[at] == Matching.NONE && Tokens.isWord(left.symbols()[at]));
  }

  /**
   * Sorted lines look alike, so their tokens match those of whichever line takes their place. A
   * line that stands once in each text therefore becomes a word of its own.
   */
  private void fuseLinesThatSurvive(Symbols words) {
    int[] leftLines = essences(left, words);
    int[] rightLines = essences(right, words);
    Map<Integer, Integer> inLeft = uniquePositions(leftLines);
    Map<Integer, Integer> inRight = uniquePositions(rightLines);
    inLeft.keySet().retainAll(inRight.keySet());
    left = fused(left, leftLines, inLeft, fusedLines);
    right = fused(right, rightLines, inLeft, fusedNewLines);
  }

  private Tokens fused(
      Tokens tokens, int[] essences, Map<Integer, Integer> sourceLines, BitSet done) {
    return new Tokens(
        tokens.lines(),
        line -> {
          Integer sourceLine = sourceLines.get(essences[line]);
          if (sourceLine == null || tokens.inLines(line, line + 1).noneMatch(Tokens::isWord)) {
            return tokens.inLines(line, line + 1);
          }
          done.set(line);
          int weight = edited.get(sourceLine) ? 1 : WEIGHT_OF_UNEDITED_LINE;
          return Collections.nCopies(weight, essences[line]).stream().mapToInt(each -> each);
        });
  }

  private static int[] essences(Tokens tokens, Symbols words) {
    return IntStream.range(0, tokens.lines())
        .mapToObj(
            line ->
                tokens
                    .inLines(line, line + 1)
                    .filter(symbol -> symbol != ',' && symbol != ';')
                    .mapToObj(Integer::toString)
                    .collect(joining(" ", " ", "")))
        .mapToInt(words::of)
        .toArray();
  }

  private static Map<Integer, Integer> uniquePositions(int[] symbols) {
    Map<Integer, Integer> positions = new HashMap<>();
    for (int at = 0; at < symbols.length; at++) {
      positions.merge(symbols[at], at, (first, repeated) -> Matching.NONE);
    }
    positions.values().removeIf(position -> position == Matching.NONE);
    return positions;
  }

  private void cut(int[] partners) {
    Hunk open = new Hunk(0, 0, 0, 0);
    for (int token = 0, line = 0, newLine = 0; token < partners.length; token++) {
      if (partners[token] != Matching.NONE) {
        line = left.lineOf(token, line);
        newLine = right.lineOf(partners[token], newLine);
        if (line >= open.to() && newLine >= open.newTo()) {
          close(open, line, newLine);
          open = new Hunk(line, line + 1, newLine, newLine + 1);
        } else if (line >= open.to() || newLine >= open.newTo()) {
          open = new Hunk(open.from(), line + 1, open.newFrom(), newLine + 1);
        }
      }
    }
    close(open, source.size(), formatted.size());
  }

  /** Adds a piece, and one for each line without a matched token that follows it. */
  private void close(Hunk piece, int to, int newTo) {
    if (!piece.isOneSided()) {
      pieces.add(piece);
    }
    int line = piece.to();
    int newLine = piece.newTo();
    int blanks = count(line, to, source::isBlank);
    int spareBlanks = blanks - count(newLine, newTo, formatted::isBlank);
    boolean asManyFilled = (to - line) - (newTo - newLine) == spareBlanks;
    while (line < to || newLine < newTo) {
      boolean takes = line < to;
      boolean gives = newLine < newTo;
      if (takes && gives) {
        boolean blank = source.isBlank(line);
        boolean newBlank = formatted.isBlank(newLine);
        if (blank && newBlank) {
          gives = spareBlanks <= 0 || !edited.get(line);
        } else if (blank || newBlank) {
          takes = blank ? spareBlanks > 0 : spareBlanks >= 0;
          gives = !takes;
        } else if (fusedLines.get(line) || fusedNewLines.get(newLine)) {
          // It moved, and has nothing to do with the line that stands in its place.
          takes = fusedLines.get(line);
          gives = !takes;
        } else {
          gives = asManyFilled;
        }
      }
      spareBlanks -= takes && source.isBlank(line) ? 1 : 0;
      spareBlanks += gives && formatted.isBlank(newLine) ? 1 : 0;
      pieces.add(new Hunk(line, takes ? ++line : line, newLine, gives ? ++newLine : newLine));
    }
  }

  private static int count(int from, int to, IntPredicate test) {
    return (int) IntStream.range(from, to).filter(test).count();
  }
}
