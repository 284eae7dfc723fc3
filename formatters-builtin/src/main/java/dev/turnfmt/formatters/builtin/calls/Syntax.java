package dev.turnfmt.formatters.builtin.calls;

import static dev.turnfmt.formatters.builtin.evidence.KnownTool.BIOME;
import static dev.turnfmt.formatters.builtin.evidence.KnownTool.BIOME_CHECK;
import static dev.turnfmt.formatters.builtin.evidence.KnownTool.BIOME_LINT;
import static dev.turnfmt.formatters.builtin.evidence.KnownTool.BLACK;
import static dev.turnfmt.formatters.builtin.evidence.KnownTool.BUF;
import static dev.turnfmt.formatters.builtin.evidence.KnownTool.CLANG_FORMAT;
import static dev.turnfmt.formatters.builtin.evidence.KnownTool.CLIPPY;
import static dev.turnfmt.formatters.builtin.evidence.KnownTool.CMAKE_FORMAT;
import static dev.turnfmt.formatters.builtin.evidence.KnownTool.DENO_FMT;
import static dev.turnfmt.formatters.builtin.evidence.KnownTool.DENO_LINT;
import static dev.turnfmt.formatters.builtin.evidence.KnownTool.DPRINT;
import static dev.turnfmt.formatters.builtin.evidence.KnownTool.ESLINT;
import static dev.turnfmt.formatters.builtin.evidence.KnownTool.ESLINT_FIX;
import static dev.turnfmt.formatters.builtin.evidence.KnownTool.FLAKE8;
import static dev.turnfmt.formatters.builtin.evidence.KnownTool.GOFMT;
import static dev.turnfmt.formatters.builtin.evidence.KnownTool.GOFUMPT;
import static dev.turnfmt.formatters.builtin.evidence.KnownTool.GOIMPORTS;
import static dev.turnfmt.formatters.builtin.evidence.KnownTool.GOLANGCI_LINT;
import static dev.turnfmt.formatters.builtin.evidence.KnownTool.GOOGLE_JAVA_FORMAT;
import static dev.turnfmt.formatters.builtin.evidence.KnownTool.GO_VET;
import static dev.turnfmt.formatters.builtin.evidence.KnownTool.ISORT;
import static dev.turnfmt.formatters.builtin.evidence.KnownTool.KTLINT;
import static dev.turnfmt.formatters.builtin.evidence.KnownTool.MARKDOWNLINT_CLI2;
import static dev.turnfmt.formatters.builtin.evidence.KnownTool.MYPY;
import static dev.turnfmt.formatters.builtin.evidence.KnownTool.OXFMT;
import static dev.turnfmt.formatters.builtin.evidence.KnownTool.OXLINT;
import static dev.turnfmt.formatters.builtin.evidence.KnownTool.PRETTIER;
import static dev.turnfmt.formatters.builtin.evidence.KnownTool.PYRIGHT;
import static dev.turnfmt.formatters.builtin.evidence.KnownTool.RUBOCOP;
import static dev.turnfmt.formatters.builtin.evidence.KnownTool.RUBOCOP_LINT;
import static dev.turnfmt.formatters.builtin.evidence.KnownTool.RUFF;
import static dev.turnfmt.formatters.builtin.evidence.KnownTool.RUFF_CHECK;
import static dev.turnfmt.formatters.builtin.evidence.KnownTool.RUFF_FIX;
import static dev.turnfmt.formatters.builtin.evidence.KnownTool.RUSTFMT;
import static dev.turnfmt.formatters.builtin.evidence.KnownTool.SHELLCHECK;
import static dev.turnfmt.formatters.builtin.evidence.KnownTool.SHFMT;
import static dev.turnfmt.formatters.builtin.evidence.KnownTool.STYLELINT;
import static dev.turnfmt.formatters.builtin.evidence.KnownTool.STYLUA;
import static dev.turnfmt.formatters.builtin.evidence.KnownTool.TAPLO;
import static dev.turnfmt.formatters.builtin.evidence.KnownTool.TERRAFORM;
import static dev.turnfmt.formatters.builtin.evidence.KnownTool.TSC;
import static dev.turnfmt.formatters.builtin.evidence.KnownTool.YAMLFMT;
import static dev.turnfmt.formatters.builtin.evidence.KnownTool.ZIG;

import dev.turnfmt.commands.syntax.ShellLexer.Token;
import dev.turnfmt.formatters.builtin.evidence.KnownTool;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * One way to call built-ins on a command line.
 *
 * @param phrase the program, and its subcommand if it has one
 * @param fixer the tool that stands for the command when it is told to write
 * @param checkFlags its short flags that make it only look, or only choose what it prints
 * @param writeFlags its short flags that make it write
 */
