package dev.turnfmt.testkit;

import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/** Has the engine call a step only to learn its choices, as it does when a session warms up. */
final class DryRunCheck {
  private DryRunCheck() {}

  static void assertCopes(Observations seen, Project project) {
    CompletableFuture<Boolean> end = new CompletableFuture<>();
    seen.dryRun = Optional.of(end);
    Optional<Throwable> fault =
        project.warmUpUntil(
            end.orTimeout(Setup.DEADLINE.toSeconds(), TimeUnit.SECONDS)
                .handle((done, thrown) -> Optional.ofNullable(thrown)));
    seen.dryRun = Optional.empty();
    if (fault.isPresent()) {
      throw new Breach(
          project.subject().name()
              + " does not cope with the dry run of doctor, explain and the warm-up: "
              + fault.get()
              + ". There the files need not exist, and members run nothing and report no change;"
              + " take that for a finished run.",
          fault.get());
    }
  }
}
