package dev.turnfmt.benchmarks;

import static org.assertj.core.api.Assertions.assertThat;

import dev.turnfmt.benchmarks.micro.MicroRows;
import dev.turnfmt.benchmarks.peers.PeerRows;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** Each benchmark checks its own work and throws if that is wrong. No figure is judged here. */
class BenchmarksIT {
  @TestFactory
  Stream<DynamicTest> everyRowRuns() {
    return DynamicTest.stream(
        Stream.concat(MicroRows.all().stream(), PeerRows.all().stream()),
        Row::name,
        row ->
            assertThat(row.measurement().take(Effort.QUICK))
                .isNotEmpty()
                .allSatisfy(result -> assertThat(result.ours().value()).isFinite()));
  }
}
