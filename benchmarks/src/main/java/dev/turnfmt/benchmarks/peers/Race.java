package dev.turnfmt.benchmarks.peers;

import dev.turnfmt.benchmarks.Result;
import java.util.Map;
import java.util.TreeMap;

/** Has two sides format the same fresh content in turn, and insists on the same bytes. */
final class Race {
  private final Arena arena;
  private final Map<String, Samples> files;
  private final Timings timings = new Timings();

  Race(Arena arena, Map<String, Samples> files) {
    this.arena = arena;
    this.files = new TreeMap<>(files);
  }

  /** Lets a resident side compile its hot code, off the clock. */
  Race warmUp(int turns, Action... sides) throws Exception {
    for (int turn = 0; turn < arena.effort.pick(turns, 0); turn++) {
      Map<String, String> content = freshContent();
      for (Action side : sides) {
        time(side, content);
      }
    }
    return this;
  }

  Race run(int rounds, Action ours, Action theirs) throws Exception {
    for (int round = 0; round < arena.effort.pick(rounds, 1); round++) {
      Map<String, String> content = freshContent();
      double ourTime = time(ours, content);
      Map<String, String> formatted = onDisk();
      timings.add(ourTime, time(theirs, content));
      onDisk()
          .forEach(
              (path, text) -> {
                if (!text.equals(formatted.get(path))) {
                  throw new IllegalStateException("the two sides disagree on " + path);
                }
                if (text.equals(content.get(path))) {
                  throw new IllegalStateException("neither side changed " + path);
                }
              });
    }
    return this;
  }

  Result medians(String label) {
    return timings.medians(label);
  }

  private double time(Action side, Map<String, String> content) throws Exception {
    content.forEach(arena.project::write);
    return side.nanos();
  }

  private Map<String, String> freshContent() {
    Map<String, String> content = new TreeMap<>();
    files.forEach((path, samples) -> content.put(path, samples.next()));
    return content;
  }

  private Map<String, String> onDisk() {
    Map<String, String> content = new TreeMap<>();
    files.keySet().forEach(path -> content.put(path, arena.project.read(path)));
    return content;
  }
}
