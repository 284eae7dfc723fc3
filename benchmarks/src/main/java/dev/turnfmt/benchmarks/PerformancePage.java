package dev.turnfmt.benchmarks;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** Keeps the figures in {@code performance.md}, between each suite's marker comments. */
record PerformancePage(Path docs) {
  private static final List<String> HEADINGS =
      List.of("turnfmt / other side", "turnfmt", "Other", "Ratio", "Target", "Allocated");

  void update(String suite, List<Result> results) throws IOException {
    Path page = docs.resolve("performance.md");
    String text = Files.readString(page);
    String begin = "<!-- " + suite + " -->";
    String end = "<!-- /" + suite + " -->";
    int from = text.indexOf(begin);
    int to = text.indexOf(end, from);
    if (from < 0 || to < 0) {
      throw new IOException(page + " has lost its markers; put back " + begin + " and " + end);
    }
    String section = table(results) + "\nMeasured on " + machine() + ".\n\n";
    if (suite.equals("peers")) {
      Files.writeString(docs.resolve("performance.svg"), Chart.of(results));
      section = "![The table's time ratios as bars](performance.svg)\n\n" + section;
    }
    Files.writeString(
        page, text.substring(0, from) + begin + "\n\n" + section + text.substring(to));
  }

  private static String table(List<Result> results) {
    boolean allocations = results.stream().anyMatch(result -> result.allocated().isPresent());
    int columns = HEADINGS.size() - (allocations ? 0 : 1);
    StringBuilder table = new StringBuilder(line(HEADINGS.subList(0, columns)));
    table.append("|---|").append("--:|".repeat(columns - 1)).append('\n');
    results.forEach(result -> table.append(line(result.cells().subList(0, columns))));
    return table.toString();
  }

  private static String line(List<String> cells) {
    return "| " + String.join(" | ", cells) + " |\n";
  }

  private static String machine() throws IOException {
    var system =
        ManagementFactory.getPlatformMXBean(com.sun.management.OperatingSystemMXBean.class);
    return "%d cores of %s with %s of memory, %s, %s %s"
        .formatted(
            system.getAvailableProcessors(),
            processor().orElse(system.getArch()),
            Quantity.bytes((double) system.getTotalMemorySize()),
            system.getName(),
            System.getProperty("java.vm.name"),
            System.getProperty("java.version"));
  }

  private static Optional<String> processor() throws IOException {
    Path description = Path.of("/proc/cpuinfo");
    return !Files.exists(description)
        ? Optional.empty()
        : Files.readAllLines(description).stream()
            .filter(line -> line.startsWith("model name"))
            .map(line -> line.substring(line.indexOf(':') + 1).strip())
            .findFirst();
  }
}
