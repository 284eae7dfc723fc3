package dev.turnfmt.benchmarks.peers;

import dev.turnfmt.benchmarks.Result;
import dev.turnfmt.benchmarks.Row;
import java.util.List;

/** The built turnfmt beside what a user would run instead. */
public final class PeerRows {
  private interface Trial<T> {
    T runIn(Arena arena) throws Exception;
  }

  private PeerRows() {}

  public static List<Row> all() {
    return List.of(
        row("prettier", PrettierRaces::command),
        row("first-turn", PrettierRaces::firstTurn),
        row("limit", PrettierRaces::limit),
        row("treefmt", PrettierRaces::treefmt),
        row("lefthook", PrettierRaces::lefthook),
        row("many-files", PrettierRaces::manyFiles),
        row("check", PrettierRaces::check),
        row("lint", ToolRaces::lint),
        row("biome", ToolRaces::biome),
        row("ruff", ToolRaces::ruff),
        row("python-files", ToolRaces::pythonFiles),
        row("java", ToolRaces::java),
        row("four-languages", ToolRaces::fourLanguages),
        row("hook", HookRaces::prettier),
        row("hook-ruff", HookRaces::ruff),
        row("idle-hook", HookRaces::idle),
        row("long-session", HookRaces::longSession),
        row("scale", Overheads::scale),
        row("edited-lines", Overheads::editedLines),
        row("cold-start", Overheads::coldStart),
        rowOfSeveral("serve-memory", Overheads::serveMemory),
        rowOfSeveral("daemon-memory", Overheads::daemonMemory));
  }

  private static Row row(String name, Trial<Result> trial) {
    return rowOfSeveral(name, arena -> List.of(trial.runIn(arena)));
  }

  private static Row rowOfSeveral(String name, Trial<List<Result>> trial) {
    return new Row(
        name,
        effort -> {
          try (Arena arena = new Arena(effort)) {
            Distribution.awaitArchives(arena.project);
            return trial.runIn(arena);
          }
        });
  }
}
