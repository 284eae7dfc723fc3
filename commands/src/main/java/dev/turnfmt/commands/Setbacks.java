package dev.turnfmt.commands;

import dev.turnfmt.api.CommandResult;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * How the parts of one survey have fared. One that fails may have met a config of its own; if the
 * first few all fail alike, so would the rest.
 */
final class Setbacks {
  private static final int ENOUGH = 3;

  private final Reading reading;
  private final List<CommandResult> failures = new ArrayList<>();
  private boolean anyWorked;

  Setbacks(Reading reading) {
    this.reading = reading;
  }

  synchronized void worked() {
    anyWorked = true;
  }

  synchronized void failed(CommandResult result) {
    failures.add(result);
  }

  /** Returns how any further part would fail, if that is known. */
  synchronized Optional<CommandResult> foreseen() {
    boolean isHopeless =
        !anyWorked
            && failures.size() >= ENOUGH
            && failures.stream().allMatch(it -> reading.failAlike(it, failures.get(0)));
    return isHopeless ? Optional.of(failures.get(0)) : Optional.empty();
  }
}
