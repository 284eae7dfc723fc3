package dev.turnfmt.engine.chain;

import dev.turnfmt.api.Availability;
import dev.turnfmt.api.CommandResult;
import dev.turnfmt.api.ToolException;
import dev.turnfmt.engine.config.Config;
import dev.turnfmt.engine.plan.Planner;
import dev.turnfmt.engine.sandbox.Lease;
import dev.turnfmt.engine.sandbox.Sandbox;
import dev.turnfmt.engine.tools.NamedTool;
import java.nio.file.Path;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Learns which tools a chain would use, by calling its real steps and running nothing. */
public final class DryRun implements StepCall.Work {
  /** A tool that a step would run for a file, or would need and cannot have. */
  public record Choice(String tool, Path file, Availability availability) {}

  private final Map<Object, Choice> chosen = new LinkedHashMap<>();

  private DryRun() {}

  /** Returns the step's choices. A tool that is missing counts only where no other stands in. */
  public static List<Choice> of(Sandbox sandbox, Config.Step step, List<Path> files) {
    DryRun run = new DryRun();
    StepCall.run(sandbox, step, files, run);
    return run.choices();
  }

  /** Returns the installed tools that some steps of the files' chains would choose. */
  public static List<Choice> available(
      Sandbox sandbox, Planner planner, List<Path> files, Predicate<Config.Step> steps) {
    return Stream.concat(
            Stream.of(Map.entry(planner.sharedChain(), files)),
            planner.batches(files, Function.identity()).entrySet().stream())
        .flatMap(
            batch ->
                batch.getKey().stream()
                    .filter(steps)
                    .flatMap(step -> of(sandbox, step, batch.getValue()).stream()))
        .filter(choice -> choice.availability().isAvailable())
        .toList();
  }

  private synchronized List<Choice> choices() {
    return List.copyOf(chosen.values());
  }

  @Override
  public void missing(NamedTool tool, Path file, Availability availability) {
    choose(new Choice(tool.name(), file, availability));
  }

  @Override
  public void leftOut(Path file) {}

  @Override
  public List<Path> accept(
      NamedTool tool, Collection<Path> files, Function<Path, Availability> availability) {
    files.forEach(file -> choose(new Choice(tool.name(), file, availability.apply(file))));
    return List.of();
  }

  @Override
  public StepCall.Ran run(NamedTool tool, String label, List<Path> files, Lease lease) {
    return StepCall.Ran.NOTHING;
  }

  @Override
  public void failed(String name, Collection<Path> files, ToolException cause) {
    files.forEach(file -> choose(new Choice(name, file, brokenBy(cause))));
  }

  /** Returns the availability of a tool or a step that threw when it was asked. */
  public static Availability brokenBy(ToolException cause) {
    String problem = cause.outcome().problem();
    String how =
        cause
            .outcome()
            .failure()
            .map(run -> run.ending() == CommandResult.Ending.THROWN ? run.stderr() : run.toString())
            .orElse("");
    return Availability.missing(
        problem.isEmpty() ? "its plugin failed (" + how + "); replace the plugin" : problem);
  }

  private synchronized void choose(Choice choice) {
    if (choice.availability().state() != Availability.State.NOT_CONFIGURED) {
      chosen.put(List.of(choice.tool(), choice.file()), choice);
    }
  }
}
