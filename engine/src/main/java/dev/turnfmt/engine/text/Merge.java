package dev.turnfmt.engine.text;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;

/** Carries the changes of one version of a text over to another version. */
public final class Merge {
  private Merge() {}

  /**
   * Returns {@code target} with those changes from {@code base} to {@code changed} that lie in
   * lines which it has not changed itself. No line of its own is lost or altered.
   */
  public static byte[] carryOver(byte[] base, byte[] changed, byte[] target) {
    List<String> baseLines = lines(base);
    List<String> changedLines = lines(changed);
    List<String> targetLines = lines(target);
    Deque<LineDiff.Hunk> own = new ArrayDeque<>(LineDiff.hunks(baseLines, targetLines));
    StringBuilder merged = new StringBuilder();
    int copied = 0;
    int shift = 0;
    for (LineDiff.Hunk hunk : LineDiff.hunks(baseLines, changedLines)) {
      while (!own.isEmpty() && own.getFirst().to() <= hunk.from()) {
        LineDiff.Hunk passed = own.removeFirst();
        shift = passed.newTo() - passed.to();
      }
      if (own.isEmpty() || own.getFirst().from() >= hunk.to()) {
        targetLines.subList(copied, hunk.from() + shift).forEach(merged::append);
        changedLines.subList(hunk.newFrom(), hunk.newTo()).forEach(merged::append);
        copied = hunk.to() + shift;
      }
    }
    targetLines.subList(copied, targetLines.size()).forEach(merged::append);
    return merged.toString().getBytes(ISO_8859_1);
  }

  private static List<String> lines(byte[] content) {
    return LineDiff.lines(new String(content, ISO_8859_1));
  }
}
