package dev.turnfmt.formatters.builtin.calls;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import dev.turnfmt.api.Clue;
import dev.turnfmt.api.Evidence;
import dev.turnfmt.formatters.builtin.evidence.KnownTool;
import dev.turnfmt.formatters.builtin.scope.FileSet;
import dev.turnfmt.formatters.builtin.scope.Tree;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Sums up what a project shows of one tool, which gets one entry in the config. */
final class ToolEntry {
  /** What a project's check would name if it took them, and else most likely does not. */
  private static final FileSet SPARED =
      FileSet.of(
          Stream.of(
                  ("vendor vendored _vendor third_party third-party thirdparty 3rdparty testdata"
                          + " test-data test_data fixtures __fixtures__ templates")
                      .split(" "))
              .map(name -> "**/" + name + "/**")
              .toList());

  /** Black passes over these unless it is handed their files, as it is by a hook. */
  private static final FileSet NOT_FOUND_BY_BLACK =
      FileSet.of(List.of("**/build/**", "**/_build/**", "**/dist/**"));

  /** These read the config of the folder that they run in, whatever lies nearer to a file. */
  private static final Set<KnownTool> CONFIGURED_BY_DIRECTORY =
      Set.of(
          KnownTool.BLACK,
          KnownTool.FLAKE8,
          KnownTool.ESLINT,
          KnownTool.ESLINT_FIX,
          KnownTool.TAPLO);

  private final Tree tree;
  private final KnownTool tool;
  private final OwnRules rules;
  private final List<Clue> signs;

  /**
   * Begins an entry.
   *
   * @param signs the configs and dependencies of the tool's program, outer ones first
   */
  ToolEntry(Tree tree, KnownTool tool, List<Clue> signs) {
    this.tree = tree;
    this.tool = tool;
    this.signs = signs;
    rules = new OwnRules(tree, tool);
  }

  /** Returns a sign of a tool that no task calls, less the files that are not the tool's. */
  Clue narrowed(Clue sign) {
    String folder = tree.relative(sign.folder());
    Evidence found = sign.evidence();
    Call call = Call.implied(tool, folder);
    Reach reach = Reach.of(call, found.fileKeys(), rules.only(call), tree);
    if (reach.keys().isEmpty()) {
      return sign;
    }
    Evidence evidence = scoped(found.reason(), folder, List.of(reach));
    evidence = found.version().map(evidence::withVersion).orElse(evidence);
    return Clue.of(tool.id(), sign.folder(), found.isWeak() ? evidence.weak() : evidence);
  }

  /** Returns the one clue that the tool's calls add up to, and remarks on what it cannot say. */
  List<Clue> called(List<Call> calls) {
    List<String> usualKeys =
        signs.isEmpty()
            ? tool.usualKeys()
            : signs.stream()
                .flatMap(sign -> sign.evidence().fileKeys().stream())
                .distinct()
                .toList();
    List<Reach> reaches =
        deciding(calls).stream()
            .filter(call -> !rules.isOff(call.folder()))
            .map(call -> Reach.of(call, usualKeys, rules.only(call), tree))
            .filter(reach -> !reach.keys().isEmpty())
            .toList();
    if (reaches.isEmpty()) {
      return List.of();
    }
    List<Reach> joined = withCommonestArguments(reaches);
    Call first = joined.get(0).call();
    String folder =
        Tree.upward(first.folder())
            .filter(it -> joined.stream().allMatch(reach -> reach.staysIn(it)))
            .findFirst()
            .orElse("");
    String source = tree.absolute(folder).relativize(tree.absolute(first.source())).toString();
    Evidence evidence =
        scoped(source + " runs it", folder, joined).withArguments(first.arguments());
    evidence =
        joined.stream()
            .flatMap(reach -> reach.call().version().stream())
            .findFirst()
            .map(evidence::withVersion)
            .orElse(evidence);
    evidence = directory(joined).map(evidence::withDirectory).orElse(evidence);
    List<Clue> clues =
        new ArrayList<>(List.of(Clue.of(tool.id(), tree.absolute(folder), evidence)));
    notCarried(reaches, joined).ifPresent(clues::add);
    return clues;
  }

  /** What a folder checks is what counts there. A command that tidies is often wider. */
  private static List<Call> deciding(List<Call> calls) {
    List<Call> known = calls.stream().filter(call -> call.files().isPresent()).toList();
    List<Call> telling = known.isEmpty() ? calls : known;
    List<String> checked =
        telling.stream()
            .filter(call -> call.purpose() == Call.Purpose.CHECK)
            .map(Call::folder)
            .toList();
    return telling.stream()
        .filter(call -> call.purpose().isEnforced() || !checked.contains(call.folder()))
        .toList();
  }

  /** An entry has one list of arguments: that which most files get, and else the first. */
  private static List<Reach> withCommonestArguments(List<Reach> reaches) {
    return reaches.stream()
        .collect(groupingBy(reach -> reach.call().arguments(), LinkedHashMap::new, toList()))
        .values()
        .stream()
        .max(Comparator.comparingInt(group -> members(group).size()))
        .orElseThrow();
  }

