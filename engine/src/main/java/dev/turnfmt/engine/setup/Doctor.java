package dev.turnfmt.engine.setup;

import dev.turnfmt.api.ToolException;
import dev.turnfmt.engine.chain.DryRun;
import dev.turnfmt.engine.config.Config;
import dev.turnfmt.engine.plan.Planner;
import dev.turnfmt.engine.sandbox.Sandbox;
import dev.turnfmt.engine.tools.NamedTool;
import dev.turnfmt.platform.FileTree;
import dev.turnfmt.platform.Visible;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Checks the config, trust, the plugins, and each tool for the files that the config sends to it.
 */
final class Doctor {
  /** Enough to meet each package of a large repository. */
  private static final int MAX_FOLDERS_PER_CHAIN = 300;

  /** Files near the top are tried first: fixtures, which may be broken on purpose, lie deeper. */
  private static final int SHALLOW_SAMPLES = 5;

  private final Examination examination;
  private final Planner planner;
  private final Set<String> described = new HashSet<>();
  private final Map<String, Set<Check>> checksByTool = new LinkedHashMap<>();
  private final Map<String, Set<Path>> filesByTool = new LinkedHashMap<>();

  Doctor(Examination examination) {
    this.examination = examination;
    this.planner = examination.selector.planner();
  }

  List<Check> examine(List<String> pluginProblems, List<Path> files, List<ProjectFolder> folders) {
    List<Check> checks = new ArrayList<>(examination.configAndTrust());
    pluginProblems.forEach(problem -> checks.add(Check.problem("plugin", problem)));
    checkChains(files);
    if (examination.isTrusted()) {
      filesByTool.forEach((tool, own) -> add(new Tryout(examination, tool).on(own)));
    }
    Set<String> names = examination.project.config().namesInChains();
    examination.sandbox.toolbox().tools(names).forEach(tool -> advise(tool, folders));
    checksByTool.values().forEach(checks::addAll);
    return checks;
  }

  private void checkChains(List<Path> files) {
    List<Path> taken =
        files.stream().filter(file -> examination.selector.refusal(file).isEmpty()).toList();
    Map<List<Config.Step>, List<Path>> batches = planner.batches(taken, Function.identity());
    List<Path> madeUp = planner.samples(examination.project.root());
    planner.batches(madeUp, Function.identity()).forEach(batches::putIfAbsent);
    checkChain(planner.sharedChain(), taken.isEmpty() ? madeUp : taken);
    batches.forEach(this::checkChain);
  }

  private void checkChain(List<Config.Step> chain, List<Path> files) {
    for (Config.Step step : chain) {
      for (DryRun.Choice choice : DryRun.of(examination.sandbox, step, samples(step, files))) {
        if (described.add(choice.tool() + " " + choice.availability().detail())) {
          String example =
              Visible.line(FileTree.relative(examination.project.root(), choice.file()));
          add(examination.check(choice, " (for files such as " + example + ")"));
        }
        if (choice.availability().isAvailable()) {
          filesByTool
              .computeIfAbsent(choice.tool(), any -> new LinkedHashSet<>())
              .add(choice.file());
        }
      }
    }
  }

  /** Samples for each tool apart, because its entry may give it only a few of the files. */
  private List<Path> samples(Config.Step step, List<Path> files) {
    Path root = examination.project.root();
    return examination.sandbox.toolbox().tools(step.names()).stream()
        .flatMap(
            tool -> samples(files.stream().filter(file -> tool.appliesTo(file, root)).toList()))
        .distinct()
        .toList();
  }

  private static Stream<Path> samples(List<Path> files) {
    Map<Path, Path> onePerFolder = new LinkedHashMap<>();
    files.forEach(file -> onePerFolder.putIfAbsent(FileTree.parent(file), file));
    return Stream.of(
            files.stream()
                .sorted(Comparator.comparingInt(Path::getNameCount))
                .limit(SHALLOW_SAMPLES),
            spread(files, Tryout.MAX_FILES - SHALLOW_SAMPLES),
            spread(List.copyOf(onePerFolder.values()), MAX_FOLDERS_PER_CHAIN))
        .flatMap(Function.identity());
  }

  /** Returns at most so many files, evenly spaced. */
  private static Stream<Path> spread(List<Path> files, int most) {
    int count = Math.min(most, files.size());
    return IntStream.range(0, count).mapToObj(at -> files.get(at * files.size() / count));
  }

  private void advise(NamedTool tool, List<ProjectFolder> folders) {
    Sandbox.Question<List<String>> advice =
        context ->
            folders.stream().flatMap(each -> tool.tool().advice(each, context).stream()).toList();
    try {
      examination.sandbox.ask(tool, advice).forEach(text -> add(Check.warning(tool.name(), text)));
    } catch (ToolException e) {
      add(Check.problem(tool.name(), DryRun.brokenBy(e).detail()));
    }
  }

  private void add(Check check) {
    checksByTool.computeIfAbsent(check.subject(), any -> new LinkedHashSet<>()).add(check);
  }
}
