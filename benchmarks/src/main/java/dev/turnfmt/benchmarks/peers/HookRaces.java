package dev.turnfmt.benchmarks.peers;

import dev.turnfmt.benchmarks.Result;
import java.util.List;
import java.util.Map;

/** All the hooks of a Claude Code turn, against the one hook that a user would write instead. */
final class HookRaces {
  private HookRaces() {}

  static Result prettier(Arena arena) throws Exception {
    String file = PrettierRaces.FILE;
    String prettierd = "node_modules/.bin/prettierd";
    Race race = PrettierRaces.oneFile(arena);
    arena.project.npm("@fsouza/prettierd");
    arena.runAtEnd(List.of(prettierd, "stop"));
    Action turn = new HookedSession(arena).turn("Write", file);
    Action peer =
        () ->
            arena.project.write(
                file, arena.output(arena.project.read(file), List.of(prettierd, file)));
    race.warmUp(15, turn, peer).run(15, turn, peer);
    return race.medians("Hooks of a TypeScript turn / a prettierd hook").aimingAt(3.5);
  }

  static Result ruff(Arena arena) throws Exception {
    arena.project.use("ruff").config("'chains': {'.py': ['ruff']}");
    Action turn = new HookedSession(arena).turn("Write", "a.py");
    return new Race(arena, Map.of("a.py", Samples.python()))
        .warmUp(15, turn)
        .run(41, turn, arena.hook("cat >/dev/null; ruff format --no-cache a.py", "{}"))
        .medians("Hooks of a Python turn / a ruff hook")
        .aimingAt(0.35);
  }

  static Result idle(Arena arena) throws Exception {
    Overheads.configure(arena);
    Action turn = new HookedSession(arena).turn("Read", "a.ts");
    return alternate(arena, turn, arena.hook("cat >/dev/null; true", "{}"))
        .medians("Hooks of a turn that only reads / an empty hook")
        .aimingAt(0.3);
  }

  /** With these settings a session remembers each file's earlier content and finding. */
  static Result longSession(Arena arena) throws Exception {
    arena.project.config(
        "'formatters': {'none': {'command': ['true']}}, 'linters': {'all': {'command': ['grep',"
            + " '-Hn', 'new']}}, 'chains': {'.ts': ['none', 'all']}, 'legacyFiles':"
            + " 'edited-lines'");
    int files = arena.effort.pick(1000, 2);
    for (int index = 0; index <= files; index++) {
      arena.project.write(index + ".ts", "old " + index + "\n");
    }
    arena.project.commit();
    HookedSession veteran = new HookedSession(arena, "long");
    for (int index = 1; index <= files; index++) {
      arena.project.write(index + ".ts", "old " + index + "\nnew\n");
      veteran.turn("Write", index + ".ts").run();
    }
    Action fresh = new HookedSession(arena).turn("Write", "0.ts");
    return alternate(arena, veteran.turn("Write", "0.ts"), fresh)
        .medians(Overheads.label("Hooks of a turn after %,d edited files / after %,d", files, 1))
        .aimingAt(0.9);
  }

  private static Timings alternate(Arena arena, Action ours, Action theirs) throws Exception {
    Timings timings = new Timings();
    Overheads.repeat(arena.effort.pick(15, 0), ours.then(theirs));
    Overheads.repeat(arena.effort.pick(41, 1), () -> timings.add(ours.nanos(), theirs.nanos()));
    return timings;
  }
}
