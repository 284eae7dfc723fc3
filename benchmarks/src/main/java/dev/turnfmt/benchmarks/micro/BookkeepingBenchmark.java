package dev.turnfmt.benchmarks.micro;

import dev.turnfmt.engine.config.Config;
import dev.turnfmt.engine.config.ConfigLoader;
import dev.turnfmt.engine.config.HostConfig;
import dev.turnfmt.engine.config.KnownNames;
import dev.turnfmt.engine.plan.Planner;
import dev.turnfmt.engine.report.Summary;
import dev.turnfmt.engine.report.Tally;
import dev.turnfmt.platform.UserDirs;
import dev.turnfmt.testing.Scratch;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** The two pure stages of a flush, on 10,000 files. */
@State(Scope.Thread)
public class BookkeepingBenchmark {
  private static final List<String> FORMATTERS = List.of("one");
  private static final String DIFF = "@@ -1 +1 @@\n-const a   = 1\n+const a = 1;\n";

  private Path root;
  private Config config;
  private List<String> names;
  private List<Path> files;

  @Setup
  public void prepare() {
    try (Scratch project = new Scratch()) {
      project.config(
          """
          'exclude': ['**/generated/**'],
          'formatters': {'one': {'command': ['one']}, 'two': {'command': ['two']}},
          'chains': {'src/module7/**': ['two'], '.ts': ['one'], '.py': ['two']}
          """);
      root = project.root;
      config =
          new ConfigLoader(KnownNames.NONE)
              .load(root, UserDirs.of(project.env), HostConfig.NONE)
              .config();
    }
    names = IntStream.range(0, 10_000).mapToObj(SourceText::path).toList();
    files = names.stream().map(root::resolve).toList();
    if (plan().size() != 2) {
      throw new IllegalStateException("the config did not yield two batches: " + config);
    }
  }

  @Benchmark
  public Map<List<Config.Step>, List<Path>> plan() {
    Planner planner = new Planner(root, config);
    return planner.batches(
        files.stream().filter(file -> planner.refusal(file).isEmpty()).toList(), file -> file);
  }

  @Benchmark
  public Summary message() {
    Tally tally = new Tally(false);
    for (String name : names) {
      tally.ranOnFile(FORMATTERS);
      tally.changed(name, true);
      tally.diff(() -> DIFF);
    }
    return Summary.of(tally, List.of(), config);
  }
}
