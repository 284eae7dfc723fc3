package dev.turnfmt.conformance;

import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

class ScriptConformance {
  private static final String RUBY = "# %s\nif a\nb  \"%s\"\nend\n";
  private static final String RUBOCOP = "AllCops:\n  Exclude: ['vendor/**/*']\n";

  /** Before 3.8 it applies {@code ignore} only to the files that it finds by itself. */
  @TestFactory
  Stream<DynamicTest> shfmt() {
    return new Subject("shfmt", "shfmt", "shfmt -w .")
        .sample(".sh", "# %s\nif a;then\nb '%s'\nfi\n")
        .file("broken.sh", "if (\n")
        .ignoring(".editorconfig", "root = true\n[vendor/**]\nignore = true\n")
        .setting("pkg/.editorconfig", "[*]\nindent_style = space\nindent_size = 2\n")
        .tests();
  }

  @TestFactory
  Stream<DynamicTest> shellcheck() {
    return new Subject("shellcheck", "shellcheck", "shellcheck --format=gcc \"$@\"")
        .findings("^(?<file>.+?):(?<line>\\d+):.*\\[(?<rule>SC\\d+)]$")
        .sample(".bash", "cd a # %s\necho '%s' $1\n")
        .ignoring("vendor/.shellcheckrc", "disable=all\n")
        .setting("pkg/.shellcheckrc", "disable=SC2164\n")
        .tests();
  }

  @TestFactory
  Stream<DynamicTest> stylua() {
    return new Subject("stylua", "stylua", "stylua .")
        .sample(".lua", "-- %s\na=\"%s\"\n")
        .file("broken.lua", "if (\n")
        .ignoring(".styluaignore", "/vendor/\npkg/built/\n")
        .file("pkg/built/a.lua", "a=1\n")
        .ignoring("pkg/.styluaignore", "/vendor/\n")
        .setting("pkg/stylua.toml", "quote_style = 'ForceSingle'\n")
        .tests();
  }

  @TestFactory
  Stream<DynamicTest> rubocop() {
    return new Subject("rubocop", "rubocop", "rubocop --fix-layout --force-exclusion \"$@\"")
        .sample(".rb", RUBY)
        .file("broken.rb", "def (\n")
        .ignoring(".rubocop.yml", RUBOCOP)
        .setting("pkg/.rubocop.yml", "Layout/IndentationWidth:\n  Width: 4\n")
        .tests();
  }

  @TestFactory
  Stream<DynamicTest> rubocopLint() {
    return new Subject("rubocop-lint", "rubocop", "rubocop --force-exclusion --format clang \"$@\"")
        .findings("^(?<file>.+?):(?<line>\\d+):\\d+: \\w: (\\[Correctable] )?(?<rule>[\\w/]+):")
        .sample(".rb", RUBY)
        .file("broken.rb", "def (\n")
        .ignoring(".rubocop.yml", RUBOCOP)
        .setting("pkg/.rubocop.yml", "Style/StringLiterals:\n  Enabled: false\n")
        .tests();
  }
}
