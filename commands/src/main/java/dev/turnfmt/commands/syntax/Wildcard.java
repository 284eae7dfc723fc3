package dev.turnfmt.commands.syntax;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import java.util.function.IntPredicate;

/**
 * What each dialect of glob compiles to. A regex would try one way through a path after another,
 * and many stars have too many. This carries all the places that it can have reached through each
 * step at once, so a match costs at most the pattern's length times the path's, and no stack.
 */
public final class Wildcard {
  /** One part of a pattern. */
  public interface Step {
    /** Marks each place in a path at which the part can end, if it starts at one of these. */
    void advance(String path, BitSet starts, BitSet ends);
  }

  private record Choice(BitSet starts, BitSet ends) {}

  private enum Brace implements Step {
    OPEN,
    OR,
    CLOSE;

    @Override
    public void advance(String path, BitSet starts, BitSet ends) {
      ends.or(starts);
    }
  }

  private enum Star implements Step {
    IN_NAME,
    FOLDERS,
    ANYTHING;

    @Override
    public void advance(String path, BitSet starts, BitSet ends) {
      int first = starts.nextSetBit(0);
      if (this == ANYTHING) {
        ends.set(first, path.length() + 1);
      } else if (this == FOLDERS) {
        ends.or(starts);
        for (int at = path.indexOf('/', first); at >= 0; at = path.indexOf('/', at + 1)) {
          ends.set(at + 1);
        }
      } else {
        for (int at = first; at >= 0; at = starts.nextSetBit(ends.length())) {
          int slash = path.indexOf('/', at);
          ends.set(at, (slash < 0 ? path.length() : slash) + 1);
        }
      }
    }
  }

  private record Literal(String text) implements Step {
    @Override
    public void advance(String path, BitSet starts, BitSet ends) {
      for (int at = starts.nextSetBit(0); at >= 0; at = starts.nextSetBit(at + 1)) {
        if (path.startsWith(text, at)) {
          ends.set(at + text.length());
        }
      }
    }
  }

  private record One(IntPredicate test) implements Step {
    @Override
    public void advance(String path, BitSet starts, BitSet ends) {
      for (int at = starts.nextSetBit(0);
          at >= 0 && at < path.length();
          at = starts.nextSetBit(at + 1)) {
        int c = path.codePointAt(at);
        boolean isSecondHalf =
            at > 0 && Character.isSupplementaryCodePoint(path.codePointAt(at - 1));
        if (!isSecondHalf && test.test(c)) {
          ends.set(at + Character.charCount(c));
        }
      }
    }
  }

  private final List<Step> steps;

  /** Text that every match holds, which spares most paths the steps. */
  private final String fixed;

  private Wildcard(List<Step> steps, String fixed) {
    this.steps = steps;
    this.fixed = fixed;
  }

  public boolean matches(String path) {
    return path.contains(fixed) && ends(path).get(path.length());
  }

  /** Says whether it matches the path or a folder above it. */
  public boolean covers(String path) {
    if (!path.contains(fixed)) {
      return false;
    }
    BitSet ends = ends(path);
    for (int end = path.length(); end > 0; end = path.lastIndexOf('/', end - 1)) {
      if (ends.get(end)) {
        return true;
      }
    }
    return false;
  }

  private BitSet ends(String path) {
    Deque<Choice> open = new ArrayDeque<>(2);
    BitSet reached = new BitSet();
    BitSet spare = new BitSet();
    reached.set(0);
    for (Step step : steps) {
      if (step == Brace.OPEN) {
        open.push(new Choice((BitSet) reached.clone(), new BitSet()));
      } else if (step == Brace.OR) {
        open.element().ends().or(reached);
        reached.clear();
        reached.or(open.element().starts());
      } else if (step == Brace.CLOSE) {
        reached.or(open.pop().ends());
      } else if (!reached.isEmpty()) {
        BitSet starts = reached;
        reached = spare;
        step.advance(path, starts, reached);
        spare = starts;
        spare.clear();
      } else if (open.isEmpty()) {
        break;
      }
    }
    return reached;
  }

  /** Takes a pattern's parts from left to right. */
  public static final class Builder {
    private final List<Step> steps = new ArrayList<>();
    private final StringBuilder run = new StringBuilder();
    private String fixed = "";
    private int depth;

    public Builder literal(char c) {
      run.append(c);
      return this;
    }

    public Builder literal(String text) {
      run.append(text);
      return this;
    }

    /** Adds one character that passes a test. */
    public Builder one(IntPredicate test) {
      return step(new One(test));
    }

    /** Adds any text without a slash. */
    public Builder star() {
      return step(Star.IN_NAME);
    }

    /** Adds nothing, or any text that ends in a slash. */
    public Builder folders() {
      return step(Star.FOLDERS);
    }

    public Builder anything() {
      return step(Star.ANYTHING);
    }

    /** Starts the first of several alternatives. */
    public Builder open() {
      step(Brace.OPEN);
      depth++;
      return this;
    }

    public Builder or() {
      return step(Brace.OR);
    }

    public Builder close() {
      step(Brace.CLOSE);
      depth--;
      return this;
    }

    /** Says whether alternatives are open, as {@link #or} and {@link #close} require. */
    public boolean isOpen() {
      return depth > 0;
    }

    public Builder step(Step step) {
      endRun();
      steps.add(step);
      return this;
    }

    public Wildcard build() {
      endRun();
      return new Wildcard(List.copyOf(steps), fixed);
    }

    private void endRun() {
      if (!run.isEmpty()) {
        String text = run.toString();
        steps.add(new Literal(text));
        fixed = depth == 0 && text.length() > fixed.length() ? text : fixed;
        run.setLength(0);
      }
    }
  }
}
