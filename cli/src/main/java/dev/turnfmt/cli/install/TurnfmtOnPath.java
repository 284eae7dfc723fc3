package dev.turnfmt.cli.install;

import dev.turnfmt.cli.runtime.Invocation;
import java.util.Optional;

/** What is wrong with the turnfmt that a shared set-up would run, and the fix. */
final class TurnfmtOnPath {
  private TurnfmtOnPath() {}

  static Optional<String> absence(Invocation invocation) {
    return Probe.find("turnfmt", invocation).isPresent()
        ? Optional.empty()
        : Optional.of(
            "turnfmt is not on the PATH, so the set-up does nothing for you. Link %s into a folder on it."
                .formatted(invocation.installation().launcher()));
  }

  /** The program may be a shim or a checkout's launcher, so only it can tell what it runs. */
  static Optional<String> difference(Invocation invocation) {
    String home = invocation.installation().directory().toString();
    return Probe.find("turnfmt", invocation)
        .filter(probe -> !probe.ask("home").contains(home))
        .map(
            probe ->
                "the PATH has another turnfmt, %s, which may be too old for it. Link %s there to use this one."
                    .formatted(probe.program(), invocation.installation().launcher()));
  }
}
