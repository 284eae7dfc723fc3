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
import java.util.stream.Stream;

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
    ConfigSources.Layer layer =
        new ConfigSources.Layer(
            root.resolve(ConfigSources.PROJECT_FILE), true, UTF_8.encode(draft), Optional.empty());
    LoadedConfig project =
        LoadedConfig.of(
            new ConfigSources(
                UserDirs.of(environment).home(),
                root,
                root,
                FileTree.workTree(root),
                List.of(layer)),
            services.providers().names());
    Planner planner = new Planner(root, project.config());
    List<Path> own =
        files.stream()
            .filter(
                file ->
                    !ProjectFolder.isForeign(root, file)
                        && !FileTree.name(file).contains("lock")
                        && planner.refusal(file).isEmpty())
            .toList();
    Set<Path> sample = new LinkedHashSet<>();
    Stream.concat(Stream.of(own), planner.batches(own, Function.identity()).values().stream())
        .forEach(
            batch -> {
              int stride = 1 + (batch.size() - 1) / FILES_PER_CHAIN;
              for (int at = 0; at < batch.size(); at += stride) {
                sample.add(batch.get(at));
              }
            });
    SessionMemory memory = SessionMemory.of(SessionState.EMPTY, Optional.empty());
    Flush flush = new Flush(services, project, environment, memory, LOOK, new Cancellation());
    Summary summary = flush.run(sample, Optional.empty()).summary();
    return new CleanlinessSample(
        summary.changed().size() + summary.unchanged().size(), summary.changed());
  }
}
