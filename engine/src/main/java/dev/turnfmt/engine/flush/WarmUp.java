package dev.turnfmt.engine.flush;

import dev.turnfmt.api.Context;
import dev.turnfmt.api.ToolException;
import dev.turnfmt.engine.base.Cancellation;
import dev.turnfmt.engine.chain.DryRun;
import dev.turnfmt.engine.config.LoadedConfig;
import dev.turnfmt.engine.plan.Planner;
import dev.turnfmt.engine.report.Notices;
import dev.turnfmt.engine.sandbox.Lease;
import dev.turnfmt.engine.sandbox.Sandbox;
import dev.turnfmt.engine.services.Services;
import dev.turnfmt.engine.tools.NamedTool;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Lets the tools that a config would use prepare for the first flush. */
public final class WarmUp {
  private WarmUp() {}

  /** Returns at once. Faults are dropped: the first flush meets them again, and reports them. */
  public static void start(Services services, LoadedConfig project, Map<String, String> variables) {
    Sandbox sandbox =
        new Sandbox(services, project, variables, new Notices(), new Cancellation(), true);
    services.inBackground(
        () ->
            sandbox.inParallel(
                samplesByTool(project, sandbox).entrySet(),
                each -> warm(sandbox, each.getKey(), each.getValue())));
  }

  private static Map<String, Set<Path>> samplesByTool(LoadedConfig project, Sandbox sandbox) {
    Planner planner = new Planner(project.root(), project.config());
    Map<String, Set<Path>> samples = new LinkedHashMap<>();
    for (Path sample : planner.samples(project.sources().cwd())) {
      Stream.concat(planner.sharedChain().stream(), planner.ownChain(sample).chain().stream())
          .flatMap(step -> DryRun.of(sandbox, step, List.of(sample)).stream())
          .filter(choice -> choice.availability().isAvailable())
          .map(DryRun.Choice::tool)
          .forEach(tool -> samples.computeIfAbsent(tool, key -> new LinkedHashSet<>()).add(sample));
    }
    return samples;
  }

  private static void warm(Sandbox sandbox, String name, Set<Path> samples) {
    NamedTool tool = sandbox.toolbox().tool(name).orElseThrow();
    Lease lease = new Lease();
    Context context = sandbox.context(tool, lease);
    try {
      sandbox.run(lease, () -> tool.tool().warmUp(List.copyOf(samples), context));
    } catch (ToolException ignored) {
      // The other tools go on warming.
    }
  }
}
