package dev.turnfmt.formatters.builtin.calls;

import dev.turnfmt.formatters.builtin.embedded.BuildTargets;
import dev.turnfmt.formatters.builtin.evidence.KnownTool;
import dev.turnfmt.formatters.builtin.evidence.Manifests;
import dev.turnfmt.formatters.builtin.scope.FileSet;
import dev.turnfmt.formatters.builtin.scope.Globs;
import dev.turnfmt.formatters.builtin.scope.PathRegex;
import dev.turnfmt.formatters.builtin.scope.Tree;
import dev.turnfmt.formatters.builtin.tasks.Tasks;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** Reads which files a tool's own configs take and leave out. */
record OwnRules(Tree tree, KnownTool tool) {
  private static final String BIOME = "\\.?biome\\.jsonc?";
  private static final String DENO = "deno\\.jsonc?";
  private static final String DPRINT = "\\.?dprint\\.jsonc?";
  private static final String RUBOCOP = "\\.rubocop\\.yml";
  private static final String RUFF = "\\.?ruff\\.toml";
  private static final String TAPLO = "\\.?taplo\\.toml";
  private static final String YAMLFMT = "\\.?yamlfmt(\\.ya?ml)?";
  private static final String PYPROJECT = "pyproject\\.toml";

  /** Says whether the tool overlooks its exclusions for a file that it is handed by name. */
  boolean needsTelling() {
    return tool == KnownTool.BLACK || tool == KnownTool.FLAKE8;
  }

  /** Says whether the nearest config turns off this part of a tool. */
  boolean isOff(String folder) {
    return tool.id().matches("biome(-lint)?")
        && nearest(BIOME, folder)
            .filter(it -> !tree.parse(it).path(biomePart()).path("enabled").asBoolean(true))
            .isPresent();
  }

  /** Returns the only files that the tool takes in a call. */
  Optional<FileSet> only(Call call) {
    String folder = call.folder();
    // Ruff and black take any file that a hook hands them.
    boolean walks = call.purpose() == Call.Purpose.CHECK || call.purpose() == Call.Purpose.WRITE;
    return switch (tool) {
      case RUFF, RUFF_CHECK, RUFF_FIX -> includedByRuff(folder).filter(any -> walks);
      case BLACK -> includedByBlack(folder).filter(any -> walks);
      case BIOME, BIOME_CHECK, BIOME_LINT ->
          Stream.of(
                  included(BIOME, folder, "/files/include", "/files/includes"),
                  included(
                      BIOME,
                      folder,
                      "/" + biomePart() + "/include",
                      "/" + biomePart() + "/includes"))
              .flatMap(Optional::stream)
              .reduce(FileSet::and);
      case DENO_FMT -> included(DENO, folder, "/fmt/include");
      case DENO_LINT -> included(DENO, folder, "/lint/include");
      case DPRINT -> included(DPRINT, folder, "/includes");
      case RUBOCOP, RUBOCOP_LINT -> included(RUBOCOP, folder, "/AllCops/Include");
      case TAPLO -> included(TAPLO, folder, "/include");
      default -> Optional.empty();
    };
  }

  FileSet leftOut() {
    return switch (tool) {
      case PRETTIER -> ignoreFiles(".prettierignore").or(prettierOverrides());
      case OXFMT ->
          ignoreFiles(".prettierignore").or(lists("\\.oxfmtrc\\.jsonc?", "/ignorePatterns"));
      case OXLINT -> lists("\\.oxlintrc\\.jsonc?", "/ignorePatterns");
      case BIOME, BIOME_CHECK, BIOME_LINT ->
          lists(BIOME, "/files/ignore", "/" + biomePart() + "/ignore")
              .or(
                  each(
                      BIOME,
                      (file, folder) ->
                          negations(file, "/files/includes", "/" + biomePart() + "/includes")));
      case DENO_FMT -> lists(DENO, "/exclude", "/fmt/exclude");
      case DENO_LINT -> lists(DENO, "/exclude", "/lint/exclude");
      case DPRINT -> lists(DPRINT, "/excludes");
      case ESLINT, ESLINT_FIX -> ignoreFiles(".eslintignore");
      case STYLELINT -> ignoreFiles(".stylelintignore");
      case MARKDOWNLINT_CLI2 -> lists("\\.markdownlint-cli2\\.(jsonc|yaml)", "/ignores");
      case BLACK -> each(PYPROJECT, this::byBlack);
      case RUFF -> byRuff("format");
      case RUFF_CHECK, RUFF_FIX -> byRuff("lint");
      case ISORT ->
          lists(
                  PYPROJECT,
                  "/tool/isort/skip",
                  "/tool/isort/skip_glob",
                  "/tool/isort/extend_skip",
                  "/tool/isort/extend_skip_glob")
              .or(
                  ini(
                      "\\.isort\\.cfg|setup\\.cfg|tox\\.ini",
                      "(tool:)?isort|settings",
                      "(extend_)?skip(_glob)?"));
      case FLAKE8 -> ini("\\.flake8|setup\\.cfg|tox\\.ini", "flake8", "(extend[-_])?exclude");
      case GOFMT, GOFUMPT, GOIMPORTS, GO_VET, GOLANGCI_LINT ->
          FileSet.of(List.of("**/vendor/**", "**/testdata/**"));
      case RUSTFMT -> lists("\\.?rustfmt\\.toml", "/ignore").or(new CargoTargets(tree).unreached());
      case CLANG_FORMAT ->
          ignoreFiles(".clang-format-ignore").or(each("[._]clang-format", this::byClangFormat));
      case STYLUA -> ignoreFiles(".styluaignore");
      case RUBOCOP, RUBOCOP_LINT -> lists(RUBOCOP, "/AllCops/Exclude");
      case TAPLO -> lists(TAPLO, "/exclude");
      case YAMLFMT -> lists(YAMLFMT, "/exclude").or(ignoreFiles(".yamlfmtignore"));
      default -> BuildTargets.leftOut(tool.id(), tree);
    };
  }

