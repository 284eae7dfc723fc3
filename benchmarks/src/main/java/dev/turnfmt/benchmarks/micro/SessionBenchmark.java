package dev.turnfmt.benchmarks.micro;

import dev.turnfmt.engine.Report;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/** What a session costs when it formats nothing. */
@State(Scope.Thread)
public class SessionBenchmark {
  private Workspace empty;
  private Workspace hundredFiles;

  @Setup
  public void open() {
    empty = new Workspace(0, false);
    hundredFiles = new Workspace(100, false);
  }

  @TearDown
  public void close() {
    empty.close();
    hundredFiles.close();
  }

  @Benchmark
  public Report emptyFlush() {
    return empty.flush();
  }

  @Benchmark
  public void queue() {
    hundredFiles.touchAll();
  }
}
