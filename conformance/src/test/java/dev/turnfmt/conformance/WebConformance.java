package dev.turnfmt.conformance;

import dev.turnfmt.testing.Scratch;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

class WebConformance {
  private static final String UNTIDY = "export const   a = \"%s\" // %s\n";
  private static final String FAULTY =
      "export const a = \"%s\"; // %s\ndebugger;\nif (a == 1) {}\n";
  private static final String BROKEN = "const = (\n";
  private static final String ARROW = "export const   f = <T,>(a: T) => a\n";

  @TestFactory
  Stream<DynamicTest> biome() {
    return biome("biome", "biome format --write \"$@\"")
        .sample(".ts", UNTIDY)
        .witness("a.json", "{\"a\":\"\u2714\"}")
        .witness("a.css", "a{content:\"\u2714\"}")
        .witness("a.vue", "<script>\nlet   a\n</script>\n<template><b   /></template>\n")
        .witness("long.js", "let   a\n" + "//\n".repeat(30_000))
        .file("over-the-limit.js", "let   a\n//" + "-".repeat(1 << 20))
        .file("package-lock.json", "{\"a\":1}")
        .tests();
  }

  @TestFactory
  Stream<DynamicTest> biomeCheck() {
    return biome("biome-check", "biome check --write \"$@\"")
        .sample(".ts", "let a = \"%s\" // %s\nexport { a }\n")
        .witness("imports.ts", "import b from \"b\";\nimport a from \"a\";\n\na(b);\n")
        .witness("warning.ts", "let a = 1;\n\nexport default a;\n")
        .tests();
  }

  @TestFactory
  Stream<DynamicTest> biomeLint() {
    return biome("biome-lint", "biome lint --reporter=github \"$@\"")
        .findings("title=(?<rule>lint/.+?|parse),file=(?<file>.+?),line=(?<line>\\d+)")
        .sample(".ts", FAULTY)
        .file("many.ts", "debugger;\n".repeat(300))
        .tests();
  }

  private static Subject biome(String id, String command) {
    return new Subject(id, "biome", command)
        .file("broken.ts", BROKEN)
        .file("notes.xyz", "let   a")
        .ignoring(".gitignore", "")
        .prepare(WebConformance::configureBiome);
  }

  /** Version 2 renamed the list of exclusions, and began to read nested configs. */
  private static void configureBiome(Scratch project, Release release) {
    if (release.version().startsWith("1.")) {
      project.write("biome.json", json("{'files': {'ignore': ['vendor']}}"));
    } else {
      project.write("biome.json", json("{'files': {'includes': ['**', '!vendor']}}"));
      project.write(
          "pkg/biome.json",
          json("{'root': false, 'javascript': {'formatter': {'quoteStyle': 'single'}}}"));
    }
  }

  @TestFactory
  Stream<DynamicTest> oxfmt() {
    return new Subject("oxfmt", "oxfmt", "oxfmt \"$@\"")
        .sample(".ts", UNTIDY)
        .witness("a.md", "*  \u2714\n")
        .witness("package.json", json("{'version': '1.0.0', 'name': 'a'}"))
        .witness("wide.ts", "export const a = [\n  1, 2];\n")
        .file("broken.ts", BROKEN)
        .file("broken.css", "a{")
        .file("notes.xyz", "let   a")
        .setting(".editorconfig", "[wide.ts]\nindent_size = 8\n")
        .ignoring(".oxfmtrc.json", json("{'ignorePatterns': ['vendor']}"))
        .setting("pkg/.oxfmtrc.json", json("{'singleQuote': true}"))
        .ignoring("pkg/.prettierignore", "vendor\n")
        .tests();
  }

