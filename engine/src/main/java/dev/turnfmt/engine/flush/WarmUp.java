package dev.turnfmt.engine.flush;

import dev.turnfmt.api.Source;
import dev.turnfmt.api.ToolException;
import dev.turnfmt.engine.base.Digests;
import dev.turnfmt.engine.chain.DryRun;
import dev.turnfmt.engine.config.LoadedConfig;
import dev.turnfmt.engine.memory.SessionMemory;
import dev.turnfmt.engine.memory.SessionState;
import dev.turnfmt.engine.plan.Planner;
import dev.turnfmt.engine.process.Patience;
import dev.turnfmt.engine.report.Notices;
import dev.turnfmt.engine.sandbox.Sandbox;
import dev.turnfmt.engine.select.Selector;
import dev.turnfmt.engine.services.Services;
import dev.turnfmt.engine.tools.NamedTool;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Lets the engine, and the tools that a config would use, prepare for the first flush. */
public final class WarmUp {
  private WarmUp() {}

  /** Returns at once. Faults are dropped: the first flush meets them again, and reports them. */
  public static void start(Services services, LoadedConfig project, Map<String, String> variables) {
    services.inBackground(
        closing -> {
          Sandbox sandbox =
              new Sandbox(
                  services, project, variables, new Notices(), closing, true, new Patience(true));
          sandbox.inParallel(
              samplesByTool(project, sandbox).entrySet(),
              each -> warm(sandbox, each.getKey(), each.getValue()));
        });
    services.inBackground(
        closing -> {
          // The engine's own code is cold too. A flush of no files links it, and touches nothing.
          SessionMemory none = SessionMemory.of(SessionState.EMPTY, Optional.empty());
          new Flush(new Workbench(services, project, variables, none, false, closing), Mode.TURN)
              .pipeline()
              .process(List.of());
          Source sample = Source.of(project.root().resolve("sample.js"), "// generated\n");
          Selector selector = new Selector(project);
          selector.exemption(sample.path());
          selector.exemption(sample);
          Digests.sha256(ByteBuffer.allocate(1 << 16).asReadOnlyBuffer());
        });
  }

  private static Map<String, Set<Path>> samplesByTool(LoadedConfig project, Sandbox sandbox) {
    Planner planner = new Planner(project.root(), project.config());
    List<Path> all = planner.samples(project.sources().cwd());
    Map<String, Set<Path>> samples = new LinkedHashMap<>();
    for (DryRun.Choice choice : DryRun.available(sandbox, planner, all, step -> true)) {
      samples.computeIfAbsent(choice.tool(), key -> new LinkedHashSet<>()).add(choice.file());
    }
    return samples;
  }

  private static void warm(Sandbox sandbox, String name, Set<Path> samples) {
    if (sandbox.isCancelled()) {
      return;
    }
    NamedTool tool = sandbox.toolbox().tool(name).orElseThrow();
    try {
      sandbox.ask(
          tool,
          context -> {
            tool.tool().warmUp(List.copyOf(samples), context);
            return true;
          });
    } catch (ToolException ignored) {
      // The other tools go on warming.
    }
  }
}
