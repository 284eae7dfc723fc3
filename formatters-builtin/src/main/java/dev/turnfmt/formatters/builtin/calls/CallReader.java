package dev.turnfmt.formatters.builtin.calls;

import static java.util.stream.Collectors.joining;

import dev.turnfmt.api.Evidence;
import dev.turnfmt.commands.syntax.ShellLexer.Token;
import dev.turnfmt.formatters.builtin.calls.Listings.Listing;
import dev.turnfmt.formatters.builtin.calls.Words.Flag;
import dev.turnfmt.formatters.builtin.evidence.KnownTool;
import dev.turnfmt.formatters.builtin.scope.FileSet;
import dev.turnfmt.formatters.builtin.scope.Globs;
import dev.turnfmt.formatters.builtin.scope.PathRegex;
import dev.turnfmt.formatters.builtin.scope.Tree;
import dev.turnfmt.formatters.builtin.tasks.Hook;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Works out what one command line asks of the built-ins that it names. */
final class CallReader {
  private static final String CHECKS =
      "--?(check(-only)?|diff|list(-different)?|dry-run|Werror|verify|exit-code|set-exit-if-changed)";
  private static final String WRITES =
      "--?(write|fix(-only)?|apply(-unsafe)?|in-place|auto-?correct(-all)?|autofix)";
  private static final String EXCLUDES =
      "--((extend-|force-)?excludes?(-path|-regex)?|ignore-pattern|(extend-)?skip(-glob)?)";
  private static final String NAMES_FILE =
      "-c|--?(conf|config(-path|-files?)?|rcfile|settings(-path|-file)?|ignore-path|rulesdir|src"
          + "|append-config|plugin|toml)";

  private static final String USUAL_CONFIG =
      "(\\.(prettier|eslint|stylelint|oxfmt|oxlint|shellcheck)rc|(prettier|eslint|stylelint)\\.config"
          + "|\\.(rubocop|yamlfmt|markdownlint-cli2|cmake-format))(\\.(json[c5]?|ya?ml|toml|[cm]?[jt]s))?"
          + "|\\.?(biome|dprint|deno)\\.jsonc?|\\.?(ruff|taplo|stylua|rustfmt)\\.toml|buf\\.yaml"
          + "|\\.(prettier|eslint|stylelint|git)ignore|\\.flake8|(setup|\\.isort)\\.cfg|pyproject\\.toml";

  /** Flags that choose files, speed or what is printed, all of which are up to turnfmt. */
  private static final String BESIDE_THE_POINT =
      "-[qvj]|.*(cache|colou?r|verbose|quiet|silent|log-?level|debug|exit|error|warn|fail|report"
          + "|output|jobs|workers|concurren|parallel|threads|unmatched|ignore-unknown|diagnostic|show"
          + "|display|statistics|count|unsafe|enabled|staged|changed|since|branch|recursive|vcs"
          + "|force-exclu|filter-files|respect-|gitignore|allow-|experimental-cli|incremental"
          + "|relative|atomic|-fast|required-version).*|--(format(ter)?|ext|glob|dir|all)|-[ufg]";

  /** Flags with a value that the tool would take by itself, or from a file's name. */
  private static final String IMPLIED =
      "--?style=file|--?fallback-style=none|--parser=(typescript|babel|json|markdown|yaml|s?css)"
          + "|(-ln|--language-dialect)=(bash|bats|auto)";

  private final Tree tree;
  private final Invocation invocation;
  private final Syntax syntax;
  private final boolean isCargo;
  private final String folder;
  private final Words words;
  private final Optional<Hook> hook;

  CallReader(Tree tree, Invocation invocation, Syntax syntax) {
    this.tree = tree;
    this.invocation = invocation;
    this.syntax = syntax;
    hook = invocation.task().hook();
    // Cargo finds a workspace's files by itself, and passes on only what follows the dashes.
    isCargo = syntax.program().equals("cargo");
    folder = isCargo ? workspace(tree, invocation) : invocation.folder().orElse("");
    List<Token> arguments =
        syntax.argumentsOf(invocation).stream()
            .dropWhile(word -> isCargo && !word.text().equals("--"))
            .toList();
    words = Words.of(arguments, syntax, tree, folder);
  }

