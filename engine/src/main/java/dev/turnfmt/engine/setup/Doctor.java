package dev.turnfmt.engine.setup;

import dev.turnfmt.api.ToolException;
import dev.turnfmt.engine.chain.DryRun;
import dev.turnfmt.engine.config.Config;
import dev.turnfmt.engine.plan.Planner;
import dev.turnfmt.engine.sandbox.Sandbox;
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
import java.util.stream.IntStream;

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
    this.planner = examination.selector.planner();
  }

  List<Check> examine(List<String> pluginProblems, List<Path> files, List<ProjectFolder> folders) {
    checks.addAll(examination.configAndTrust());
    pluginProblems.forEach(problem -> checks.add(Check.problem("plugin", problem)));
    List<Path> taken =
        files.stream().filter(file -> examination.selector.refusal(file).isEmpty()).toList();
    Map<List<Config.Step>, List<Path>> batches = planner.batches(taken, Function.identity());
    List<Path> madeUp = planner.samples(examination.project.root());
    planner.batches(madeUp, Function.identity()).forEach(batches::putIfAbsent);
    checkChain(planner.sharedChain(), taken.isEmpty() ? madeUp : taken);
    batches.forEach(this::checkChain);
    Set<String> names = examination.project.config().namesInChains();
    examination.sandbox.toolbox().tools(names).forEach(tool -> advise(tool, folders));
    return List.copyOf(checks);
  }

  private void checkChain(List<Config.Step> chain, List<Path> files) {
    Map<Path, Path> onePerFolder = new LinkedHashMap<>();
    files.forEach(file -> onePerFolder.putIfAbsent(FileTree.parent(file), file));
    List<Path> samples = spread(List.copyOf(onePerFolder.values()), MAX_SAMPLES_PER_CHAIN);
    for (Config.Step step : chain) {
      for (DryRun.Choice choice : DryRun.of(examination.sandbox, step, samples)) {
        if (described.add(choice.tool() + " " + choice.availability().detail())) {
          String example = FileTree.relative(examination.project.root(), choice.file());
          checks.add(examination.check(choice, " (for files such as " + example + ")"));
        }
      }
    }
  }

  /** Returns at most so many files, evenly spaced. */
  private static List<Path> spread(List<Path> files, int most) {
    int count = Math.min(most, files.size());
    return IntStream.range(0, count).mapToObj(at -> files.get(at * files.size() / count)).toList();
  }

  private void advise(NamedTool tool, List<ProjectFolder> folders) {
    Sandbox.Question<List<String>> advice =
        context ->
            folders.stream().flatMap(each -> tool.tool().advice(each, context).stream()).toList();
    try {
      examination
          .sandbox
          .ask(tool, advice)
          .forEach(text -> checks.add(Check.warning(tool.name(), text)));
    } catch (ToolException e) {
      checks.add(Check.problem(tool.name(), DryRun.brokenBy(e).detail()));
    }
  }
}
