package dev.turnfmt.formatters.builtin;

import static org.assertj.core.api.Assertions.assertThat;

import dev.turnfmt.engine.Engine;
import dev.turnfmt.engine.Report;
import dev.turnfmt.engine.Session;
import dev.turnfmt.testing.RealTools;
import dev.turnfmt.testing.Scratch;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Random edits to real, untidy sources: formatting only the edited lines keeps the program. */
class EditedLinesPropertyIT {
  private static final int FILES = 16;
  private static final int EDITS = 3;
  private static final String UNTIDY_END = "\napart = 1".repeat(10) + "\nfar_away   =   1\n";
  private static final String PRINT_PYTHON_TREES =
      """
      import ast, sys
      for path in sys.argv[1:]:
          tree = ast.parse(open(path).read())
          for node in ast.walk(tree):  # A formatter may indent a docstring anew.
              if isinstance(node, ast.Expr) and isinstance(getattr(node.value, "value", 0), str):
                  node.value.value = " ".join(node.value.value.split())
          print(ast.dump(tree))
      """;
  private static final String PRINT_JAVASCRIPT_TREES =
      """
      const layout = ["start", "end", "raw"];
      for (const path of process.argv.slice(1)) {
        const tree = require("acorn").parse(fs.readFileSync(path, "utf8"), { ecmaVersion: "latest" });
        console.log(JSON.stringify(tree, (key, value) => (layout.includes(key) ? undefined : value)));
      }
      """;

  @RegisterExtension final Scratch project = new Scratch();
  private final Random random = new Random(20_240_229);

  @Test
  void python() throws IOException {
    String python = RealTools.program("python3").toString();
    project.use("ruff");
    String library =
        project
            .run("", List.of(python, "-c", "import os; print(os.path.dirname(os.__file__))"))
            .stdout();
    check(
        "ruff",
        sources(Path.of(library.strip()), ".py"),
        List.of(python, "-c", PRINT_PYTHON_TREES));
  }

  @Test
  void javaScript() throws IOException {
    project.npm("prettier").npm("acorn");
    project.write(".prettierrc", "{\"useTabs\": true, \"quoteProps\": \"preserve\"}");
    check(
        "prettier",
        sources(RealTools.npmPackage("eslint").resolve("lib/rules"), ".js"),
        List.of(RealTools.program("node").toString(), "-e", PRINT_JAVASCRIPT_TREES));
  }

  private void check(String formatter, List<Path> sources, List<String> printTrees)
      throws IOException {
    project.config(
        "'chains': {'*': ['"
            + formatter
            + "']}, 'legacyFiles': 'edited-lines', 'commandTimeoutMs': 60000");
    Map<String, String> edited = new LinkedHashMap<>();
    for (Path source : sources) {
      String name = source.getFileName().toString();
      String untidy =
          Files.readString(source).replaceAll("(?m)^(\\s*(?:const )?\\w+) = ", "$1  =  ");
      project.write("src/" + name, untidy + UNTIDY_END);
      edited.put("src/" + name, edit(untidy) + UNTIDY_END);
    }
    project.commit();
    List<Path> files =
        edited.entrySet().stream()
            .map(file -> project.write(file.getKey(), file.getValue()))
            .toList();
    List<String> programs = trees(printTrees, files);

    Report report;
    try (Engine engine = Engine.builder().build();
        Session session =
            engine.session(project.root, project.env).trusted(true).warmUp(false).open()) {
      session.touch(files);
      report = session.flush();
    }

    assertThat(report.failures()).isEmpty();
    assertThat(trees(printTrees, files)).hasSize(FILES).isEqualTo(programs);
    assertThat(report.changed()).as("partial results").hasSizeGreaterThan(FILES / 4);
    assertThat(edited.keySet())
        .allSatisfy(name -> assertThat(project.read(name)).endsWith(UNTIDY_END));
  }

  /** Inserts untidy calls, and changes the spacing and the numbers of some lines. */
  private String edit(String text) {
    List<String> lines = new ArrayList<>(text.lines().toList());
    List<Integer> candidates =
        IntStream.range(0, lines.size())
            .filter(at -> lines.get(at).matches("\\s*(return|if|const|\\w+  =) .*"))
            .boxed()
            .toList();
    for (int count = 0; count < EDITS && !candidates.isEmpty(); count++) {
      int at = candidates.get(random.nextInt(candidates.size()));
      String line = lines.get(at);
      if (line.matches("\\s*return .*") && random.nextBoolean()) {
        lines.add(at, line.replaceFirst("return .*", "added( 1,2 );"));
      } else {
        lines.set(at, line.replaceFirst("(?<=\\S) ", "     ").replaceFirst("\\b1\\b", "42"));
      }
    }
    return String.join("\n", lines) + "\n";
  }

  private List<Path> sources(Path folder, String suffix) throws IOException {
    try (Stream<Path> listing = Files.list(folder)) {
      List<Path> fitting =
          new ArrayList<>(
              listing
                  .filter(file -> file.toString().endsWith(suffix))
                  .filter(file -> file.toFile().length() > 3000 && file.toFile().length() < 12_000)
                  .sorted()
                  .toList());
      Collections.shuffle(fitting, random);
      return fitting.subList(0, FILES);
    }
  }

  private List<String> trees(List<String> printTrees, List<Path> files) {
    Scratch.Ran ran =
        project.run(
            "", Stream.concat(printTrees.stream(), files.stream().map(Path::toString)).toList());
    assertThat(ran.exitCode()).as(ran.stderr()).isZero();
    return ran.stdout().lines().toList();
  }
}
