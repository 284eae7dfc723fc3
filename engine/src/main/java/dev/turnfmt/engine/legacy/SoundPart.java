package dev.turnfmt.engine.legacy;

import dev.turnfmt.engine.text.EditedLines;
import dev.turnfmt.engine.text.EditedLines.Change;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Searches one file's changes for those that leave it the same program. It proposes content, and
 * its caller says how that fared.
 *
 * <p>It tries them all. If that fails it drops the changes where the result went wrong, or halves
 * them if there was no result.
 */
final class SoundPart {
  private final EditedLines lines;
  private final List<Change> accepted = new ArrayList<>();
  private final Deque<List<Change>> untried = new ArrayDeque<>();

  SoundPart(EditedLines lines) {
    this.lines = lines;
    queue(lines.changes());
  }

  boolean isOpen() {
    return !untried.isEmpty();
  }

  byte[] proposal() {
    List<Change> chosen = new ArrayList<>(accepted);
    chosen.addAll(untried.element());
    return lines.with(chosen);
  }

  /** Returns the content with every change that was accepted. */
  byte[] result() {
    return lines.with(accepted);
  }

  void accept() {
    accepted.addAll(untried.pop());
  }

  /** Takes what formatting the proposal gave instead, unless that failed. */
  void reject(Optional<byte[]> reformatted) {
    List<Change> tried = untried.pop();
    Set<Change> blamed =
        reformatted.map(content -> lines.nearestToDifferences(tried, content)).orElse(Set.of());
    if (blamed.isEmpty()) {
      halve(tried);
    } else {
      queue(tried.stream().filter(change -> !blamed.contains(change)).toList());
    }
  }

  private void halve(List<Change> unsound) {
    if (unsound.size() > 1) {
      queue(unsound.subList(0, unsound.size() / 2));
      queue(unsound.subList(unsound.size() / 2, unsound.size()));
    }
  }

  private void queue(List<Change> changes) {
    if (!changes.isEmpty()) {
      untried.add(changes);
    }
  }
}
