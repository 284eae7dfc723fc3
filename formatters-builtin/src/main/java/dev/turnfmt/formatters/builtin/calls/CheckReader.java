package dev.turnfmt.formatters.builtin.calls;

import dev.turnfmt.commands.syntax.ShellLexer.Kind;
import dev.turnfmt.commands.syntax.ShellLexer.Token;
import dev.turnfmt.formatters.builtin.calls.Words.Flag;
import dev.turnfmt.formatters.builtin.evidence.KnownTool;
import dev.turnfmt.formatters.builtin.scope.FileSet;
import dev.turnfmt.formatters.builtin.scope.Tree;
import dev.turnfmt.formatters.builtin.tasks.Hook;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.stream.Stream;

/**
 * Works out what one command line asks of a whole-project check. Its paths are targets, which stay
 * among its arguments.
 */
final class CheckReader {
  /** With one of these it checks nothing, or never ends. */
  private static final String OTHER_WORK =
      "-[whV]|--(watch|version|help|init|clean|showConfig|noCheck|listFilesOnly|verifytypes"
          + "|createstub|explain)";

  /** Flags that choose speed, or what is written or printed, all of which are up to turnfmt. */
  private static final String BESIDE_THE_POINT =
      "-[qvj]|--?(?i:(no-?)?(emit.*|pretty|incremental|colou?r.*|error-summary)|.*cache.*|.*-report"
          + "|verbose|quiet|force|composite|tsBuildInfoFile|out(dir|file|-format|put.*)"
          + "|declaration.*|.*sourcemap|(extended)?diagnostics|(show|hide|print)-.*|junit-xml"
          + "|install-types|non-interactive|stats|threads|jobs|concurrency|timeout|deadline|fix"
          + "|new.*|whole-files|max-.*issues.*|issues-exit-code|allow-.*-runners|path-.*|json"
          + "|mod(ules-download-mode)?|locked|frozen|offline|message-format|manifest-path"
          + "|keep-going|preserveWatchOutput|target-dir|pythonpath|python-executable)";

  private static final int MAX_TARGETS = 12;

  private final Tree tree;
  private final Invocation invocation;
  private final KnownTool tool;
  private final String folder;
  private final Words words;
  private final List<Token> forCompiler;
  private final Optional<Hook> hook;

  CheckReader(Tree tree, Invocation invocation, Syntax syntax) {
    this.tree = tree;
    this.invocation = invocation;
    tool = syntax.tools().get(0);
    hook = invocation.task().hook();
    boolean isCargo = tool == KnownTool.CLIPPY;
    folder = isCargo ? CallReader.workspace(tree, invocation) : invocation.folder().orElse("");
    List<Token> all = syntax.argumentsOf(invocation);
    List<Token> own = all.stream().takeWhile(it -> !isCargo || !it.text().equals("--")).toList();
    forCompiler = all.subList(own.size(), all.size());
    words = Words.of(own, syntax, tree, folder);
  }

  /**
   * Returns the call, unless it checks none of the project's sources.
   *
   * @param accepts whether a built-in can be given some arguments
   */
  Optional<CheckCall> call(BiPredicate<KnownTool, List<String>> accepts) {
    List<String> targets = targets();
    List<String> keys = keys(targets);
    boolean fixes = tool == KnownTool.CLIPPY && words.has("--fix");
    if (words.has(OTHER_WORK) || fixes || !hasSources(targets, keys)) {
      return Optional.empty();
    }
    List<String> flags = new ArrayList<>();
    List<String> unread = new ArrayList<>();
    for (Flag flag : words.flags()) {
      if (!flag.name().matches(BESIDE_THE_POINT) && !namesConfigOfTsc(flag)) {
        if (flag.isKnown() && accepts.test(tool, flag.words())) {
          flags.addAll(flag.words());
        } else {
          unread.add(String.join(" ", flag.words()));
        }
      }
    }
    List<Token> known = forCompiler.stream().takeWhile(it -> it.kind() != Kind.DYNAMIC).toList();
    if (known.size() > 1 && !known.get(known.size() - 1).text().matches("-[ADWF]")) {
      known.forEach(word -> flags.add(word.text()));
    }
    if (known.size() < forCompiler.size() || words.hasUnknown()) {
      unread.add("$VARIABLE");
    }
    Call call =
        new Call(
            tool,
            invocation.task().file(),
            Call.Purpose.CHECK,
            folder,
            Optional.of(FileSet.folder(folder)).filter(any -> invocation.folder().isPresent()),
            tool == KnownTool.CLIPPY ? new CargoTargets(tree).outside(folder) : FileSet.NONE,
            keys,
            flags,
            invocation.version().or(() -> hook.flatMap(Hook::version)),
            unread);
    return Optional.of(new CheckCall(call, targets, rank()));
  }

