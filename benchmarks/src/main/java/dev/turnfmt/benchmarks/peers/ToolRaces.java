package dev.turnfmt.benchmarks.peers;

import static dev.turnfmt.benchmarks.peers.PrettierRaces.PRETTIER;

import dev.turnfmt.benchmarks.Result;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** A turn, against the commands of the tools in its chain. */
final class ToolRaces {
  private ToolRaces() {}

  static Result lint(Arena arena) throws Exception {
    arena.project.npm("prettier").npm("eslint");
    arena.project.write(
        "eslint.config.mjs",
        "export default [{ rules: { 'no-var': 'warn', 'no-unreachable': 'error' } }];\n");
    arena.project.config("'chains': {'.js': ['prettier', 'eslint']}");
    Action both =
        arena
            .command(PRETTIER, "--write", "a.js")
            .then(arena.command("node_modules/.bin/eslint", "a.js"));
    return race(arena, Map.of("a.js", Samples.javaScript()), 11, both)
        .medians("JavaScript turn / prettier, then eslint")
        .aimingAt(20);
  }

  static Result biome(Arena arena) throws Exception {
    arena.project.npm("@biomejs/biome").write("biome.json", "{}");
    arena.project.config("'chains': {'.ts': ['biome']}");
    Action biome = arena.command("node_modules/.bin/biome", "format", "--write", "a.ts");
    return race(arena, Map.of("a.ts", Samples.typeScript()), 15, biome)
        .medians("TypeScript turn / biome format --write")
        .aimingAt(6);
  }

  static Result ruff(Arena arena) throws Exception {
    arena.project.use("ruff").config("'chains': {'.py': ['ruff']}");
    return race(arena, Map.of("a.py", Samples.python()), 41, ruffCommand(arena))
        .medians("Python turn / ruff format")
        .aimingAt(0.8);
  }

  static Result pythonFiles(Arena arena) throws Exception {
    arena.project.use("ruff").config("'chains': {'.py': ['ruff']}");
    Samples samples = Samples.python();
    Map<String, Samples> files = new TreeMap<>();
    for (int index = 0; index < arena.effort.pick(1000, 10); index++) {
      files.put("src/file" + index + ".py", samples);
    }
    ServeSession session = arena.serve();
    Action flush = () -> session.touchAndFlush(List.copyOf(files.keySet()));
    return new Race(arena, files)
        .run(5, flush, arena.command("ruff", "format", "--no-cache", "src"))
        .medians(files.size() + " untidy Python files / one ruff format");
  }

  static Result java(Arena arena) throws Exception {
    arena.project.config("'chains': {'.java': ['google-java-format']}");
    Action command = arena.command(Distribution.googleJavaFormat("A.java"));
    return race(arena, Map.of("A.java", Samples.java()), 9, command)
        .medians("Java turn / google-java-format")
        .aimingAt(15);
  }

  static Result fourLanguages(Arena arena) throws Exception {
    arena.project.npm("prettier").use("ruff", "shfmt");
    arena.project.config(
        "'chains': {'.ts': ['prettier'], '.py': ['ruff'], '.bash': ['shfmt'],"
            + " '.java': ['google-java-format']}");
    Map<String, Samples> files =
        Map.of(
            "a.ts", Samples.typeScript(),
            "a.py", Samples.python(),
            "a.bash", Samples.shell(),
            "A.java", Samples.java());
    Action inARow =
        arena
            .command(PRETTIER, "--write", "a.ts")
            .then(ruffCommand(arena))
            .then(arena.command("shfmt", "-w", "a.bash"))
            .then(arena.command(Distribution.googleJavaFormat("A.java")));
    return race(arena, files, 7, inARow).medians("Turn in four languages / four commands");
  }

  private static Action ruffCommand(Arena arena) {
    return arena.command("ruff", "format", "--no-cache", "a.py");
  }

  private static Race race(Arena arena, Map<String, Samples> files, int rounds, Action peer)
      throws Exception {
    Action turn = arena.turn(files.keySet().toArray(String[]::new));
    return new Race(arena, files).warmUp(15, turn).run(rounds, turn, peer);
  }
}