  private String biomePart() {
    return tool == KnownTool.BIOME_LINT ? "linter" : "formatter";
  }

  private Optional<String> nearest(String config, String folder) {
    return tree.named(config).stream()
        .filter(file -> Tree.isIn(Tree.folderOf(file), folder))
        .reduce((outer, inner) -> inner);
  }

  private Optional<FileSet> included(String config, String folder, String... pointers) {
    return nearest(config, folder)
        .map(
            file ->
                at(file, pointers)
                    .filter(glob -> !glob.startsWith("!"))
                    .map(glob -> Globs.floating(Tree.folderOf(file), glob))
                    .toList())
        .filter(globs -> !globs.isEmpty())
        .map(FileSet::of);
  }

  private Optional<FileSet> includedByRuff(String folder) {
    boolean hasOwnFile = nearest(RUFF, folder).isPresent();
    String config = hasOwnFile ? RUFF : PYPROJECT;
    String table = hasOwnFile ? "" : "/tool/ruff";
    FileSet more = included(config, folder, table + "/extend-include").orElse(FileSet.NONE);
    return included(config, folder, table + "/include").map(files -> files.or(more));
  }

  private Optional<FileSet> includedByBlack(String folder) {
    return nearest(PYPROJECT, folder)
        .flatMap(
            file ->
                at(file, "/tool/black/include")
                    .filter(regex -> !regex.isBlank())
                    .findFirst()
                    .flatMap(regex -> PathRegex.searchRooted(Tree.folderOf(file), regex)));
  }

  /** Reads a list of files to take for what it takes back out. */
  private FileSet negations(String file, String... pointers) {
    List<String> inverted =
        at(file, pointers)
            .map(it -> it.startsWith("!") ? it.replaceFirst("!+", "") : "!" + it)
            .toList();
    return Globs.inOrder(inverted, glob -> Globs.within(Tree.folderOf(file), glob));
  }

  private FileSet ignoreFiles(String name) {
    return each(Pattern.quote(name), (file, folder) -> Globs.ignoreFile(folder, tree.text(file)));
  }

  private FileSet lists(String config, String... pointers) {
    return each(config, (file, folder) -> globs(folder, at(file, pointers)));
  }

  private FileSet ini(String config, String section, String key) {
    Pattern body = Pattern.compile("(?ms)^\\[(?:" + section + ")](.*?)(?=^\\[|\\z)");
    Pattern setting = Pattern.compile("(?ms)^(?:" + key + ") *[=:](?<value>.*?)(?=^[^\\s#]|\\z)");
    return each(
        config,
        (file, folder) ->
            globs(
                folder,
                body.matcher(tree.text(file))
                    .results()
                    .flatMap(found -> setting.matcher(found.group()).results())
                    .map(found -> found.group(found.groupCount()).replaceAll("#.*", ""))
                    .flatMap(Pattern.compile("[,\\s]+")::splitAsStream)
                    .filter(glob -> !glob.isEmpty())));
  }

  private FileSet byRuff(String table) {
    List<String> keys = List.of("/exclude", "/extend-exclude", "/" + table + "/exclude");
    return lists(RUFF, keys.toArray(String[]::new))
        .or(lists(PYPROJECT, keys.stream().map(key -> "/tool/ruff" + key).toArray(String[]::new)));
  }

  private FileSet byBlack(String file, String folder) {
    return FileSet.union(
        tree.parse(file)
            .at("/tool/black")
            .propertyStream()
            .filter(setting -> setting.getKey().endsWith("exclude"))
            .map(setting -> setting.getValue().asString(""))
            .filter(regex -> !regex.isBlank())
            .flatMap(regex -> PathRegex.searchRooted(folder, regex).stream()));
  }

  private FileSet byClangFormat(String file, String folder) {
    boolean isOff =
        tree.text(file).lines().anyMatch(line -> line.matches("DisableFormat: *true.*"))
            && !tree.text(file).contains("Language:");
    return isOff && !folder.isEmpty() ? FileSet.folder(folder) : FileSet.NONE;
  }

  /** Projects turn prettier off for some files by a setting that nothing can meet. */
  private FileSet prettierOverrides() {
    return each(
        "\\.prettierrc(\\.(json|ya?ml))?",
        (file, folder) ->
            globs(
                folder,
                parse(file)
                    .path("overrides")
                    .valueStream()
                    .filter(
                        it ->
                            it.at("/options/rangeEnd").asInt(1) == 0
                                || it.at("/options/requirePragma").asBoolean(false))
                    .flatMap(it -> Tasks.strings(it.path("files")))));
  }

  /** In most of these tools a star at the start of a path stands for any folders. */
  private static FileSet globs(String folder, Stream<String> globs) {
    return Globs.inOrder(
        globs.toList(), glob -> Globs.floating(folder, glob.replaceFirst("^\\*/", "**/")));
  }

  private FileSet each(String config, BiFunction<String, String, FileSet> read) {
    return FileSet.union(
        tree.named(config).stream().map(file -> read.apply(file, Tree.folderOf(file))));
  }

  private Stream<String> at(String file, String... pointers) {
    return Stream.of(pointers).map(parse(file)::at).flatMap(Tasks::strings);
  }

  private JsonNode parse(String file) {
    return Tree.nameOf(file).lastIndexOf('.') > 0
        ? tree.parse(file)
        : Manifests.jsonOrYaml(tree.text(file));
  }
}
