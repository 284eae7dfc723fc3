package dev.turnfmt.benchmarks.micro;

import dev.turnfmt.engine.Report;
import java.io.IOException;
import java.security.NoSuchAlgorithmException;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/** A flush, beside a plain loop over the same files. */
public class FlushBenchmark {
  /** The files on disk. */
  @State(Scope.Thread)
  public static class Written {
    @Param({"1", "100", "10000"})
    public int size;

    @Param({"false", "true"})
    public boolean changes;

    Workspace workspace;

    @Setup
    public void open() {
      workspace = new Workspace(size, changes);
    }

    @TearDown
    public void close() {
      workspace.close();
    }
  }

  /** The files, queued off the clock. JMH still counts what queuing allocates. */
  public static class Queued extends Written {
    @Setup(Level.Invocation)
    public void touch() {
      workspace.touchAll();
    }
  }

  @Benchmark
  public Report turnfmt(Queued files) {
    return files.workspace.flush();
  }

  @Benchmark
  public int baseline(Written files) throws IOException, NoSuchAlgorithmException {
    return files.workspace.plainLoop();
  }
}