  @TestFactory
  Stream<DynamicTest> oxlint() {
    return new Subject("oxlint", "oxlint", "oxlint --format=unix \"$@\"")
        .findings("^(?<file>.+?):(?<line>\\d+):\\d+: .* \\[\\w+/?(?<rule>.*)]$")
        .sample(".ts", FAULTY)
        .file("a.vue", "<template />\n<script>\ndebugger;\n</script>\n")
        .file("many.ts", "debugger;\n".repeat(300))
        .file("broken.ts", BROKEN)
        .file("notes.xyz", "debugger;")
        .ignoring(".oxlintrc.json", json("{'ignorePatterns': ['vendor']}"))
        .ignoring(
            "pkg/.oxlintrc.json",
            json("{'ignorePatterns': ['vendor'], 'rules': {'eqeqeq': 'error'}}"))
        .tests();
  }

  /** Names are globs to it, and it has no way to take them as they are. */
  @TestFactory
  Stream<DynamicTest> dprint() {
    String plugins =
        "'plugins': ['%1$s/@dprint/typescript/plugin.wasm', '%1$s/@dprint/json/plugin.wasm']";
    return new Subject("dprint", "dprint", "dprint fmt")
        .sample(".ts", UNTIDY)
        .witness("a.json", "{\"a\":\"\u2714\"}")
        .witness("[id]/{a,b}.mts", ARROW)
        .file("broken.ts", BROKEN)
        .file("notes.xyz", "let   a")
        .ignoring(
            "dprint.json",
            json("{'excludes': ['vendor', 'pkg', '*fmt.json', 'dprint.json'], " + plugins + "}")
                .formatted("./node_modules"))
        .ignoring(
            "pkg/dprint.json",
            json("{'excludes': ['vendor'], 'typescript': {'quoteStyle': 'alwaysSingle'}, "
                    + plugins
                    + "}")
                .formatted("../node_modules"))
        .tests();
  }

  @TestFactory
  Stream<DynamicTest> denoFmt() {
    return deno("deno-fmt", "deno fmt \"$@\"")
        .sample(".ts", UNTIDY)
        .witness("a.markdown", "*  \u2714\n```ts\nlet   a\n```\n")
        .witness("a.jsonc", "{\"a\":[1,\n2,],} // \u2714")
        .witness("arrow.ts", ARROW)
        .witness("arrow.mts", ARROW)
        .witness("[id]/arrow.tsx", ARROW)
        .witness("a.cts", "import   a = require('a')\nexport = a\n")
        .witness("a.cjs", "if (a)   { return }\n")
        .witness("a.d.ts", "export const   a: number\nexport function f(): void\n")
        .file("a.css", "a{content:\"\u2714\"}")
        .file("a.yml", "a:    1")
        .file("a.html", "<p   >a</p>")
        .file("a.vue", "<template><b   /></template>")
        .file("a.sql", "select   1")
        .file("kept.ts", "// deno-fmt-ignore-file\nlet   a")
        .tests();
  }

  @TestFactory
  Stream<DynamicTest> denoLint() {
    String decoded =
        " 2>&1 | sed 's/%20/ /g; s/%C3%A9/é/; s/.*at file:\\(.*\\):\\(.*\\):.*/file:\\1: line \\2,"
            + " ()/'";
    return deno("deno-lint", "NO_COLOR=1 deno lint --compact \"$@\"" + decoded)
        .findings("^file://(?<file>.+?): line (?<line>\\d+), .*\\((?<rule>[\\w-]*)\\)$")
        .sample(".ts", FAULTY)
        .file("many.ts", "debugger;\n".repeat(300))
        .tests();
  }

  private static Subject deno(String id, String command) {
    return new Subject(id, "deno", command)
        .file("broken.ts", BROKEN)
        .file("notes.xyz", "let   a")
        .ignoring("deno.json", json("{'workspace': ['./pkg'], 'exclude': ['vendor']}"))
        .ignoring(
            "pkg/deno.json",
            json(
                "{'fmt': {'singleQuote': true, 'exclude': ['vendor']},"
                    + " 'lint': {'rules': {'include': ['eqeqeq']}, 'exclude': ['vendor']}}"))
        .prepare((project, release) -> project.env.put("DENO_NO_UPDATE_CHECK", "1"));
  }

  private static String json(String text) {
    return text.replace('\'', '"');
  }
}