  private boolean namesConfigOfTsc(Flag flag) {
    return tool == KnownTool.TSC && flag.name().matches("-p|--project");
  }

  private List<String> targets() {
    List<String> named =
        Stream.concat(
                words.flags().stream()
                    .filter(flag -> namesConfigOfTsc(flag) && flag.isKnown())
                    .flatMap(flag -> flag.value().stream()),
                words.paths().stream())
            .flatMap(this::expanded)
            .toList();
    return switch (tool) {
      case TSC -> named.isEmpty() ? List.of(".") : named;
      case MYPY, PYRIGHT -> named.isEmpty() ? hook.map(this::targetsOf).orElse(named) : named;
      case CLIPPY -> List.of();
      default -> named.stream().filter(path -> !path.equals("./...")).toList();
    };
  }

  /** No shell will be there to do it. */
  private Stream<String> expanded(String path) {
    if (!path.contains("*")) {
      return Stream.of(path);
    }
    FileSet matching = FileSet.of(List.of("/" + Tree.join(folder, path)));
    return tree.under(folder).stream()
        .flatMap(Tree::upward)
        .filter(it -> matching.contains(it) && !matching.contains(Tree.folderOf(it)))
        .distinct()
        .map(this::fromFolder);
  }

  /** Returns the fewest folders and files that hold just what a hook passes. */
  private List<String> targetsOf(Hook given) {
    if (given.files().isEmpty()) {
      return List.of();
    }
    FileSet passed = given.files().get().and(given.exclude().test().negate());
    List<String> sources = tree.under(folder, tool.usualKeys());
    List<String> mixed =
        sources.stream().filter(passed.test().negate()).flatMap(Tree::upward).distinct().toList();
    List<String> targets =
        sources.stream()
            .filter(passed.test())
            .map(
                file ->
                    Tree.upward(file)
                        .takeWhile(it -> Tree.isIn(folder, it) && !mixed.contains(it))
                        .reduce((inner, outer) -> outer)
                        .orElse(file))
            .distinct()
            .map(this::fromFolder)
            .toList();
    return targets.size() > MAX_TARGETS || targets.equals(List.of(".")) ? List.of() : targets;
  }

  private String fromFolder(String path) {
    return path.equals(folder) ? "." : path.substring(folder.isEmpty() ? 0 : folder.length() + 1);
  }

  /** Given a source, tsc reads no config. A target that is not there is generated, or a guess. */
  private boolean hasSources(List<String> targets, List<String> keys) {
    boolean exist =
        switch (tool) {
          case TSC -> invocation.folder().isEmpty() || configs(targets).allMatch(tree::has);
          case MYPY, PYRIGHT ->
              targets.stream()
                  .map(target -> Tree.join(folder, target))
                  .allMatch(path -> tree.has(path) || tree.isFolder(path));
          default -> true;
        };
    return exist && !tree.under(folder, keys.isEmpty() ? tool.usualKeys() : keys).isEmpty();
  }

  private Stream<String> configs(List<String> targets) {
    return targets.stream()
        .map(
            target ->
                Tree.join(folder, target.endsWith(".json") ? target : target + "/tsconfig.json"));
  }

  /** tsc takes JavaScript only where a config says so. */
  private List<String> keys(List<String> targets) {
    boolean takesJavaScript =
        tool == KnownTool.TSC
            && configs(targets)
                .anyMatch(
                    config ->
                        config.endsWith("jsconfig.json")
                            || tree.text(config)
                                .matches("(?ms).*^[^/\\n]*\"(check|allow)Js\": *true.*"));
    return takesJavaScript ? List.of(KnownTool.Keys.SCRIPTS.split(" ")) : List.of();
  }

  /** Of a folder's calls, those that are there to check all of it count. */
  private int rank() {
    return switch (tool) {
      case TSC ->
          words.has("--noEmit") || invocation.task().name().matches("(?i).*(type|check|lint|tsc).*")
              ? 1
              : 0;
      case CLIPPY ->
          (words.has("--workspace|--all") ? 2 : 0)
              + (words.has("--all-targets|--tests") ? 1 : 0)
              - (words.has("-p|--package|--no-default-features") ? 4 : 0)
              - (words.has("--target|-Z.*") ? 8 : 0);
      case GOLANGCI_LINT -> Tree.nameOf(invocation.task().file()).startsWith(".golangci") ? 0 : 1;
      default -> 0;
    };
  }
}
