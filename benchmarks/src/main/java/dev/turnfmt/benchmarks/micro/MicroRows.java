package dev.turnfmt.benchmarks.micro;

import static java.util.Objects.requireNonNull;

import dev.turnfmt.benchmarks.Effort;
import dev.turnfmt.benchmarks.Quantity;
import dev.turnfmt.benchmarks.Result;
import dev.turnfmt.benchmarks.Row;
import dev.turnfmt.benchmarks.peers.Distribution;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.profile.GCProfiler;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/**
 * Runs the JMH benchmarks and pairs each with its baseline and its target. They run with the JVM
 * settings of {@code serve}.
 */
public final class MicroRows {
  private MicroRows() {}

  public static List<Row> all() {
    return List.of(
        new Row("detection", MicroRows::detection),
        new Row("empty", MicroRows::emptyFlush),
        alone("queue", "Queuing 100 files", "SessionBenchmark.queue"),
        new Row("unchanged", effort -> flushes(effort, false, 1 / 2.0)),
        new Row("changed", effort -> flushes(effort, true, 1 / 2.5)),
        alone("plan", "Planning 10,000 files", "BookkeepingBenchmark.plan"),
        alone("message", "The message for 10,000 files", "BookkeepingBenchmark.message"));
  }

  private static Row alone(String name, String label, String method) {
    return new Row(name, effort -> List.of(measure(label, options(effort, method))));
  }

  private static List<Result> emptyFlush(Effort effort) throws RunnerException, IOException {
    Result flush = measure("An empty flush", options(effort, "SessionBenchmark.emptyFlush"));
    Quantity allocated = flush.allocated().orElseThrow();
    return List.of(flush, Result.of("An empty flush: allocation", allocated).aimingAt(1024));
  }

  private static List<Result> detection(Effort effort) throws RunnerException, IOException {
    List<Result> results = new ArrayList<>();
    for (int size : List.of(1 << 10, 10 << 10, 1 << 20, 5 << 20)) {
      String label = "Change detection, " + Quantity.bytes(size) + " / MessageDigest";
      results.add(compare(label, effort, "DetectionBenchmark", Map.of("size", size)).aimingAt(0.9));
    }
    return results;
  }

  private static List<Result> flushes(Effort effort, boolean changes, double target)
      throws RunnerException, IOException {
    List<Result> results = new ArrayList<>();
    for (int size : List.of(1, 100, effort.pick(10_000, 200))) {
      String label =
          String.format(
              Locale.ROOT, "Flush, %,d %s / plain loop", size, changes ? "changed" : "unchanged");
      Map<String, ?> parameters = Map.of("size", size, "changes", changes);
      results.add(compare(label, effort, "FlushBenchmark", parameters).aimingAt(target));
    }
    return results;
  }

  private static Result compare(String label, Effort effort, String type, Map<String, ?> parameters)
      throws RunnerException, IOException {
    ChainedOptionsBuilder ours = options(effort, type + ".turnfmt");
    ChainedOptionsBuilder baseline = options(effort, type + ".baseline");
    parameters.forEach(
        (name, value) -> {
          ours.param(name, value.toString());
          baseline.param(name, value.toString());
        });
    return measure(label, ours).against(measure(label, baseline).ours());
  }

  private static Result measure(String label, ChainedOptionsBuilder options)
      throws RunnerException, IOException {
    RunResult run = new Runner(options.build()).runSingle();
    double nanos = run.getPrimaryResult().getStatistics().getPercentile(50);
    double bytes = requireNonNull(run.getSecondaryResults().get("gc.alloc.rate.norm")).getScore();
    return Result.of(label, Quantity.nanos(nanos)).allocating(Quantity.bytes(bytes));
  }

  private static ChainedOptionsBuilder options(Effort effort, String method) throws IOException {
    TimeValue iteration = TimeValue.milliseconds(effort.pick(600, 20));
    return new OptionsBuilder()
        .include(Pattern.quote(method) + "$")
        .mode(Mode.AverageTime)
        .timeUnit(TimeUnit.NANOSECONDS)
        .jvmArgs(Distribution.residentJvmFlags().toArray(String[]::new))
        .forks(effort.pick(1, 0))
        .warmupIterations(effort.pick(5, 0))
        .warmupTime(iteration)
        .measurementIterations(effort.pick(3, 1))
        .measurementTime(iteration)
        .addProfiler(GCProfiler.class)
        .shouldFailOnError(true)
        .verbosity(VerboseMode.SILENT);
  }
}
