package dev.turnfmt.engine.chain;

import static java.util.Objects.requireNonNull;

import dev.turnfmt.api.Availability;
import dev.turnfmt.api.CommandResult;
import dev.turnfmt.api.Formatter;
import dev.turnfmt.api.Linter;
import dev.turnfmt.api.Outcome;
import dev.turnfmt.api.Source;
import dev.turnfmt.api.ToolException;
import dev.turnfmt.engine.config.Config;
import dev.turnfmt.engine.plan.Planner;
import dev.turnfmt.engine.report.Fault;
import dev.turnfmt.engine.report.Notice;
import dev.turnfmt.engine.report.Notices;
import dev.turnfmt.engine.sandbox.Lease;
import dev.turnfmt.engine.sandbox.Sandbox;
import dev.turnfmt.engine.store.UserFiles;
import dev.turnfmt.engine.store.WorkingFiles;
import dev.turnfmt.engine.tools.NamedTool;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Takes sources through the {@code *} chain together, then through their own, batch beside batch.
 */
public record Chains(Planner planner, Sandbox sandbox, Notices notices, Config.Output caps) {
  private static final int MAX_PASSES = 3;

  /**
   * Returns one result for each source, in the same order. Only an in-place command writes on the
   * way, and only to files that are open.
   */
  public List<ChainResult> run(Collection<Source> sources, WorkingFiles disk, boolean settling) {
    List<Draft> drafts = sources.stream().map(source -> new Draft(source, disk)).toList();
    Run run = new Run(drafts, disk, settling);
    run.chain(planner.sharedChain(), drafts);
    sandbox.inParallel(
        planner.batches(drafts, Draft::path).entrySet(),
        batch -> run.chain(batch.getKey(), batch.getValue()));
    return drafts.stream().map(Draft::result).toList();
  }

  /** Runs the tools that steps choose, and applies their outcomes to the drafts. */
  final class Run implements StepCall.Work {
    private final Map<Path, Draft> drafts = new HashMap<>();
    private final WorkingFiles disk;
    private final boolean settling;

    Run(List<Draft> drafts, WorkingFiles disk, boolean settling) {
      drafts.forEach(draft -> this.drafts.put(draft.path(), draft));
      this.disk = disk;
      this.settling = settling;
    }

    void chain(List<Config.Step> chain, List<Draft> batch) {
      for (Config.Step step : chain) {
        if (!sandbox.isCancelled()) {
          Stream<Draft> present = batch.stream().filter(draft -> !draft.isWithdrawn());
          StepCall.run(sandbox, step, present.map(Draft::path).toList(), this);
        }
      }
    }

    @Override
    public void missing(NamedTool tool, Path file, Availability availability) {
      if (isWanted(tool, file)) {
        draft(file).missStep();
        notices.once(Notice.unavailable(tool.name(), availability.detail()));
      }
    }

    @Override
    public void leftOut(Path file) {
      draft(file).leaveOut();
    }

    boolean isWanted(NamedTool tool, Path file) {
      return tool.tool() instanceof Linter || draft(file).isOpenToFormatters();
    }

    @Override
    public List<Path> accept(
        NamedTool tool, Collection<Path> files, Function<Path, Availability> availability) {
      List<Path> ready = new ArrayList<>();
      for (Path file : files) {
        if (isWanted(tool, file)) {
          Availability answer = availability.apply(file);
          if (answer.isAvailable()) {
            ready.add(file);
          } else if (answer.state() == Availability.State.MISSING) {
            missing(tool, file, answer);
          }
        }
      }
      return ready;
    }

    @Override
    public StepCall.Ran run(NamedTool tool, String label, List<Path> files, Lease lease) {
      if (!(tool.tool() instanceof Formatter formatter)) {
        lease.run(() -> files.forEach(file -> draft(file).book(tool)));
        return StepCall.Ran.NOTHING;
      }
      Draft.Author author =
          new Draft.Author(tool.name(), label, formatter.claimsFiles(), tool.removesCode());
      boolean needsText = !formatter.acceptsAnyEncoding();
      boolean waits = author.removesCode() && !settling;
      Stream<Path> admitted = files.stream().filter(file -> draft(file).admits(needsText, waits));
      StepCall.Ran first = pass(tool, author, lease.hold(admitted::toList), lease);
      List<Path> unstable = formatter.needsSecondPass() ? first.changed() : List.of();
      if (settling) {
        repeat(tool, author, unstable, lease);
      } else {
        lease.run(() -> unstable.forEach(file -> draft(file).holdBack()));
      }
      return first;
    }

    private void repeat(NamedTool tool, Draft.Author author, List<Path> changed, Lease lease) {
      List<Path> unstable = changed;
      for (int passes = 1; passes < MAX_PASSES; passes++) {
        unstable = pass(tool, author, unstable, lease).changed();
      }
    }

    private StepCall.Ran pass(NamedTool tool, Draft.Author author, List<Path> files, Lease lease) {
      List<Source> sources = files.stream().map(file -> draft(file).content()).toList();
      if (sources.isEmpty()) {
        return StepCall.Ran.NOTHING;
      }
      List<Outcome> outcomes = sandbox.format(tool, sources, disk, lease);
      lease.run(() -> record(author, files, outcomes));
      List<Path> changed = new ArrayList<>();
      Map<Path, String> missing = new HashMap<>();
      for (int at = 0; at < files.size(); at++) {
        if (outcomes.get(at).isMissing()) {
          missing.put(files.get(at), outcomes.get(at).problem());
        } else if (!UserFiles.same(sources.get(at), draft(files.get(at)).content())) {
          changed.add(files.get(at));
        }
      }
      return new StepCall.Ran(changed, missing);
    }

    @Override
    public void failed(String name, Collection<Path> files, ToolException cause) {
      List<Outcome> outcomes = Collections.nCopies(files.size(), cause.outcome());
      record(new Draft.Author(name, name, false, false), files, outcomes);
    }

    private void record(Draft.Author author, Collection<Path> files, List<Outcome> outcomes) {
      // A batch's files share one result, whose output is cut once.
      Map<CommandResult, Fault> faults = new HashMap<>();
      Function<CommandResult, Fault> cut = failure -> Fault.of(author.name(), failure, caps);
      Iterator<Path> file = files.iterator();
      for (Outcome outcome : outcomes) {
        if (outcome.kind() == Outcome.Kind.UNAVAILABLE) {
          notices.once(Notice.unavailable(author.name(), outcome.problem()));
        }
        Optional<Fault> fault =
            outcome.failure().map(failure -> faults.computeIfAbsent(failure, cut));
        draft(file.next()).record(author, outcome, fault);
      }
    }

    private Draft draft(Path file) {
      return requireNonNull(drafts.get(file));
    }
  }
}