record Syntax(
    String phrase,
    List<KnownTool> tools,
    Optional<KnownTool> fixer,
    Set<Trait> traits,
    List<String> checkFlags,
    List<String> writeFlags) {

  enum Trait {
    /** Without a path it takes its working directory. */
    FINDS_FILES,
    /** It writes unless it is told to check. */
    WRITES,
    /** It checks a whole project. */
    CHECKS_PROJECT
  }

  static final List<Syntax> ALL =
      List.of(
          of("prettier", PRETTIER).flags("-c -l", "-w"),
          of("pretty-quick", PRETTIER).findsFiles().writes(),
          of("biome format", BIOME).findsFiles(),
          of("biome lint", BIOME_LINT).findsFiles(),
          of("biome ci", BIOME, BIOME_LINT).findsFiles(),
          of("biome check", BIOME, BIOME_LINT).findsFiles().fixing(BIOME_CHECK),
          of("ultracite check", BIOME, BIOME_LINT).findsFiles(),
          of("oxfmt", OXFMT).findsFiles().writes(),
          of("oxlint", OXLINT).findsFiles(),
          of("dprint check", DPRINT).findsFiles(),
          of("dprint fmt", DPRINT).findsFiles().writes(),
          of("deno fmt", DENO_FMT).findsFiles().writes(),
          of("deno lint", DENO_LINT).findsFiles(),
          of("eslint", ESLINT).findsFiles().fixing(ESLINT_FIX),
          of("next lint", ESLINT).findsFiles().fixing(ESLINT_FIX),
          of("stylelint", STYLELINT),
          of("markdownlint-cli2").findsFiles().fixing(MARKDOWNLINT_CLI2),
          of("black", BLACK).writes(),
          of("isort", ISORT).writes().flags("-c --df", "-rc"),
          of("ruff format", RUFF).findsFiles().writes(),
          of("ruff check", RUFF_CHECK).findsFiles().fixing(RUFF_FIX).flags("-n -e", ""),
          of("ruff", RUFF_CHECK).fixing(RUFF_FIX),
          of("flake8", FLAKE8).findsFiles(),
          of("go fmt", GOFMT).findsFiles().flags("-x -n", ""),
          of("gofmt", GOFMT).flags("-l -d -e", "-w"),
          of("gofumpt", GOFUMPT).flags("-l -d -e", "-w"),
          of("goimports", GOIMPORTS).flags("-l -d -e", "-w"),
          of("cargo fmt", RUSTFMT).findsFiles(),
          of("rustfmt", RUSTFMT).writes().flags("-l", ""),
          of("zig fmt", ZIG).writes(),
          of("clang-format", CLANG_FORMAT).flags("-n", "-i"),
          of("run-clang-format", CLANG_FORMAT).flags("-r", "-i"),
          of("cmake-format", CMAKE_FORMAT).flags("", "-i"),
          of("shfmt", SHFMT).flags("-l -d", "-w"),
          of("shellcheck", SHELLCHECK),
          of("stylua", STYLUA).writes().flags("-c -a", ""),
          of("rubocop", RUBOCOP, RUBOCOP_LINT).findsFiles().flags("-P -D -E -S", "-a -A -x"),
          of("taplo fmt", TAPLO).findsFiles().writes(),
          of("taplo format", TAPLO).findsFiles().writes(),
          of("terraform fmt", TERRAFORM).findsFiles().writes(),
          of("tofu fmt", TERRAFORM).findsFiles().writes(),
          of("yamlfmt", YAMLFMT).findsFiles().writes().flags("-lint -dry", ""),
          of("buf format", BUF).findsFiles().flags("-d", "-w"),
          of("ktlint", KTLINT).findsFiles().flags("", "-F --format"),
          of("google-java-format", GOOGLE_JAVA_FORMAT).flags("-n", "-i -r --replace"),
          check("tsc", TSC, "-b --build --noEmit --verbose --force --incremental"),
          check("mypy", MYPY, "--strict"),
          check("pyright", PYRIGHT, "--warnings"),
          check("cargo clippy", CLIPPY, ""),
          check("go vet", GO_VET, ""),
          check("golangci-lint run", GOLANGCI_LINT, ""));

  private static Syntax check(String phrase, KnownTool tool, String switches) {
    return of(phrase, tool).with(Trait.CHECKS_PROJECT).flags(switches, "");
  }

  /** Returns the words after the phrase. */
  List<Token> argumentsOf(Invocation invocation) {
    return invocation.arguments().stream().skip(phrase.contains(" ") ? 1 : 0).toList();
  }

  private static Syntax of(String phrase, KnownTool... tools) {
    return new Syntax(phrase, List.of(tools), Optional.empty(), Set.of(), List.of(), List.of());
  }

  String program() {
    return phrase.split(" ", -1)[0];
  }

  boolean is(Trait trait) {
    return traits.contains(trait);
  }

  /** Returns every built-in that it can stand for. */
  Stream<KnownTool> possibleTools() {
    return Stream.concat(tools.stream(), fixer.stream());
  }

  private Syntax findsFiles() {
    return with(Trait.FINDS_FILES);
  }

  private Syntax writes() {
    return with(Trait.WRITES);
  }

  private Syntax with(Trait trait) {
    Set<Trait> more = EnumSet.of(trait);
    more.addAll(traits);
    return new Syntax(phrase, tools, fixer, more, checkFlags, writeFlags);
  }

  private Syntax fixing(KnownTool tool) {
    return new Syntax(phrase, tools, Optional.of(tool), traits, checkFlags, writeFlags);
  }

  private Syntax flags(String checks, String writes) {
    return new Syntax(
        phrase, tools, fixer, traits, List.of(checks.split(" ")), List.of(writes.split(" ")));
  }
}
