package dev.turnfmt.engine.chain;

import dev.turnfmt.api.CommandResult;
import dev.turnfmt.api.Source;
import dev.turnfmt.engine.config.Config;
import dev.turnfmt.engine.report.Fault;
import dev.turnfmt.engine.report.Notice;
import dev.turnfmt.engine.store.WorkingFiles;
import java.util.List;

/**
 * What came of giving one file to one tool, as a settle would, without writing.
 *
 * @param words what went wrong, in the tool's own words where it gave any
 */
public record Trial(Verdict verdict, String words) {
  public enum Verdict {
    WORKS,
    /** The tool left the file out, which says nothing about the tool. */
    DECLINED,
    /** The formatter gave up, for which the file may be to blame. */
    FAILED,
    BROKEN
  }

  /** Runs a tool. It uses up the pending notices of the chains. */
  public static Trial of(Chains chains, String tool, Source source) {
    WorkingFiles noneOpen = new WorkingFiles(chains.sandbox().store());
    Draft draft = new Draft(source, noneOpen);
    chains.notices().take();
    chains.new Run(List.of(draft), noneOpen, true)
        .chain(List.of(Config.Step.of(tool)), List.of(draft));
    ChainResult result = draft.result();
    ChainResult.Trail trail = result.trail();
    if (!trail.faults().isEmpty()) {
      return of(trail.faults().get(0));
    }
    boolean unchecked =
        trail.linters().stream()
            .anyMatch(each -> !chains.sandbox().lint(each, List.of(source)).unchecked().isEmpty());
    if (trail.incomplete() || unchecked) {
      List<String> told = chains.notices().take().stream().map(Notice::text).toList();
      return new Trial(Verdict.BROKEN, String.join("\n", told));
    }
    return new Trial(result instanceof ChainResult.Spared ? Verdict.DECLINED : Verdict.WORKS, "");
  }

  private static Trial of(Fault fault) {
    return new Trial(
        fault.ending() == CommandResult.Ending.EXIT ? Verdict.FAILED : Verdict.BROKEN,
        (fault.cause() + "\n" + fault.output(Config.Streams.BOTH)).strip());
  }
}