  private static Set<String> members(List<Reach> reaches) {
    Set<String> members = new HashSet<>();
    reaches.forEach(reach -> members.addAll(reach.members()));
    return members;
  }

  private Evidence scoped(String reason, String folder, List<Reach> all) {
    List<Reach> whole = all.stream().filter(reach -> reach.isAllOf(folder)).toList();
    Set<String> covered = members(whole);
    List<String> wholeKeys = keys(whole);
    List<Reach> narrow =
        all.stream()
            .filter(reach -> !wholeKeys.containsAll(reach.keys()))
            .filter(reach -> reach.members().isEmpty() || !covered.containsAll(reach.members()))
            .toList();
    List<Reach> reaches = Stream.concat(whole.stream(), narrow.stream()).toList();
    List<String> keys = keys(reaches);
    List<String> files =
        narrow.isEmpty()
            ? List.of()
            : FileSet.withoutRepeats(reaches.stream().flatMap(it -> it.globsAmong(keys)).toList());
    Evidence evidence = Evidence.of(tool.role(), reason, keys).withScope(files, exclude(all, keys));
    return Pins.of(tool, folder, tree).map(evidence::withVersion).orElse(evidence);
  }

  private static List<String> keys(List<Reach> reaches) {
    return reaches.stream().flatMap(reach -> reach.keys().stream()).distinct().toList();
  }

  /** What the tool leaves out by itself is repeated only as far as it shows in today's files. */
  private List<String> exclude(List<Reach> reaches, List<String> keys) {
    List<Call> calls = reaches.stream().map(Reach::call).toList();
    List<String> members = members(reaches).stream().sorted().toList();
    FileSet own = rules.leftOut();
    FileSet told =
        FileSet.union(calls.stream().map(call -> call.exclude().and(isLeftTo(call, calls))))
            .or(rules.needsTelling() ? own : FileSet.NONE);
    FileSet shown = own;
    if (calls.stream().anyMatch(call -> call.files().isEmpty()) && !isConvention(tool)) {
      shown = shown.or(SPARED);
    }
    if (tool == KnownTool.BLACK
        && calls.stream().noneMatch(call -> call.purpose() == Call.Purpose.HOOK)) {
      shown = shown.or(NOT_FOUND_BY_BLACK);
    }
    List<String> untold = members.stream().filter(told.test().negate()).toList();
    return told.or(shown.usefulFor(untold)).spell(members).stream()
        .filter(glob -> Reach.mayCover(glob, keys, members))
        .toList();
  }

  /** What one call leaves out may be a package that calls the tool itself. */
  private static Predicate<String> isLeftTo(Call call, List<Call> all) {
    List<String> packages =
        all.stream()
            .map(Call::folder)
            .filter(folder -> !Tree.isIn(folder, call.folder()))
            .distinct()
            .toList();
    return file -> packages.stream().noneMatch(folder -> Tree.isIn(folder, file));
  }

  /** Says whether a tool comes with its language or its build, and so needs no call to count. */
  static boolean isConvention(KnownTool tool) {
    return tool.id().matches("gofmt|rustfmt|zig|kt.*|.*java.*");
  }

  private Optional<String> directory(List<Reach> reaches) {
    List<String> folders = reaches.stream().map(reach -> reach.call().folder()).distinct().toList();
    boolean hasNestedConfig =
        signs.stream()
            .filter(sign -> !sign.evidence().isWeak())
            .map(sign -> tree.relative(sign.folder()))
            .anyMatch(it -> !it.equals(folders.get(0)) && Tree.isIn(folders.get(0), it));
    Call call = reaches.get(0).call();
    boolean isNeeded =
        CONFIGURED_BY_DIRECTORY.contains(tool)
            ? hasNestedConfig && (call.folder().isEmpty() || call.arguments().isEmpty())
            : call.files().isPresent() && CheckCall.needsDirectory(call, tree);
    return isNeeded && folders.size() == 1
        ? Optional.of(folders.get(0).isEmpty() ? "." : folders.get(0))
        : Optional.empty();
  }

  private Optional<Clue> notCarried(List<Reach> all, List<Reach> joined) {
    Set<String> covered = members(joined);
    Stream<String> unread =
        joined.stream()
            .map(Reach::call)
            .flatMap(call -> call.unread().stream().map(it -> "`" + it + "` in " + call.source()));
    Stream<String> others =
        all.stream()
            .filter(reach -> !covered.containsAll(reach.members()))
            .map(reach -> "its call with other arguments in " + reach.call().source());
    Stream<String> unknown =
        joined.stream()
            .map(Reach::call)
            .filter(call -> call.files().isEmpty())
            .map(call -> "which files " + call.source() + " gives it (narrow them with \"files\")");
    String lost =
        Stream.of(unknown, unread, others)
            .flatMap(texts -> texts)
            .distinct()
            .limit(3)
            .collect(joining(", "));
    return lost.isEmpty()
        ? Optional.empty()
        : Optional.of(Weighing.remark(tree, tool.id(), "not carried over: " + lost));
  }
}
