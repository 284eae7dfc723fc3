package dev.turnfmt.formatters.builtin.evidence;

import static dev.turnfmt.api.Evidence.Role.FIXER;
import static dev.turnfmt.api.Evidence.Role.LAYOUT;
import static dev.turnfmt.api.Evidence.Role.LINTER;

import dev.turnfmt.api.Evidence;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A built-in as {@code init} sees it: its place in a chain, and its file keys. A key after {@code
 * ?} is given only if the project has such files, and one after {@code !} only if a call names it.
 */
public enum KnownTool {
  PRETTIER(
      LAYOUT,
      Keys.WEB
          + " .mdx .graphql ?.json5 ?.markdown ?.gql ?.hbs ?.htm ?.pcss ?.postcss ?.webmanifest"
          + " !.svelte !.astro"),
  BIOME(LAYOUT, Keys.BIOME),
  BIOME_CHECK(FIXER, Keys.BIOME),
  BIOME_LINT(LINTER, Keys.BIOME),
  OXFMT(LAYOUT, Keys.WEB + " .toml ?.mdx ?.graphql ?.json5"),
  OXLINT(LINTER, Keys.SCRIPTS + " .vue .svelte .astro"),
  DPRINT(LAYOUT, Keys.WEB),
  DENO_FMT(LAYOUT, Keys.WEB),
  DENO_LINT(LINTER, Keys.SCRIPTS),
  ESLINT(LINTER, Keys.SCRIPTS + " !.vue !.svelte !.astro"),
  ESLINT_FIX(FIXER, Keys.SCRIPTS + " !.vue !.svelte !.astro"),
  STYLELINT(LINTER, ".css !.scss !.less !.vue"),
  MARKDOWNLINT_CLI2(FIXER, ".md"),
  BLACK(LAYOUT, ".py .pyi !.ipynb"),
  ISORT(FIXER, ".py .pyi ?.pyx ?.pxd"),
  RUFF(LAYOUT, ".py .pyi ?.ipynb !.md"),
  RUFF_FIX(FIXER, ".py .pyi ?.ipynb"),
  RUFF_CHECK(LINTER, ".py .pyi ?.ipynb"),
  FLAKE8(LINTER, ".py .pyi"),
  GOFMT(LAYOUT, ".go"),
  GOFUMPT(LAYOUT, ".go"),
  GOIMPORTS(FIXER, ".go"),
  RUSTFMT(LAYOUT, ".rs"),
  ZIG(LAYOUT, ".zig .zon"),
  CLANG_FORMAT(
      LAYOUT,
      ".c .h .cc .cpp .cxx .hh .hpp .hxx ?.cu ?.cuh ?.inl ?.ipp ?.tpp ?.cppm ?.ixx ?.mm !.m !.ino"
          + " !.inc !.proto !.cs !.java !.js !.json !.glsl"),
  CMAKE_FORMAT(LAYOUT, ".cmake CMakeLists.txt"),
  SHFMT(LAYOUT, ".sh .bash ?.bats"),
  SHELLCHECK(LINTER, ".sh .bash !.bats"),
  STYLUA(LAYOUT, ".lua .luau"),
  RUBOCOP(LAYOUT, Keys.RUBY),
  RUBOCOP_LINT(LINTER, Keys.RUBY),
  TAPLO(LAYOUT, ".toml"),
  TERRAFORM(LAYOUT, ".tf .tfvars"),
  YAMLFMT(LAYOUT, ".yaml .yml"),
  BUF(LAYOUT, ".proto"),
  KTLINT(LAYOUT, ".kt .kts"),
  KTFMT(LAYOUT, ".kt .kts"),
  GOOGLE_JAVA_FORMAT(LAYOUT, ".java"),
  PALANTIR_JAVA_FORMAT(LAYOUT, ".java"),
  SPRING_JAVAFORMAT(LAYOUT, ".java"),
  TSC(LINTER, ".ts .tsx ?.mts ?.cts !.js !.jsx !.mjs !.cjs"),
  MYPY(LINTER, ".py .pyi"),
  PYRIGHT(LINTER, ".py .pyi"),
  CLIPPY(LINTER, ".rs"),
  GO_VET(LINTER, ".go"),
  GOLANGCI_LINT(LINTER, ".go");

  /** Lists of keys that several tools share. */
  public static final class Keys {
    public static final String SCRIPTS = ".js .jsx .mjs .cjs .ts .tsx .mts .cts";
    static final String WEB = SCRIPTS + " .json .jsonc .css .scss .less .html .vue .md .yaml .yml";
    static final String BIOME = SCRIPTS + " .json .jsonc .css ?.vue ?.svelte ?.astro ?.graphql";
    static final String RUBY = ".rb .rake .gemspec ?.ru ?Gemfile ?Rakefile";

    private Keys() {}
  }

  private final Evidence.Role role;
  private final String keys;

  KnownTool(Evidence.Role role, String keys) {
    this.role = role;
    this.keys = keys;
  }

  public static Optional<KnownTool> withId(String id) {
    return Stream.of(values()).filter(tool -> tool.id().equals(id)).findAny();
  }

  public String id() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  public Evidence.Role role() {
    return role;
  }

  public List<String> usualKeys() {
    return Stream.of(keys.split(" ")).filter(key -> !key.matches("[?!].*")).toList();
  }

  public List<String> keysIfPresent() {
    return marked("?");
  }

  public List<String> keysIfNamed() {
    return marked("!");
  }

  private List<String> marked(String mark) {
    return Stream.of(keys.split(" "))
        .filter(key -> key.startsWith(mark))
        .map(key -> key.substring(1))
        .toList();
  }
}