  static String workspace(Tree tree, Invocation cargo) {
    String line = cargo.arguments().stream().map(Token::text).collect(joining(" "));
    Matcher manifest = Pattern.compile("--manifest-path[ =](\\S+)").matcher(line);
    String start = Tree.join(cargo.folder().orElse(""), manifest.find() ? manifest.group(1) : "");
    return new CargoTargets(tree).workspaceOf(start);
  }

  /**
   * Returns the calls, which are none if it only tidies what a task has generated.
   *
   * @param accepts whether a built-in can be given some arguments
   */
  List<Call> calls(BiPredicate<KnownTool, List<String>> accepts) {
    boolean isToldToWrite = words.has(WRITES) || hasAny(syntax.writeFlags());
    boolean writes =
        isToldToWrite
            || (syntax.is(Syntax.Trait.WRITES)
                && !words.has(CHECKS)
                && !hasAny(syntax.checkFlags()));
    Optional<FileSet> files = files();
    if ((writes && !invocation.task().tidies())
        || words.has("--?(version|help|stdin.*|print-config|init)|-[hV]")
        || (files.isEmpty() && !words.hasUnknown() && invocation.folder().isPresent())) {
      return List.of();
    }
    Call.Purpose purpose =
        hook.map(it -> it.isLocal() ? Call.Purpose.STAGED : Call.Purpose.HOOK)
            .orElse(writes ? Call.Purpose.WRITE : Call.Purpose.CHECK);
    return Stream.concat(
            syntax.tools().stream(), syntax.fixer().filter(any -> isToldToWrite).stream())
        .filter(tool -> !isTurnedOff(tool))
        .map(tool -> call(tool, purpose, files, accepts))
        .toList();
  }

  private Call call(
      KnownTool tool,
      Call.Purpose purpose,
      Optional<FileSet> files,
      BiPredicate<KnownTool, List<String>> accepts) {
    List<String> arguments = new ArrayList<>();
    List<String> unread = new ArrayList<>(hook.flatMap(Hook::unread).stream().toList());
    for (Flag flag : words.flags()) {
      if (shapesResult(flag)) {
        List<String> spelt = fromRoot(flag).words();
        // Any other flag may be meant for only one of the tools that the command stands for.
        boolean isMeant = syntax.tools().size() < 2 || flag.name().matches(NAMES_FILE);
        if (flag.isKnown() && isMeant && accepts.test(tool, spelt)) {
          arguments.addAll(spelt);
        } else {
          unread.add(String.join(" ", flag.words()));
        }
      }
    }
    return new Call(
        tool,
        invocation.task().file(),
        purpose,
        folder,
        files,
        exclude(),
        keys(),
        arguments,
        invocation.version().or(() -> hook.flatMap(Hook::version)),
        unread);
  }

  private boolean hasAny(List<String> names) {
    return words.flags().stream()
        .anyMatch(flag -> names.contains(flag.name()) && flag.value().isEmpty());
  }

  private boolean isTurnedOff(KnownTool tool) {
    String part = tool.role() == Evidence.Role.LINTER ? "linter" : "formatter";
    return values("--" + part + "-enabled").anyMatch("false"::equals);
  }

  private boolean shapesResult(Flag flag) {
    boolean isMode =
        flag.value().isEmpty()
            && (syntax.checkFlags().contains(flag.name())
                || syntax.writeFlags().contains(flag.name()));
    boolean isStyluaConfig = flag.name().equals("-f") && syntax.program().equals("stylua");
    if (flag.name().matches(NAMES_FILE) || isStyluaConfig) {
      return flag.value().filter(value -> !isFoundAnyway(value)).isPresent();
    }
    return !isMode
        && !flag.name().matches(String.join("|", CHECKS, WRITES, excludeFlags(), BESIDE_THE_POINT))
        && !String.join("=", flag.words()).matches(IMPLIED);
  }

