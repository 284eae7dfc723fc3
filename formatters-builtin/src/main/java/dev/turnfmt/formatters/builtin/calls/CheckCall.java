package dev.turnfmt.formatters.builtin.calls;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import dev.turnfmt.formatters.builtin.evidence.KnownTool;
import dev.turnfmt.formatters.builtin.scope.Tree;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.Stream;

/**
 * One use of a whole-project check. Paths in it start at its folder.
 *
 * @param call with its flags alone as arguments
 * @param rank how well it stands for what its folder must pass
 */
record CheckCall(Call call, List<String> targets, int rank) {
  /** Returns one call for each folder. */
  static List<Call> joined(List<CheckCall> all) {
    List<Call> calls =
        all.stream()
            .collect(groupingBy(it -> it.call.folder(), LinkedHashMap::new, toList()))
            .values()
            .stream()
            .map(CheckCall::inOneFolder)
            .toList();
    // An entry has one list of arguments, and without any each package's own config counts.
    boolean differ = calls.stream().map(Call::arguments).distinct().count() > 1;
    return differ && calls.get(0).tool() == KnownTool.TSC
        ? calls.stream().map(call -> call.withArguments(List.of())).toList()
        : calls;
  }

  /** Calls that differ in their targets alone add up. */
  private static Call inOneFolder(List<CheckCall> calls) {
    CheckCall best = calls.stream().max(Comparator.comparingInt(CheckCall::rank)).orElseThrow();
    List<String> flags = best.call.arguments();
    List<String> targets =
        calls.stream()
            .filter(it -> it.rank == best.rank && it.call.arguments().equals(flags))
            .flatMap(it -> it.targets.stream())
            .distinct()
            .toList();
    List<String> arguments = new ArrayList<>(flags);
    if (best.call.tool() == KnownTool.TSC) {
      arguments.addAll(projects(targets));
    } else if (!best.targets.isEmpty()) {
      arguments.addAll(outermost(targets));
    }
    return best.call.withArguments(arguments);
  }

  private static List<String> projects(List<String> targets) {
    List<String> configs =
        targets.stream()
            .map(target -> Tree.join("", target).replaceFirst("(^|/)tsconfig\\.json$", ""))
            .map(target -> target.isEmpty() ? "." : target)
            .distinct()
            .toList();
    return configs.equals(List.of("."))
        ? List.of()
        : configs.stream().flatMap(config -> Stream.of("-p", config)).toList();
  }

  /** mypy refuses a file that it is given twice. */
  private static List<String> outermost(List<String> targets) {
    List<String> paths = targets.stream().map(target -> Tree.join("", target)).toList();
    return targets.stream()
        .filter(
            target ->
                paths.stream()
                    .filter(outer -> Tree.isIn(outer, Tree.join("", target)))
                    .limit(2)
                    .allMatch(outer -> targets.get(paths.indexOf(outer)).equals(target)))
        .toList();
  }

  /** Says whether the tool might choose another folder than the one that it is called in. */
  static boolean needsDirectory(Call call, Tree tree) {
    String markers =
        switch (call.tool()) {
          case TSC -> "tsconfig.json";
          case MYPY, PYRIGHT -> "pyproject.toml setup.py mypy.ini pyrightconfig.json";
          case GO_VET, GOLANGCI_LINT -> call.arguments().isEmpty() ? "" : "go.mod";
          default -> "";
        };
    List<String> homes =
        tree.under(call.folder(), List.of(markers.split(" "))).stream()
            .map(Tree::folderOf)
            .distinct()
            .toList();
    boolean isOnlyHome =
        homes.equals(List.of(call.folder())) || (homes.isEmpty() && call.folder().isEmpty());
    return !markers.isEmpty() && !isOnlyHome;
  }
}
