package dev.turnfmt.engine.setup;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.turnfmt.api.Formatter;
import dev.turnfmt.api.ToolException;
import dev.turnfmt.engine.base.Cancellation;
import dev.turnfmt.engine.chain.DryRun;
import dev.turnfmt.engine.config.Config;
import dev.turnfmt.engine.config.ConfigSources;
import dev.turnfmt.engine.config.LoadedConfig;
import dev.turnfmt.engine.flush.Flush;
import dev.turnfmt.engine.flush.Mode;
import dev.turnfmt.engine.flush.Workbench;
import dev.turnfmt.engine.memory.SessionMemory;
import dev.turnfmt.engine.memory.SessionState;
import dev.turnfmt.engine.process.Patience;
import dev.turnfmt.engine.report.Notices;
import dev.turnfmt.engine.report.Skip;
import dev.turnfmt.engine.report.Summary;
import dev.turnfmt.engine.sandbox.Sandbox;
import dev.turnfmt.engine.select.Selector;
import dev.turnfmt.engine.services.Services;
import dev.turnfmt.engine.tools.NamedTool;
import dev.turnfmt.platform.FileTree;
import dev.turnfmt.platform.UserDirs;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/** Tries a drafted config on a few of a project's files. Nothing is written. */
final class Sample {
  private static final int FILES_PER_TOOL = 25;

  /** What is known of a tool's installation: why it cannot run, or else perhaps its version. */
  record State(Optional<String> problem, Optional<String> version) {}

  /**
   * How tidy the files are.
   *
   * @param untried files for which a formatter was missing or failed
   */
  record Result(int size, List<String> unformatted, List<String> untried) {}

  private final Services services;
  private final Map<String, String> environment;
  private final LoadedConfig project;
  private final Selector selector;
  private final Sandbox sandbox;
  private final Set<Path> files = new LinkedHashSet<>();

  Sample(Services services, Path root, String draft, Map<String, String> environment) {
    this.services = services;
    this.environment = environment;
    Path file = root.resolve(ConfigSources.PROJECT_FILE);
    var layers =
        List.of(new ConfigSources.Layer(file, true, UTF_8.encode(draft), Optional.empty()));
    Path home = UserDirs.of(environment).home();
    ConfigSources sources =
        new ConfigSources(home, root, root, FileTree.workTree(root), layers, true);
    project = LoadedConfig.of(sources, services.providers().names());
    selector = new Selector(project);
    sandbox =
        new Sandbox(
            services,
            project,
            environment,
            new Notices(),
            new Cancellation(),
            true,
            new Patience(true));
  }

  /** Says whether a file is of a kind that somebody might format. */
  boolean isOrdinary(Path file) {
    return selector.exemption(file).isEmpty();
  }

  /** Adds some of a tool's files, and says whether it can run for them. */
  State add(String name, List<Path> candidates) {
    List<Path> chosen = spread(candidates, FILES_PER_TOOL);
    NamedTool tool = sandbox.toolbox().tool(name).orElseThrow();
    if (tool.tool() instanceof Formatter) {
      files.addAll(chosen);
    }
    List<DryRun.Choice> choices = DryRun.of(sandbox, Config.Step.of(name), chosen);
    Optional<Path> served =
        choices.stream()
            .filter(choice -> choice.availability().isAvailable())
            .map(DryRun.Choice::file)
            .findFirst();
    return served.isPresent()
        ? new State(Optional.empty(), version(tool, served.get()))
        : new State(
            choices.stream().map(it -> it.availability().detail()).findFirst(), Optional.empty());
  }

  private Optional<String> version(NamedTool tool, Path file) {
    try {
      return sandbox.ask(tool, context -> tool.tool().version(file, context));
    } catch (ToolException e) {
      return Optional.empty();
    }
  }

  Result take() {
    SessionMemory memory = SessionMemory.of(SessionState.EMPTY, Optional.empty());
    Flush flush =
        new Flush(
            new Workbench(services, project, environment, memory, true, new Cancellation()),
            Mode.SAMPLE);
    Summary summary = flush.run(files, Optional.empty()).summary();
    List<String> untried = new ArrayList<>();
    summary.skipped().stream()
        .filter(skipped -> skipped.reason() == Skip.UNAVAILABLE)
        .forEach(skipped -> untried.add(skipped.path()));
    summary.failures().forEach(failure -> untried.addAll(failure.files()));
    return new Result(
        summary.changed().size() + summary.unchanged().size(), summary.changed(), untried);
  }

  /** Returns at most so many files, evenly spaced. */
  static List<Path> spread(List<Path> files, int most) {
    int stride = 1 + (files.size() - 1) / most;
    return IntStream.iterate(0, at -> at < files.size(), at -> at + stride)
        .mapToObj(files::get)
        .toList();
  }
}