  /** Says whether a config has the name and the place in which the tool looks by itself. */
  private boolean isFoundAnyway(String config) {
    String path = Tree.join(folder, config);
    return Tree.isIn(Tree.folderOf(path), folder) && Tree.nameOf(path).matches(USUAL_CONFIG);
  }

  private Flag fromRoot(Flag flag) {
    return flag.value()
        .map(value -> Tree.join(folder, value))
        .filter(path -> !folder.isEmpty() && !path.isEmpty() && tree.has(path))
        .filter(any -> flag.name().matches(NAMES_FILE + "|-f"))
        .map(flag::withValue)
        .orElse(flag);
  }

  private Optional<FileSet> files() {
    List<String> paths = words.paths().stream().filter(path -> !path.matches("[!#].*")).toList();
    if (invocation.folder().isEmpty() && !isCargo) {
      return Optional.empty();
    }
    if (!paths.isEmpty()) {
      return Optional.of(FileSet.of(paths.stream().map(this::glob).toList()));
    }
    return invocation
        .listed()
        .map(Listing::files)
        .or(() -> hook.flatMap(Hook::files).filter(any -> !isCargo))
        .or(
            () ->
                Optional.of(FileSet.folder(folder))
                    .filter(any -> syntax.is(Syntax.Trait.FINDS_FILES) && !words.hasUnknown()));
  }

  private String glob(String path) {
    String glob = path.replaceFirst("(^|/)\\.\\.\\.$", "$1");
    String joined = Tree.join(folder, glob);
    boolean isFolder =
        tree.isFolder(joined) || (!tree.has(joined) && !Tree.nameOf(joined).matches(".*[.*}].*"));
    return isFolder ? Globs.within(folder, "./" + glob + "/**") : Globs.within(folder, glob);
  }

  private FileSet exclude() {
    Stream<FileSet> given =
        Stream.of(invocation.listed().map(Listing::exclude), hook.map(Hook::exclude))
            .flatMap(Optional::stream);
    List<String> negated =
        Stream.concat(words.paths().stream(), values("-g|--glob"))
            .filter(path -> path.matches("[!#].+"))
            .map(path -> Globs.within(folder, path.substring(1)))
            .toList();
    Stream<FileSet> flagged =
        words.flags().stream()
            .filter(flag -> flag.name().matches(excludeFlags()))
            .flatMap(flag -> flag.value().flatMap(value -> excluded(flag.name(), value)).stream());
    return FileSet.union(Stream.concat(given, flagged))
        .or(isCargo ? new CargoTargets(tree).outside(folder) : FileSet.of(negated));
  }

  private String excludeFlags() {
    return switch (syntax.program()) {
      case "deno" -> "--ignore";
      case "shellcheck", "rubocop", "biome" -> "";
      default -> EXCLUDES;
    };
  }

  private Optional<FileSet> excluded(String flag, String value) {
    if (value.isBlank()) {
      return Optional.empty();
    }
    if (syntax.program().equals("black") || flag.endsWith("regex")) {
      return PathRegex.searchRooted(folder, value.replaceFirst("^\\^?\\\\?\\./", "^/"));
    }
    return Optional.of(
        FileSet.of(
            Stream.of(value.split("\\s+|,(?![^{]*})"))
                .filter(glob -> !glob.isEmpty())
                .map(glob -> Globs.floating(folder, glob))
                .toList()));
  }

  /** A hook's types narrow only the files that it passes. */
  private List<String> keys() {
    List<String> named =
        values("--ext|--extensions")
            .flatMap(list -> Stream.of(list.split(",")))
            .map(extension -> "." + extension.replaceFirst("^\\.", ""))
            .toList();
    boolean takesHooksFiles = words.paths().isEmpty() && hook.flatMap(Hook::files).isPresent();
    return named.isEmpty() && takesHooksFiles ? hook.orElseThrow().keys() : named;
  }

  private Stream<String> values(String flagRegex) {
    return words.flags().stream()
        .filter(flag -> flag.name().matches(flagRegex))
        .flatMap(flag -> flag.value().stream());
  }
}
