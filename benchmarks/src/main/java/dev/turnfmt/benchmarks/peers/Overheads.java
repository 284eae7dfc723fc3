package dev.turnfmt.benchmarks.peers;

import static java.util.stream.Collectors.joining;

import dev.turnfmt.benchmarks.Quantity;
import dev.turnfmt.benchmarks.Result;
import dev.turnfmt.testing.Scratch;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** What turnfmt itself costs in time and memory, with a formatter that does next to nothing. */
final class Overheads {
  private static final String FILE = "a.ts";
  private static final int IDLE_LIMIT_BYTES = 120 << 20;

  /** Resident size also moves with the compiler and the collector, so a tenth is not growth. */
  private static final double STEADY = 0.9;

  private Overheads() {}

  static Result scale(Arena arena) throws Exception {
    configure(arena);
    int tenth = arena.effort.pick(1000, 10);
    List<String> paths =
        IntStream.range(0, 10 * tenth)
            .mapToObj(at -> "src/" + at / 100 + "/" + at + ".ts")
            .toList();
    ServeSession session = arena.serve();
    Action whole = () -> session.touchAndFlush(paths);
    Action inTenths =
        () -> {
          for (int at = 0; at < paths.size(); at += tenth) {
            session.touchAndFlush(paths.subList(at, at + tenth));
          }
        };
    timeOnFresh(arena, paths, whole.then(inTenths));
    Timings timings = new Timings();
    repeat(
        arena.effort.pick(3, 1),
        () -> timings.add(timeOnFresh(arena, paths, whole), timeOnFresh(arena, paths, inTenths)));
    return timings
        .medians(label("One flush of %,d files / ten of %,d", paths.size(), tenth))
        .aimingAt(0.8);
  }

  static Result editedLines(Arena arena) throws Exception {
    arena.project.config(
        "'formatters': {'squeeze': {'command': ['tr', '-s', ' '], 'stdin': true}},"
            + " 'chains': {'.txt': ['squeeze']}, 'legacyFiles': 'edited-lines'");
    int tenth = arena.effort.pick(2000, 20);
    ServeSession session = arena.serve();
    Timings timings = new Timings();
    for (int round = -arena.effort.pick(2, 0); round < arena.effort.pick(7, 1); round++) {
      double whole = timeEveryOtherLine(arena, session, "whole" + round + ".txt", 10 * tenth);
      double inTenths = 0;
      for (int part = 0; part < 10; part++) {
        inTenths += timeEveryOtherLine(arena, session, part + "of" + round + ".txt", tenth);
      }
      if (round >= 0) {
        timings.add(whole, inTenths);
      }
    }
    return timings
        .medians(label("Every other line edited, of %,d / ten times of %,d", 10 * tenth, tenth))
        .aimingAt(0.8);
  }

  private static double timeEveryOtherLine(Arena arena, ServeSession session, String path, int size)
      throws Exception {
    arena.project.write(path, alternating(size, "old  =  "));
    session.write(path, () -> arena.project.write(path, alternating(size, "new  =  ")));
    Action flush = session::flush;
    double nanos = flush.nanos();
    if (!arena.project.read(path).equals(alternating(size, "new = "))) {
      throw new IllegalStateException("not exactly the edited lines were formatted");
    }
    return nanos;
  }

  private static String alternating(int lines, String everyOther) {
    return IntStream.range(0, lines)
        .mapToObj(at -> (at % 2 == 0 ? "old  =  " : everyOther) + at + "\n")
        .collect(joining());
  }

  static Result coldStart(Arena arena) throws Exception {
    arena.project.use("ruff").config("'chains': {'.py': ['ruff']}");
    arena.command(Distribution.command("trust")).run();
    Action format = arena.command(Distribution.command("format", "a.py"));
    Action withoutArchives =
        () -> {
          arena.project.env.put("TURNFMT_NO_ARCHIVE", "1");
          format.run();
          arena.project.env.remove("TURNFMT_NO_ARCHIVE");
        };
    return new Race(arena, Map.of("a.py", Samples.python()))
        .run(7, format, withoutArchives)
        .medians("turnfmt format / the same without class archives");
  }

  static List<Result> serveMemory(Arena arena) throws Exception {
    configure(arena);
    ServeSession session = arena.serve();
    return memory(
        arena, "serve", session.pid(), arena.effort.pick(1000, 2), () -> session.turn(FILE));
  }

  static List<Result> daemonMemory(Arena arena) throws Exception {
    configure(arena);
    HookedSession session = new HookedSession(arena);
    Action hook = session.turn("Write", FILE);
    timeOnFresh(arena, List.of(FILE), hook);
    String status = arena.output("", Distribution.command("daemon", "status"));
    Matcher pid = Pattern.compile("pid (\\d+)").matcher(status);
    if (!pid.find()) {
      throw new IllegalStateException("the hook started no daemon: " + status);
    }
    long daemon = Long.parseLong(pid.group(1));
    List<Result> results =
        new ArrayList<>(memory(arena, "daemon", daemon, arena.effort.pick(300, 1), hook));
    Quantity before = resident(arena, daemon);
    session.turnWithResponse("Read", FILE, "x".repeat(arena.effort.pick(40 << 20, 1))).run();
    Thread.sleep(arena.effort.pick(10_000, 0));
    results.add(
        Result.of("Memory of daemon 10 s after a 40 MB hook / before", resident(arena, daemon))
            .against(before)
            .aimingAt(STEADY));
    return results;
  }

  /** Compares the size after some turns with that after ten times as many. */
  private static List<Result> memory(Arena arena, String name, long pid, int turns, Action turn)
      throws Exception {
    Thread.sleep(arena.effort.pick(1000, 0));
    Quantity idle = resident(arena, pid);
    Action freshTurn = () -> timeOnFresh(arena, List.of(FILE), turn);
    repeat(turns, freshTurn);
    Quantity early = resident(arena, pid);
    repeat(9 * turns, freshTurn);
    return List.of(
        Result.of("Memory of the idle " + name + " process", idle).aimingAt(IDLE_LIMIT_BYTES),
        Result.of(
                "Memory of " + name + label(" after %,d turns / after %,d", 10 * turns, turns),
                resident(arena, pid))
            .against(early)
            .aimingAt(STEADY));
  }

  private static Quantity resident(Arena arena, long pid) {
    return Quantity.bytes(
        1024.0 * Long.parseLong(arena.project.sh("ps -o rss= -p " + pid).strip()));
  }

  private static double timeOnFresh(Arena arena, List<String> paths, Action action)
      throws Exception {
    String content = Scratch.TIDY.repeat(100) + System.nanoTime() + "\n";
    paths.forEach(path -> arena.project.write(path, content));
    return action.nanos();
  }

  static void repeat(int times, Action action) throws Exception {
    for (int done = 0; done < times; done++) {
      action.run();
    }
  }

  static String label(String format, int many, int few) {
    return String.format(Locale.ROOT, format, many, few);
  }

  static void configure(Arena arena) {
    arena.project.config(
        "'formatters': {'none': {'command': ['true']}}, 'chains': {'.ts': ['none']}");
  }
}
