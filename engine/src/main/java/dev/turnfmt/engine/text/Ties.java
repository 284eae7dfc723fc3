package dev.turnfmt.engine.text;

import dev.turnfmt.engine.text.LineDiff.Hunk;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * Groups the pieces of a formatter's change that make sense only together: the two ends of a pair
 * of brackets or quotes, and the old and the new place of what moved.
 */
final class Ties {
  private static final String OPENING = "([{";
  private static final String CLOSING = ")]}";

  /** What a piece has too much of, or too little, until a later one makes up for it. */
  private record Debt(int piece, int amount) {}

  /** Brackets that are added and brackets that are dropped do not make up for each other. */
  private record Account(int symbol, boolean added) {}

  private final int[] leaders;
  private final Map<Account, Deque<Debt>> debts = new HashMap<>();
  private int openQuote = Matching.NONE;

  private Ties(int pieces) {
    leaders = IntStream.range(0, pieces).toArray();
  }

  /** Returns the groups in the order of their first pieces. */
  static Collection<List<Hunk>> group(
      List<Hunk> pieces, Alignment alignment, Lines source, Lines formatted) {
    Ties ties = new Ties(pieces.size());
    for (int at = 0; at < pieces.size(); at++) {
      Hunk piece = pieces.get(at);
      ties.book(at, alignment.gains(piece));
      long quotes =
          doubleQuotes(source, piece.from(), piece.to())
              + doubleQuotes(formatted, piece.newFrom(), piece.newTo());
      if (quotes % 2 == 1) {
        ties.bookQuote(at);
      }
    }
    Map<Integer, List<Hunk>> groups = new LinkedHashMap<>();
    for (int at = 0; at < pieces.size(); at++) {
      groups.computeIfAbsent(ties.leader(at), unused -> new ArrayList<>()).add(pieces.get(at));
    }
    return groups.values();
  }

  private static long doubleQuotes(Lines lines, int from, int to) {
    return lines.texts().subList(from, to).stream()
        .flatMapToInt(String::chars)
        .filter(character -> character == '"')
        .count();
  }

  private void book(int piece, Map<Integer, Integer> gains) {
    Map<Account, Integer> balance = new HashMap<>();
    gains.forEach(
        (symbol, gain) -> {
          int closed = CLOSING.indexOf(symbol);
          if (Tokens.isWord(symbol)) {
            balance.put(new Account(symbol, true), gain);
          } else if (closed >= 0) {
            balance.merge(new Account(OPENING.charAt(closed), gain > 0), -gain, Integer::sum);
          } else if (OPENING.indexOf(symbol) >= 0) {
            balance.merge(new Account(symbol, gain > 0), gain, Integer::sum);
          }
        });
    balance.forEach((account, amount) -> settle(account, piece, amount));
  }

  private void settle(Account account, int piece, int amount) {
    Deque<Debt> open = debts.computeIfAbsent(account, unused -> new ArrayDeque<>(1));
    Debt rest = new Debt(piece, amount);
    while (!open.isEmpty() && (long) open.element().amount() * rest.amount() < 0) {
      Debt earlier = open.pop();
      tie(earlier.piece(), piece);
      rest = new Debt(piece, rest.amount() + earlier.amount());
    }
    if (rest.amount() != 0) {
      open.push(rest);
    }
  }

  private void bookQuote(int piece) {
    if (openQuote == Matching.NONE) {
      openQuote = piece;
    } else {
      tie(openQuote, piece);
      openQuote = Matching.NONE;
    }
  }

  private void tie(int one, int other) {
    leaders[leader(other)] = leader(one);
  }

  private int leader(int piece) {
    int at = piece;
    while (leaders[at] != at) {
      leaders[at] = leaders[leaders[at]];
      at = leaders[at];
    }
    return at;
  }
}
