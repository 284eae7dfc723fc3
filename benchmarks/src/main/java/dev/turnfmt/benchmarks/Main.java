package dev.turnfmt.benchmarks;

import dev.turnfmt.benchmarks.micro.MicroRows;
import dev.turnfmt.benchmarks.peers.PeerRows;
import dev.turnfmt.testing.RealTools;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** What {@code scripts/benchmark} runs. */
@Command(
    name = "scripts/benchmark",
    description = "Measures turnfmt, and prints each ratio beside its target.",
    footer = "A full run exits with 1 if it misses a target.")
public final class Main implements Callable<Integer> {
  private static final String LINE = "%-54s %9s %9s %8s  %-22s %s%n";

  @Spec private CommandSpec spec;

  @Option(names = "--help", usageHelp = true, description = "Show this help.")
  boolean help;

  @Option(names = "--quick", description = "Only show that the benchmarks work.")
  private boolean quick;

  @Option(names = "--record", description = "Write the results into docs/performance.md.")
  private boolean record;

  @Parameters(
      paramLabel = "[micro|peers] [ROW]",
      description = "A suite, and rows of it. The default is everything.")
  private List<String> words = List.of();

  public static void main(String[] args) {
    System.exit(new CommandLine(new Main()).execute(args));
  }

  @Override
  public Integer call() throws Exception {
    Map<String, List<Row>> suites = select();
    if (record && (quick || !suites.keySet().containsAll(words))) {
      throw new ParameterException(
          spec.commandLine(), "--record needs a whole suite: leave out --quick and the rows.");
    }
    PrintWriter out = spec.commandLine().getOut();
    out.printf(LINE, "turnfmt / other side", "turnfmt", "other", "ratio", "target", "allocated");
    boolean missed = false;
    for (Map.Entry<String, List<Row>> suite : suites.entrySet()) {
      List<Result> results = new ArrayList<>();
      for (Row row : suite.getValue()) {
        for (Result result : row.measurement().take(quick ? Effort.QUICK : Effort.FULL)) {
          out.printf(LINE, result.cells().toArray()).flush();
          results.add(result);
          missed |= result.missesTarget();
        }
      }
      if (record) {
        new PerformancePage(RealTools.CHECKOUT.resolve("docs")).update(suite.getKey(), results);
      }
    }
    if (quick) {
      out.println("This was a quick run: its figures mean nothing.");
    }
    return missed && !quick ? 1 : 0;
  }

  private Map<String, List<Row>> select() {
    Map<String, List<Row>> suites =
        new TreeMap<>(Map.of("micro", MicroRows.all(), "peers", PeerRows.all()));
    List<String> wanted = new ArrayList<>(words);
    if (wanted.removeAll(suites.keySet())) {
      suites.keySet().retainAll(words);
    }
    List<String> known = suites.values().stream().flatMap(List::stream).map(Row::name).toList();
    for (String name : wanted) {
      if (!known.contains(name)) {
        throw new ParameterException(
            spec.commandLine(), "There is no row " + name + ". The rows are " + known + ".");
      }
    }
    if (!wanted.isEmpty()) {
      suites.replaceAll(
          (suite, rows) -> rows.stream().filter(row -> wanted.contains(row.name())).toList());
    }
    return suites;
  }
}
