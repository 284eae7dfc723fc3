package dev.turnfmt.formatters.builtin.calls;

import static java.util.Collections.disjoint;
import static java.util.stream.Collectors.joining;

import dev.turnfmt.api.Clue;
import dev.turnfmt.api.Evidence;
import dev.turnfmt.api.Folder;
import dev.turnfmt.api.Tool;
import dev.turnfmt.formatters.builtin.evidence.KnownTool;
import dev.turnfmt.formatters.builtin.scope.Tree;
import dev.turnfmt.formatters.builtin.tasks.Task;
import dev.turnfmt.formatters.builtin.tasks.Tasks;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Weighs the signs of the built-ins against how the project calls them. A tool that is called is
 * used as it is called. One that is only configured counts unless the project shows that it would
 * have called it.
 */
public final class Weighing {
  /** Programs that may start a tool in a way that is not read here. */
  private static final String OTHER_CALLERS =
      "Rakefile|CMakeLists\\.txt|meson\\.build|BUILD(\\.bazel)?|.*\\.(mk|cmake)|(gulp|mage|nox)file.*"
          + "|(tasks|setup)\\.py|(nx|project)\\.json|(?i:[^.]*(format|fmt|lint|style)[^.]*)\\.(py|[cm]?[jt]s|rb|ps1|rs|go)";

  private final Tree tree;
  private final List<Tool> tools;
  private final List<Clue> found;
  private final List<Task> tasks;
  private final List<Syntax> syntaxesSeen = new ArrayList<>();
  private final List<Call> calls = new ArrayList<>();

  /** They say nothing of which formatters and linters a project would have called. */
  private final List<CheckCall> checks = new ArrayList<>();

  private final List<OtherTools.Seen> others;

  private Weighing(Tree tree, List<Tool> tools, List<Clue> found) {
    this.tree = tree;
    this.tools = tools;
    this.found = found;
    tasks = Tasks.of(tree);
    List<Invocation> invocations =
        tasks.stream().flatMap(task -> CommandLines.of(tree, task).stream()).toList();
    invocations.forEach(invocation -> invocation.syntax().ifPresent(it -> read(invocation, it)));
    List.copyOf(calls).stream()
        .filter(this::runsPrettierToo)
        .map(Call::ofPrettierPlugin)
        .forEach(calls::add);
    others = OtherTools.in(tree, invocations);
  }

  /** Returns the clues that stand, those of one folder in the order of the tools. */
  public static List<Clue> of(Folder root, List<Tool> tools, List<Clue> found) {
    return new Weighing(new Tree(root), tools, found).clues();
  }

  private void read(Invocation invocation, Syntax syntax) {
    if (syntax.is(Syntax.Trait.CHECKS_PROJECT)) {
      new CheckReader(tree, invocation, syntax).call(this::accepts).ifPresent(checks::add);
    } else {
      calls.addAll(new CallReader(tree, invocation, syntax).calls(this::accepts));
    }
    syntaxesSeen.add(syntax);
  }

  private boolean runsPrettierToo(Call call) {
    return call.tool() == KnownTool.ESLINT
        && Tree.upward(call.folder())
            .map(folder -> tree.parse(Tree.join(folder, "package.json")))
            .anyMatch(manifest -> manifest.path("devDependencies").has("eslint-plugin-prettier"));
  }

  private boolean accepts(KnownTool known, List<String> arguments) {
    return tools.stream()
        .anyMatch(it -> it.id().equals(known.id()) && it.argumentProblem(arguments).isEmpty());
  }

  private List<Clue> clues() {
    List<Clue> clues = new ArrayList<>();
    for (Tool tool : tools) {
      Optional<KnownTool> known = KnownTool.withId(tool.id());
      found.stream()
          .filter(clue -> clue.tool().equals(tool.id()))
          .filter(clue -> known.isEmpty() || clue.evidence().fileKeys().isEmpty())
          .forEach(clues::add);
      known.ifPresent(it -> clues.addAll(cluesFor(it)));
    }
    Stream.of(true, false).flatMap(formats -> withoutBuiltIn(formats).stream()).forEach(clues::add);
    malformed().ifPresent(clues::add);
    return clues;
  }

  private Optional<Clue> malformed() {
    String files = tree.malformed().stream().limit(3).collect(joining(", "));
    String text =
        "could not parse %s, so no setting there is carried over; correct that, then run `turnfmt"
            + " init --update`";
    return files.isEmpty()
        ? Optional.empty()
        : Optional.of(remark(tree, "", text.formatted(files)));
  }

