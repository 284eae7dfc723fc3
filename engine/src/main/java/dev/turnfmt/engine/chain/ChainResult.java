package dev.turnfmt.engine.chain;

import dev.turnfmt.api.Source;
import dev.turnfmt.engine.report.Fault;
import dev.turnfmt.engine.report.Skip;
import dev.turnfmt.engine.store.Loss;
import dev.turnfmt.engine.store.UserFiles;
import dev.turnfmt.engine.store.WorkingFiles;
import dev.turnfmt.engine.tools.NamedTool;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** What became of one file in its chains. */
public sealed interface ChainResult {
  /** Returns the content that went in. */
  Source original();

  Trail trail();

  /** At least one tool took the file. The content may be the same as before. */
  record Formatted(Source original, Source content, Trail trail) implements ChainResult {}

  /** The file stays as it was. */
  record Spared(Source original, Skip reason, Trail trail) implements ChainResult {}

  /** The file changed or vanished meanwhile, so nothing more may touch it. */
  record Withdrawn(Source original, Skip reason, Trail trail) implements ChainResult {}

  /**
   * What happened on the way.
   *
   * @param formatters those that ran, as reports label them
   * @param linters those that are to run after the last write
   * @param heldBack whether a formatter waits for a settle
   * @param incomplete whether a step could not run
   */
  record Trail(
      List<String> formatters,
      List<Fault> faults,
      List<NamedTool> linters,
      boolean heldBack,
      boolean incomplete) {
    private Trail with(Fault fault) {
      return new Trail(
          formatters,
          Stream.concat(faults.stream(), Stream.of(fault)).toList(),
          linters,
          heldBack,
          incomplete);
    }
  }

  default Path path() {
    return original().path();
  }

  /** Returns the content that the file should hold. */
  default Source content() {
    return original();
  }

  default boolean differs() {
    return !UserFiles.same(original(), content());
  }

  /** Returns this result with the content that in-place commands have left on disk. */
  default ChainResult asOn(WorkingFiles files) {
    return new Formatted(original(), files.lastSeen(path()).orElse(original()), trail());
  }

  /** Returns this result in the light of what the disk has made of it. */
  default ChainResult given(WorkingFiles files) {
    Optional<Loss> loss = files.loss(path());
    if (loss.isEmpty()) {
      return this;
    }
    if (loss.get() instanceof Loss.Unwritable unwritable) {
      Fault fault = Fault.own("The result was not written: " + unwritable.cause());
      Trail failed = trail().faults().contains(fault) ? trail() : trail().with(fault);
      return new Formatted(original(), files.lastSeen(path()).orElseThrow(), failed);
    }
    Skip reason = loss.get() instanceof Loss.Removed ? Skip.MISSING : Skip.EDITED_MEANWHILE;
    return new Withdrawn(original(), reason, trail());
  }
}
