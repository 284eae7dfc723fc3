package dev.turnfmt.engine.chain;

import dev.turnfmt.api.Availability;
import dev.turnfmt.api.Formatter;
import dev.turnfmt.api.Source;
import dev.turnfmt.api.ToolException;
import dev.turnfmt.engine.config.Config;
import dev.turnfmt.engine.report.Skip;
import dev.turnfmt.engine.sandbox.Lease;
import dev.turnfmt.engine.store.WorkingFiles;
import dev.turnfmt.engine.tools.NamedTool;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/**
 * Which tools a settle would give one file to. It comes from a walk through the real chains that
 * writes nothing.
 *
 * @param tools in order, whether they are installed or not
 * @param declined the formatters that were asked, and left the file out
 * @param skipped what a flush would report, if there is no tool
 */
public record Forecast(List<String> tools, Set<String> declined, Optional<Skip> skipped) {
  public static Forecast ofSkip(Skip reason) {
    return new Forecast(List.of(), Set.of(), Optional.of(reason));
  }

  /**
   * Walks a file's chains.
   *
   * @param mayRun formatters may be asked, which alone shows what they ignore or claim
   */
  public static Forecast of(Chains chains, Source source, boolean mayRun) {
    Walk walk = new Walk(chains, source, mayRun);
    chains.planner().sharedChain().forEach(walk::take);
    chains.planner().ownChain(source.path()).chain().forEach(walk::take);
    return walk.forecast();
  }

  private static final class Walk implements StepCall.Work {
    private final Chains chains;
    private final Draft draft;
    private final Chains.Run real;
    private final boolean mayRun;
    private final Set<String> tools = new LinkedHashSet<>();
    private final Set<String> declined = new LinkedHashSet<>();
    private final List<String> missingInStep = new ArrayList<>();

    Walk(Chains chains, Source source, boolean mayRun) {
      WorkingFiles noneOpen = new WorkingFiles(chains.sandbox().store());
      this.chains = chains;
      this.draft = new Draft(source, noneOpen);
      this.real = chains.new Run(List.of(draft), noneOpen, true);
      this.mayRun = mayRun;
    }

    void take(Config.Step step) {
      missingInStep.clear();
      StepCall.run(chains.sandbox(), step, List.of(draft.path()), this);
      step.names().stream()
          .filter(missingInStep::contains)
          .limit(step.kind().equals(Config.FALLBACK) ? 1 : Long.MAX_VALUE)
          .forEach(tools::add);
    }

    Forecast forecast() {
      Optional<Skip> skipped = Optional.of(draft.passedOver()).filter(any -> tools.isEmpty());
      return new Forecast(List.copyOf(tools), declined, skipped);
    }

    @Override
    public void missing(NamedTool tool, Path file, Availability availability) {
      if (real.isWanted(tool, file)) {
        missingInStep.add(tool.name());
      }
    }

    @Override
    public void leftOut(Path file) {
      real.leftOut(file);
    }

    @Override
    public List<Path> accept(
        NamedTool tool, Collection<Path> files, Function<Path, Availability> availability) {
      return real.accept(tool, files, availability);
    }

    @Override
    public StepCall.Ran run(NamedTool tool, String label, List<Path> files, Lease lease) {
      if (files.isEmpty()
          || (tool.tool() instanceof Formatter formatter
              && !draft.admits(!formatter.acceptsAnyEncoding(), false))) {
        return StepCall.Ran.NOTHING;
      }
      // A user's command takes every file, so there is nothing to learn from running it.
      boolean asks = mayRun && tool.tool() instanceof Formatter && tool.entry().command().isEmpty();
      StepCall.Ran ran = asks ? real.run(tool, label, files, lease) : StepCall.Ran.NOTHING;
      if (ran.missing().isEmpty()) {
        lease.run(() -> (asks && draft.wasDeclined() ? declined : tools).add(tool.name()));
      }
      return ran;
    }

    @Override
    public void failed(String name, Collection<Path> files, ToolException cause) {
      tools.add(name);
    }
  }
}