  private List<Clue> cluesFor(KnownTool tool) {
    List<Clue> signs = signsOf(tool.id());
    List<Call> own = new ArrayList<>(calls.stream().filter(call -> call.tool() == tool).toList());
    own.addAll(CheckCall.joined(checks.stream().filter(it -> it.call().tool() == tool).toList()));
    if (!own.isEmpty()) {
      List<Clue> ofProgram = tool == KnownTool.ESLINT_FIX ? signsOf(KnownTool.ESLINT.id()) : signs;
      return new ToolEntry(tree, tool, ofProgram).called(own);
    }
    List<Clue> standing = signs.stream().filter(sign -> stands(tool, sign)).toList();
    if (standing.isEmpty()) {
      return signs.stream()
          .filter(sign -> !sign.evidence().isWeak())
          .limit(1)
          .map(sign -> Clue.of(sign.tool(), sign.folder(), unused(sign.evidence())))
          .toList();
    }
    ToolEntry entry = new ToolEntry(tree, tool, standing);
    return standing.stream()
        .map(sign -> isInside(sign, standing) ? sign : entry.narrowed(sign))
        .toList();
  }

  private List<Clue> signsOf(String id) {
    return found.stream()
        .filter(clue -> clue.tool().equals(id) && !clue.evidence().fileKeys().isEmpty())
        .toList();
  }

  private static boolean isInside(Clue sign, List<Clue> signs) {
    return signs.stream()
        .anyMatch(
            it -> !it.folder().equals(sign.folder()) && sign.folder().startsWith(it.folder()));
  }

  private static Evidence unused(Evidence sign) {
    return Evidence.of(
        sign.role(),
        sign.reason() + ", but no script, hook or CI step formats with it; left out",
        List.of());
  }

  private boolean stands(KnownTool tool, Clue sign) {
    boolean isOnlyAskedToLint =
        syntaxesSeen.stream()
            .anyMatch(it -> it.tools().isEmpty() && it.fixer().equals(Optional.of(tool)));
    return !isOnlyAskedToLint
        && !(sign.evidence().isWeak() && hasCalledRival(tool))
        && (!wouldCall(tool, sign) || isMentioned(tool));
  }

  private boolean hasCalledRival(KnownTool tool) {
    return calls.stream()
        .map(Call::tool)
        .anyMatch(it -> it.role() == tool.role() && !disjoint(it.usualKeys(), tool.usualKeys()));
  }

  /** Says whether the project would show a call, if it meant what a sign suggests. */
  private boolean wouldCall(KnownTool tool, Clue sign) {
    boolean callsAFormatter =
        calls.stream().anyMatch(call -> call.tool().role() == Evidence.Role.LAYOUT)
            || others.stream().anyMatch(other -> other.formats() && other.isCalled());
    if (sign.evidence().isWeak()) {
      return !calls.isEmpty() || callsAFormatter;
    }
    // A crate on the side of a project in another language is often formatted by nobody.
    boolean isGiven =
        ToolEntry.isConvention(tool)
            && (tool != KnownTool.RUSTFMT || tree.relative(sign.folder()).isEmpty());
    return switch (tool.role()) {
      case FIXER -> Tasks.hasPipeline(tree);
      case LAYOUT -> callsAFormatter && !isGiven && Tasks.hasPipeline(tree);
      case LINTER -> false;
    };
  }

  private boolean isMentioned(KnownTool tool) {
    String phrases =
        Syntax.ALL.stream()
            .filter(syntax -> syntax.possibleTools().anyMatch(tool::equals))
            .map(syntax -> syntax.phrase().replaceAll("[- ]", "[-_ \"',]+"))
            .collect(joining("|"));
    Pattern mention = Pattern.compile("(?i)(?<![a-z])(" + phrases + ")(?![a-z])");
    Stream<String> scripts = tasks.stream().map(Task::script);
    return Stream.concat(scripts, tree.named(OTHER_CALLERS).stream().map(tree::text))
        .anyMatch(mention.asPredicate());
  }

  private Optional<Clue> withoutBuiltIn(boolean formats) {
    List<OtherTools.Seen> seen = others.stream().filter(it -> it.formats() == formats).toList();
    String text =
        formats
            ? seen.stream()
                .map(it -> it.name() + " (" + it.source() + ")")
                .collect(
                    joining(
                        ", ",
                        "no built-in runs ",
                        "; declare a \"command\" for each that you want"))
            : seen.stream()
                .map(OtherTools.Seen::name)
                .collect(joining(", ", "no built-in runs these checks: ", ""));
    return seen.isEmpty() ? Optional.empty() : Optional.of(remark(tree, "", text));
  }

  static Clue remark(Tree tree, String tool, String text) {
    return Clue.of(tool, tree.absolute(""), Evidence.of(Evidence.Role.LAYOUT, text, List.of()));
  }
}
