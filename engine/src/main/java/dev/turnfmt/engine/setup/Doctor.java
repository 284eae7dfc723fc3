package dev.turnfmt.engine.setup;

import dev.turnfmt.api.Availability;
import dev.turnfmt.api.ToolException;
import dev.turnfmt.engine.config.Config;
import dev.turnfmt.engine.plan.Planner;
import dev.turnfmt.engine.tools.NamedTool;
import dev.turnfmt.platform.FileTree;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/**
 * Checks the config, trust, the plugins, and each tool for the files that the config sends to it.
 */
final class Doctor {
  /** Enough to meet each package of a large repository. */
  private static final int MAX_SAMPLES_PER_CHAIN = 300;

  private final Examination examination;
  private final Planner planner;
  private final Set<Check> checks = new LinkedHashSet<>();
  private final Set<String> described = new HashSet<>();

  Doctor(Examination examination) {
    this.examination = examination;
    this.planner = examination.workplace.planner();
  }

  List<Check> examine(List<String> pluginProblems, List<Path> files, List<ProjectFolder> folders) {
    checks.addAll(examination.configAndTrust());
    pluginProblems.forEach(problem -> checks.add(Check.problem("plugin", problem)));
    List<Path> taken = files.stream().filter(file -> planner.refusal(file).isEmpty()).toList();
    Map<List<Config.Step>, List<Path>> batches = planner.batches(taken, Function.identity());
    List<Path> madeUp = planner.samples(examination.project.root());
    planner.batches(madeUp, Function.identity()).forEach(batches::putIfAbsent);
    checkChain(planner.sharedChain(), taken.isEmpty() ? madeUp : taken);
    batches.forEach(this::checkChain);
    for (String name : examination.project.config().namesInChains()) {
      examination.workplace.tool(name).ifPresent(tool -> advise(tool, folders));
    }
    return List.copyOf(checks);
  }

  private void checkChain(List<Config.Step> chain, List<Path> files) {
    Map<Path, Path> onePerFolder = new LinkedHashMap<>();
    files.forEach(file -> onePerFolder.putIfAbsent(FileTree.parent(file), file));
    List<Path> samples = List.copyOf(onePerFolder.values());
    int stride = 1 + samples.size() / MAX_SAMPLES_PER_CHAIN;
    for (Config.Step step : chain) {
      for (int at = 0; at < samples.size(); at += stride) {
        checkStep(step, samples.get(at));
      }
    }
  }

  private void checkStep(Config.Step step, Path file) {
    Map<String, Availability> lacking = new LinkedHashMap<>();
    for (NamedTool tool :
        step.names().stream().flatMap(name -> examination.workplace.tool(name).stream()).toList()) {
      Availability availability = examination.availability(tool, file);
      if (availability.isAvailable()) {
        if (described.add(tool.name() + " " + availability.detail())) {
          checks.add(Check.ok(tool.name(), examination.describe(tool, file, availability)));
        }
        if (step.kind().equals(Config.FALLBACK)) {
          return;
        }
      } else if (availability.state() == Availability.State.MISSING) {
        lacking.put(tool.name(), availability);
      }
    }
    lacking.forEach(
        (name, availability) -> {
          if (described.add(name + " " + availability.detail())) {
            checks.add(
                Check.problem(
                    name,
                    availability.detail()
                        + " (for files such as "
                        + FileTree.relative(examination.project.root(), file)
                        + ")"));
          }
        });
  }

  private void advise(NamedTool tool, List<ProjectFolder> folders) {
    try {
      checks.addAll(
          examination.ask(
              tool,
              context ->
                  folders.stream()
                      .flatMap(folder -> tool.tool().advice(folder, context).stream())
                      .map(text -> Check.warning(tool.name(), text))
                      .toList()));
    } catch (ToolException e) {
      checks.add(
          Check.problem(
              tool.name(), "its plugin failed (" + e.getMessage() + "); replace the plugin"));
    }
  }
}
