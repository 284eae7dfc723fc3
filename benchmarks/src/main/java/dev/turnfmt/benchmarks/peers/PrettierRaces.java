package dev.turnfmt.benchmarks.peers;

import dev.turnfmt.benchmarks.Result;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** turnfmt with prettier, against each other way to run prettier. */
final class PrettierRaces {
  static final String FILE = "a.ts";
  static final String PRETTIER = "node_modules/.bin/prettier";

  private PrettierRaces() {}

  static Result command(Arena arena) throws Exception {
    return turnAgainst(arena, "prettier --write", PRETTIER, "--write", FILE).aimingAt(14);
  }

  static Result treefmt(Arena arena) throws Exception {
    arena.project.use("treefmt");
    arena.project.write(
        "treefmt.toml",
        """
        [formatter.prettier]
        command = "node_modules/.bin/prettier"
        options = ["--write"]
        includes = ["*.ts"]
        """);
    return turnAgainst(arena, "treefmt with prettier", "treefmt", "--no-cache", FILE);
  }

  static Result lefthook(Arena arena) throws Exception {
    arena.project.use("lefthook");
    arena.project.write(
        "lefthook.yml",
        """
        format:
          commands:
            prettier:
              glob: "*.ts"
              run: node_modules/.bin/prettier --write {staged_files}
        """);
    return turnAgainst(
        arena,
        "lefthook with prettier",
        "lefthook",
        "run",
        "format",
        "--no-auto-install",
        "--file",
        FILE);
  }

  static Result firstTurn(Arena arena) throws Exception {
    Race race = oneFile(arena);
    for (int round = 0; round < arena.effort.pick(3, 1); round++) {
      try (ServeSession session = new ServeSession(arena.project)) {
        Thread.sleep(arena.effort.pick(3000, 0));
        race.run(1, () -> session.turn(FILE), arena.command(PRETTIER, "--write", FILE));
      }
    }
    return race.medians("First turn, 3 s after opening / prettier --write").aimingAt(4);
  }

  static Result limit(Arena arena) throws Exception {
    Race race = oneFile(arena);
    try (var program = PrettierRaces.class.getResourceAsStream("warm-prettier.mjs")) {
      arena.project.write("warm-prettier.mjs", program.readAllBytes());
    }
    try (LineServer node =
        new LineServer(arena.project.process(List.of("node", "warm-prettier.mjs")))) {
      Action turn = arena.turn(FILE);
      Action bare = () -> node.ask(arena.project.path(FILE).toString());
      race.warmUp(15, turn, bare).run(41, turn, bare);
    }
    return race.medians("TypeScript turn / a bare, warm prettier").aimingAt(0.7);
  }

  static Result manyFiles(Arena arena) throws Exception {
    configure(arena);
    Samples samples = Samples.typeScript();
    Map<String, Samples> files = new TreeMap<>();
    for (int index = 0; index < arena.effort.pick(500, 10); index++) {
      files.put("src/file" + index + ".ts", samples);
    }
    ServeSession session = arena.serve();
    Action flush = () -> session.touchAndFlush(List.copyOf(files.keySet()));
    return new Race(arena, files)
        .run(3, flush, arena.command(PRETTIER, "--write", "src"))
        .medians(files.size() + " TypeScript files / one prettier --write")
        .aimingAt(1);
  }

  /** Both sides are whole processes, and must find the files tidy. */
  static Result check(Arena arena) throws Exception {
    configure(arena);
    Samples samples = Samples.typeScript();
    int files = arena.effort.pick(500, 10);
    for (int index = 0; index < files; index++) {
      arena.project.write("src/file" + index + ".ts", samples.next());
    }
    arena.command(PRETTIER, "--write", "src").run();
    arena.command(PRETTIER, "--write", "src").run();
    Action ours = arena.command(Distribution.command("format", "--check", "src"));
    return new Race(arena, Map.of())
        .run(3, ours, arena.command(PRETTIER, "--check", "src"))
        .medians("format --check on " + files + " files / prettier --check")
        .aimingAt(0.83);
  }

  private static Result turnAgainst(Arena arena, String peer, String... command) throws Exception {
    Race race = oneFile(arena);
    Action turn = arena.turn(FILE);
    race.warmUp(15, turn).run(15, turn, arena.command(command));
    return race.medians("TypeScript turn / " + peer);
  }

  static Race oneFile(Arena arena) throws IOException {
    configure(arena);
    return new Race(arena, Map.of(FILE, Samples.typeScript()));
  }

  private static void configure(Arena arena) {
    arena.project.npm("prettier").write(".prettierrc", "{}");
    arena.project.config("'chains': {'.ts': ['prettier']}");
  }
}
