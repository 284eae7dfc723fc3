package dev.turnfmt.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.turnfmt.testing.RealTools;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PerformancePageTest {
  @TempDir Path docs;

  @Test
  void recordingReplacesOneSuiteAndDrawsTheChart() throws Exception {
    Path page =
        Files.copy(
            RealTools.CHECKOUT.resolve("docs/performance.md"), docs.resolve("performance.md"));
    PerformancePage recorder = new PerformancePage(docs);

    recorder.update("micro", List.of(Result.of("Kept", Quantity.bytes(2048)).aimingAt(1024)));
    recorder.update("peers", List.of(comparison("Replaced", 1e6)));
    recorder.update("peers", List.of(comparison("Fast & sure", 2e7), comparison("Slow", 5e8)));

    assertThat(page)
        .content(UTF_8)
        .contains(
            "| Kept | 2 KB |  |  | under 1 KB, missed |\n",
            "| Fast & sure | 20 ms | 400 ms | 20× | 14× |\n",
            "| Slow | 500 ms | 400 ms | 0.8× | 14×, missed |\n",
            System.getProperty("java.version"))
        .doesNotContain("Replaced");
    var chart =
        DocumentBuilderFactory.newInstance()
            .newDocumentBuilder()
            .parse(docs.resolve("performance.svg").toFile());
    assertThat(chart.getDocumentElement().getTextContent()).contains("Fast & sure", "20×", "0.8×");
  }

  private static Result comparison(String label, double nanos) {
    return Result.of(label, Quantity.nanos(nanos)).against(Quantity.nanos(4e8)).aimingAt(14);
  }
}
