package dev.turnfmt.conformance;

import static java.util.stream.Collectors.joining;

import dev.turnfmt.testing.Scratch;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/**
 * A TypeScript project in which each file's findings depend on the others, and random edits to it.
 */
final class TypedProject {
  private static final List<String> MODULES = List.of("a", "b", "c", "deep/d", "deep/er/e");

  private static final List<String> EXPORTS =
      List.of(
          "export function run(): void {}",
          "export async function run(): Promise<void> {}",
          "export const run: Shared = () => null as never;",
          "export const other = 1;");

  private static final String CONFIG =
      """
      import ts from "typescript-eslint";
      %s
      import { rules } from "./rules.%s";
      export default [{
        files: ["src/**/*.ts"],
        plugins: { ts: ts.plugin, import: imports },
        languageOptions: { parser: ts.parser, parserOptions: { %s } },
        settings: { "import/resolver": { %s: { extensions: [".ts"] } }, "import/extensions": [".ts"] },
        rules: { "ts/no-floating-promises": 2, "ts/no-unsafe-call": 2, "ts/no-unnecessary-condition": 1, %s ...rules },
      }];
      """;

  private static final String ESLINTRC =
      """
      module.exports = {
        root: true,
        plugins: ["@typescript-eslint", "import"],
        parser: "@typescript-eslint/parser",
        parserOptions: { sourceType: "module", %s },
        settings: { "import/resolver": { node: { extensions: [".ts"] } }, "import/extensions": [".ts"] },
        rules: {
          "@typescript-eslint/no-floating-promises": 2, "@typescript-eslint/no-unsafe-call": 2,
          "@typescript-eslint/no-unnecessary-condition": 1,
          "import/no-unresolved": 2, "import/named": 2, "import/no-cycle": 2, ...require("./rules.cjs").rules,
        },
      };
      """;

  private static final String FORMAT =
      """
      module.exports = (results) => results.flatMap(({ filePath, messages }) =>
        messages.map(({ line, ruleId }) => `${filePath.slice(process.cwd().length + 1)}:${line || 1} ${ruleId ?? ""}`)).join("\\n");
      """;

  private final Scratch project;
  private final Random random;
  private final String configExtension;
  private final List<String> history = new ArrayList<>();

  TypedProject(Scratch project, Release release, String programOption, Random random) {
    this.project = project;
    this.random = random;
    release.installIn(project);
    project.write("../home/format.cjs", FORMAT);
    if (release.isBefore("8.57")) {
      // Its command's cache of compiled code breaks on a Node that can require ES modules.
      project.env.put("DISABLE_V8_COMPILE_CACHE", "1");
      configExtension = "cjs";
      project.write(".eslintrc.cjs", ESLINTRC.formatted(programOption));
    } else {
      configExtension = has(release, "jiti") ? "ts" : "mjs";
      project.write("eslint.config." + configExtension, flatConfig(release, programOption));
    }
    writeRules(0);
    writeTsconfig(true);
    writeSharedType();
    MODULES.forEach(this::writeModule);
  }

  private String flatConfig(Release release, String programOption) {
    boolean checksImports = has(release, "eslint-plugin-import");
    return CONFIG.formatted(
        checksImports ? "import imports from 'eslint-plugin-import';" : "const imports = {};",
        configExtension,
        programOption,
        has(release, "eslint-import-resolver-typescript") ? "typescript" : "node",
        checksImports ? "'import/no-unresolved': 2, 'import/named': 2, 'import/no-cycle': 2," : "");
  }

  /** Returns the ways to get types that a release is tried with. */
  static List<String> programOptions(Release release) {
    String project = "project: './tsconfig.json'";
    String service = "projectService: true";
    if (release.isBefore("9.0")) {
      return List.of(project);
    }
    return release.isBefore("10.0") ? List.of(service) : List.of(service, project);
  }

  /** Writes one or two modules, as an agent does in a turn. */
  List<Path> editSources() {
    return Stream.generate(() -> pick(MODULES)).limit(2).distinct().map(this::writeModule).toList();
  }

  /** Changes something that turnfmt is not told of. Each kind comes once in six rounds. */
  void editUnseen(int round) {
    switch (round % 6) {
      case 0 -> writeModule(pick(MODULES));
      case 1 -> run("rm " + pick(sources()));
      case 2 -> writeSharedType();
      case 3 -> run("rm -rf src/deep");
      case 4 -> writeRules(round / 6 % 2 == 0 ? 2 : 0);
      default -> writeTsconfig(round / 6 % 2 == 1);
    }
    if (sources().isEmpty()) {
      writeModule("a");
    }
  }

  List<String> sources() {
    return MODULES.stream()
        .map(module -> "src/" + module + ".ts")
        .filter(file -> Files.exists(project.path(file)))
        .toList();
  }

  List<String> findingsOfCommand(List<String> files) {
    String command = "JITI_FS_CACHE=false eslint -f ../home/format.cjs %s || [ $? = 1 ]";
    history.add("lint " + files);
    return project.sh(command.formatted(String.join(" ", files))).lines().sorted().toList();
  }

  String history() {
    return String.join("\n", history).replace("%", "%%");
  }

  private Path writeModule(String module) {
    String up = "./" + "../".repeat(Path.of(module).getNameCount() - 1);
    String uses =
        MODULES.stream()
            .filter(other -> !other.equals(module) && random.nextInt(4) > 0)
            .map(
                other ->
                    "import { run as %s } from '%s'; %1$s();\n"
                        .formatted(Path.of(other).getFileName(), up + other))
            .collect(joining());
    return write("src/" + module + ".ts", uses + pick(EXPORTS) + "\nvar unused;\n");
  }

  private void writeSharedType() {
    boolean wasPromise =
        Files.exists(project.path("src/shared.d.ts"))
            && project.read("src/shared.d.ts").contains("Promise");
    write(
        "src/shared.d.ts",
        "type Shared = () => " + (wasPromise ? "void" : "Promise<void>") + ";\n");
  }

  private void writeRules(int severity) {
    String export = configExtension.equals("cjs") ? "exports.rules" : "export const rules";
    write("rules." + configExtension, export + " = { 'no-var': " + severity + " };\n");
  }

  private void writeTsconfig(boolean strict) {
    write(
        "tsconfig.json",
        """
        { "compilerOptions": { "strict": %s, "lib": ["es2015"], "types": [] }, "include": ["src"] }
        """
            .formatted(strict));
  }

  private Path write(String path, String text) {
    history.add(path + ": " + text.replace('\n', ' '));
    return project.write(path, text);
  }

  private void run(String command) {
    history.add(command);
    project.sh(command);
  }

  private String pick(List<String> choices) {
    return choices.get(random.nextInt(choices.size()));
  }

  private static boolean has(Release release, String npmPackage) {
    return Files.exists(release.folder().resolve("node_modules").resolve(npmPackage));
  }
}
