package dev.turnfmt.engine.setup;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.turnfmt.engine.base.Cancellation;
import dev.turnfmt.engine.config.ConfigSources;
import dev.turnfmt.engine.config.LoadedConfig;
import dev.turnfmt.engine.flush.Flush;
import dev.turnfmt.engine.flush.Mode;
import dev.turnfmt.engine.memory.SessionMemory;
import dev.turnfmt.engine.memory.SessionState;
import dev.turnfmt.engine.plan.Planner;
import dev.turnfmt.engine.report.Summary;
import dev.turnfmt.engine.services.Services;
import dev.turnfmt.platform.FileTree;
import dev.turnfmt.platform.UserDirs;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * Finds out whether a repository is formatted, by trying a drafted config on a few of its files.
 * Nothing is written.
 */
record CleanlinessSample(int size, List<String> unformatted) {
  private static final int FILES_PER_CHAIN = 15;
  private static final Mode LOOK =
      new Mode(false, true, true, true, Optional.empty(), Optional.empty());

  static CleanlinessSample take(
      Services services,
      Path root,
      String draft,
      List<Path> files,
      Map<String, String> environment) {
    Path file = root.resolve(ConfigSources.PROJECT_FILE);
    var layers =
        List.of(new ConfigSources.Layer(file, true, UTF_8.encode(draft), Optional.empty()));
    Path home = UserDirs.of(environment).home();
    ConfigSources sources = new ConfigSources(home, root, root, FileTree.workTree(root), layers);
    LoadedConfig project = LoadedConfig.of(sources, services.providers().names());
    Planner planner = new Planner(root, project.config());
    List<Path> own =
        files.stream()
            .filter(each -> !ProjectFolder.isForeign(root, each) && planner.refusal(each).isEmpty())
            .filter(each -> !FileTree.name(each).contains("lock"))
            .toList();
    Set<Path> sample = new LinkedHashSet<>(spread(own, FILES_PER_CHAIN));
    planner
        .batches(own, Function.identity())
        .values()
        .forEach(batch -> sample.addAll(spread(batch, FILES_PER_CHAIN)));
    SessionMemory memory = SessionMemory.of(SessionState.EMPTY, Optional.empty());
    Flush flush = new Flush(services, project, environment, memory, LOOK, new Cancellation());
    Summary summary = flush.run(sample, Optional.empty()).summary();
    return new CleanlinessSample(
        summary.changed().size() + summary.unchanged().size(), summary.changed());
  }

  /** Returns at most so many files, evenly spaced. */
  static List<Path> spread(List<Path> files, int most) {
    int stride = 1 + (files.size() - 1) / most;
    return IntStream.iterate(0, at -> at < files.size(), at -> at + stride)
        .mapToObj(files::get)
        .toList();
  }
}
