package dev.turnfmt.engine.chain;

import dev.turnfmt.api.CommandResult;
import dev.turnfmt.api.Outcome;
import dev.turnfmt.api.Source;
import dev.turnfmt.engine.report.Fault;
import dev.turnfmt.engine.report.Skip;
import dev.turnfmt.engine.store.Loss;
import dev.turnfmt.engine.store.UserFiles;
import dev.turnfmt.engine.store.WorkingFiles;
import dev.turnfmt.engine.text.Contents;
import dev.turnfmt.engine.tools.NamedTool;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * One file on its way through its chains. One batch at a time has it, and hands it on through a
 * future or a lease, so it needs no lock of its own.
 */
final class Draft {
  /** Who gives an outcome. The label is its name as the status shows it. */
  record Author(String name, String label, boolean dispatches, boolean removesCode) {}

  private final WorkingFiles files;
  private final Source original;
  private final List<String> formatters = new ArrayList<>(1);
  private final List<Fault> faults = new ArrayList<>(0);
  private final List<NamedTool> linters = new ArrayList<>(0);
  private Source content;
  private Source onDisk;
  private boolean dispatched;
  private boolean declined;
  private boolean heldBack;
  private boolean incomplete;

  /** It counts only if no tool takes the file. */
  private Skip passedOver = Skip.NO_CHAIN;

  Draft(Source original, WorkingFiles files) {
    this.files = files;
    this.original = original;
    this.content = original;
    this.onDisk = original;
  }

  Path path() {
    return original.path();
  }

  /** Returns the content after the steps so far. */
  Source content() {
    return content;
  }

  /** A file that could not be written is still as it was, so it can be linted. */
  boolean isWithdrawn() {
    return files.loss(path()).filter(loss -> !(loss instanceof Loss.Unwritable)).isPresent();
  }

  boolean isOpenToFormatters() {
    return !dispatched && files.loss(path()).isEmpty();
  }

  /** Notes that a tool's entry left the file out. What a tool itself said of it counts for more. */
  void leaveOut() {
    passedOver = passedOver == Skip.NO_CHAIN ? Skip.EXCLUDED : passedOver;
  }

  Skip passedOver() {
    return passedOver;
  }

  /** Says whether the last formatter that saw the file would not take it. */
  boolean wasDeclined() {
    return declined;
  }

  /** Notes that a step could not run. */
  void missStep() {
    incomplete = true;
  }

  void holdBack() {
    heldBack = true;
  }

  /** Says whether a formatter gets the file now, and otherwise notes why not. */
  boolean admits(boolean needsText, boolean waitsForSettle) {
    if (needsText && !Contents.isUtf8(content.buffer())) {
      passedOver = Skip.ENCODING;
      return false;
    }
    heldBack |= waitsForSettle;
    return !waitsForSettle;
  }

  void book(NamedTool linter) {
    if (!linters.contains(linter)) {
      linters.add(linter);
    }
  }

  void record(Author author, Outcome outcome, Optional<Fault> fault) {
    if (files.loss(path()).isPresent()) {
      return;
    }
    // What an in-place command left may hold somebody's edit, so it stands whatever the plugin
    // says.
    Source seen = files.lastSeen(path()).orElse(onDisk);
    if (!seen.equals(onDisk)) {
      onDisk = seen;
      content = seen;
    }
    fault.ifPresent(faults::add);
    declined = outcome.kind() == Outcome.Kind.IGNORED || outcome.kind() == Outcome.Kind.NOT_MATCHED;
    switch (outcome.kind()) {
      case FORMATTED, UNCHANGED, FAILED -> ran(author, outcome);
      case IGNORED -> {
        passedOver = Skip.IGNORED;
        dispatched |= author.dispatches();
      }
      case NOT_MATCHED -> passedOver = author.dispatches() ? passedOver : Skip.IGNORED;
      // Another tool may yet stand in for one that is missing.
      case UNAVAILABLE -> incomplete |= !outcome.isMissing();
    }
  }

  private void ran(Author author, Outcome outcome) {
    dispatched |= author.dispatches();
    if (!formatters.contains(author.label())) {
      formatters.add(author.label());
    }
    Source result = outcome.content().map(bytes -> Source.of(path(), bytes)).orElse(content);
    boolean mayEmpty = author.removesCode() && outcome.failure().isEmpty();
    if (!mayEmpty && Contents.isBlank(result.buffer()) && !Contents.isBlank(content.buffer())) {
      faults.add(new Fault(author.name(), CommandResult.Ending.EMPTIED, 0, "", ""));
    } else if (!UserFiles.same(content, result)) {
      content = result;
    }
  }

  ChainResult result() {
    ChainResult.Trail trail =
        new ChainResult.Trail(
            List.copyOf(formatters),
            List.copyOf(faults),
            List.copyOf(linters),
            heldBack,
            incomplete);
    boolean taken =
        !formatters.isEmpty()
            || !linters.isEmpty()
            || heldBack
            || !UserFiles.same(original, content);
    ChainResult result =
        taken
            ? new ChainResult.Formatted(original, content, trail)
            : new ChainResult.Spared(original, incomplete ? Skip.UNAVAILABLE : passedOver, trail);
    return result.given(files);
  }
}
