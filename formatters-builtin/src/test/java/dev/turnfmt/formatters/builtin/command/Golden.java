package dev.turnfmt.formatters.builtin.command;

import dev.turnfmt.testing.Scratch;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * What one real program makes of one text.
 *
 * @param file a file name of the tool's type
 * @param tidy the result under the settings
 * @param broken a text with a syntax error, or the empty string if the tool refuses nothing
 * @param settings config files, which leave out the folder {@code vendor} if the tool can
 */
record Golden(
    String tool,
    String file,
    String messy,
    String tidy,
    String broken,
    Map<String, String> settings) {
  static final List<Golden> ALL =
      List.of(
          new Golden(
              "biome",
              "a.ts",
              "let a=\"é\"",
              "let a = 'é';\n",
              "const = 3",
              Map.of(
                  "biome.json",
                  "{\"files\": {\"includes\": [\"**\", \"!vendor\"]}}",
                  "pkg/biome.json",
                  "{\"root\": false, \"javascript\": {\"formatter\": {\"quoteStyle\":"
                      + " \"single\"}}}")),
          new Golden(
              "oxfmt",
              "a.ts",
              "let a=\"é\"",
              "let a = 'é';\n",
              "const = 3",
              Map.of(
                  ".oxfmtrc.json",
                  "{\"ignorePatterns\": [\"vendor\"]}",
                  "pkg/.oxfmtrc.json",
                  "{\"singleQuote\": true}")),
          new Golden(
              "ruff",
              "a.py",
              "a=\"é\"\n",
              "a = 'é'\n",
              "def (\n",
              Map.of(
                  "ruff.toml",
                  "exclude = ['vendor']\n",
                  "pkg/ruff.toml",
                  "[format]\nquote-style = 'single'\n")),
          new Golden(
              "black",
              "a.py",
              "a='é'\n",
              "a = 'é'\n",
              "def (\n",
              Map.of(
                  "pyproject.toml",
                  "[tool.black]\nforce-exclude = 'vendor'\n",
                  "pkg/pyproject.toml",
                  "[tool.black]\nskip-string-normalization = true\n")),
          new Golden(
              "isort",
              "a.py",
              "from a import c, b\n",
              "from a import b\nfrom a import c\n",
              "",
              Map.of(
                  ".isort.cfg",
                  "[settings]\nskip = vendor\n",
                  "pkg/.isort.cfg",
                  "[settings]\nforce_single_line = true\n")),
          new Golden(
              "gofmt",
              "a.go",
              "package a\nvar  b=1\n",
              "package a\n\nvar b = 1\n",
              "package a\nfunc (\n",
              Map.of()),
          new Golden(
              "rustfmt",
              "a.rs",
              "mod absent;\nasync fn a(){b();}\n",
              "mod absent;\nasync fn a() {\n  b();\n}\n",
              "fn (\n",
              Map.of(
                  "Cargo.toml",
                  "[workspace.package]\nedition = '2021'\n",
                  "pkg/Cargo.toml",
                  "[package]\nedition.workspace = true\n",
                  "pkg/rustfmt.toml",
                  "tab_spaces = 2\n")),
          new Golden(
              "clang-format",
              "a.c",
              "int  *a;\n",
              "int* a;\n",
              "",
              Map.of(
                  ".clang-format-ignore",
                  "vendor/*\n",
                  "pkg/.clang-format",
                  "PointerAlignment: Left\n")),
          new Golden(
              "shfmt",
              "a.sh",
              "if a;then\nb\nfi\n",
              "if a; then\n  b\nfi\n",
              "if (\n",
              Map.of(
                  ".editorconfig",
                  "[vendor/**]\nignore = true\n",
                  "pkg/.editorconfig",
                  "[*]\nindent_style = space\nindent_size = 2\n")),
          new Golden(
              "taplo",
              "a.toml",
              "b=1\na=2\n",
              "a = 2\nb = 1\n",
              "a = = 1\n",
              Map.of(
                  "taplo.toml",
                  "exclude = ['vendor/**']\n",
                  "pkg/.taplo.toml",
                  "[formatting]\nreorder_keys = true\n")),
          new Golden(
              "stylua",
              "a.lua",
              "a=\"b\"\n",
              "a = 'b'\n",
              "if (\n",
              Map.of(
                  ".styluaignore",
                  "vendor/\n",
                  "pkg/stylua.toml",
                  "quote_style = 'ForceSingle'\n")),
          new Golden("zig", "a.zig", "const a=1;\n", "const a = 1;\n", "const =\n", Map.of()),
          new Golden("terraform", "a.tf", "a=1\n", "a = 1\n", "a = {\n", Map.of()),
          new Golden(
              "rubocop",
              "a.rb",
              "if a\nb  \"c\"\nend\n",
              "if a\n    b \"c\"\nend\n",
              "def (\n",
              Map.of(
                  ".rubocop.yml",
                  "AllCops:\n  Exclude: ['vendor/**/*']\n",
                  "pkg/.rubocop.yml",
                  "Layout/IndentationWidth:\n  Width: 4\n")));

  boolean leavesOutVendor() {
    return settings.values().stream().anyMatch(text -> text.contains("vendor"));
  }

  /** The others print an ignored file back, just as they do a tidy one. */
  boolean tellsOfIgnoring() {
    return Set.of("biome", "ruff", "black", "clang-format", "shfmt", "taplo").contains(tool);
  }

  void installIn(Scratch project) {
    switch (tool) {
      case "biome" -> project.npm("@biomejs/biome");
      case "oxfmt" -> project.npm(tool);
      case "terraform" -> project.use("tofu");
      default -> project.use(tool);
    }
    settings.forEach(project::write);
  }

  @Override
  public String toString() {
    return tool;
  }
}
