package dev.turnfmt.benchmarks;

import java.util.List;

/** A benchmark, by the name that selects it. */
public record Row(String name, Measurement measurement) {
  /** The work of a row. */
  public interface Measurement {
    List<Result> take(Effort effort) throws Exception;
  }
}
