package dev.turnfmt.benchmarks.peers;

/** Something to time. */
interface Action {
  void run() throws Exception;

  default double nanos() throws Exception {
    long start = System.nanoTime();
    run();
    return (double) (System.nanoTime() - start);
  }

  default Action then(Action next) {
    return () -> {
      run();
      next.run();
    };
  }
}
