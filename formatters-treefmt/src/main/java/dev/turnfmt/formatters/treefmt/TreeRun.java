package dev.turnfmt.formatters.treefmt;

import dev.turnfmt.api.Command;
import dev.turnfmt.api.CommandResult;
import dev.turnfmt.api.Context;
import dev.turnfmt.api.Outcome;
import dev.turnfmt.api.Source;
import dev.turnfmt.api.ToolException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Formats the files of one root, and reads from treefmt's log what became of each. */
final class TreeRun {
  /** Flags win over the config and the environment. Only the debug log names excluded files. */
  private static final List<String> FLAGS =
      List.of(
          "--no-cache",
          "--allow-missing-formatter",
          "--on-unmatched=warn",
          "--quiet=false",
          "--ci=false",
          "--fail-on-change=false",
          "-vv");

  /** Variables that would move the run elsewhere, or colour its log. Empty counts as unset. */
  private static final List<String> CLEARED =
      List.of(
          "TREEFMT_TREE_ROOT",
          "TREEFMT_TREE_ROOT_FILE",
          "TREEFMT_TREE_ROOT_CMD",
          "TREEFMT_WORKING_DIR",
          "PRJ_ROOT",
          "CLICOLOR_FORCE");

  /** The log takes a few lines for each file, and the engine keeps only the tail of a long one. */
  private static final int MAX_FILES = 1000;

  private static final int COMMAND_NOT_FOUND = 127;

  private final Dispatcher dispatcher;
  private final Command command;
  private final Path root;
  private final Context context;

  // Many files share one result, which is read once.
  private final Map<CommandResult, TreefmtLog> logs = new HashMap<>();
  private final Map<CommandResult, CommandResult> tidied = new HashMap<>();

  TreeRun(Dispatcher dispatcher, Command launcher, Path root, Context context) {
    Command prepared = launcher.withArguments(FLAGS).withVariable("NO_COLOR", "1");
    for (String name : CLEARED) {
      prepared = prepared.withVariable(name, "");
    }
    this.dispatcher = dispatcher;
    this.command = prepared;
    this.root = root;
    this.context = context;
  }

  /** Returns the outcome for each source's path. */
  Map<Path, Outcome> format(List<Source> sources) throws ToolException {
    Map<Path, Outcome> outcomes = new HashMap<>();
    List<Source> plain = new ArrayList<>();
    for (Source source : sources) {
      // treefmt hands on relative paths without "--", so a formatter would take this for a flag.
      if (root.relativize(source.path()).toString().startsWith("-")) {
        outcomes.put(source.path(), throughStdin(source, root, Optional.empty()));
      } else {
        plain.add(source);
      }
    }
    for (int from = 0; from < plain.size(); from += MAX_FILES) {
      outcomes.putAll(inPlace(plain.subList(from, Math.min(plain.size(), from + MAX_FILES))));
    }
    return outcomes;
  }

  private Map<Path, Outcome> inPlace(List<Source> sources) throws ToolException {
    List<Context.Rewrite> rewrites = context.runInPlace(command, sources);
    Map<Path, Outcome> outcomes = new HashMap<>();
    List<Source> bystanders = new ArrayList<>();
    for (int at = 0; at < sources.size(); at++) {
      Source source = sources.get(at);
      Outcome outcome = judge(source, rewrites.get(at));
      outcomes.put(source.path(), outcome);
      if (failsWithoutNaming(outcome, source)) {
        bystanders.add(source);
      }
    }
    // The debug log lists a whole batch on one line, which can draw blame to a sound file.
    long failed = outcomes.values().stream().filter(each -> each.failure().isPresent()).count();
    if (!bystanders.isEmpty() && bystanders.size() < failed) {
      outcomes.putAll(inPlace(bystanders));
    }
    return outcomes;
  }

  private static boolean failsWithoutNaming(Outcome outcome, Source source) {
    String name = String.valueOf(source.path().getFileName());
    return outcome
        .failure()
        .filter(failure -> failure.ending() == CommandResult.Ending.EXIT)
        .filter(failure -> !failure.stderr().contains(name))
        .isPresent();
  }

  private Outcome judge(Source source, Context.Rewrite rewrite) throws ToolException {
    Optional<Outcome> notStarted = failureToStart(rewrite.result());
    if (notStarted.isPresent()) {
      return notStarted.get();
    }
    Optional<Outcome> passedOver = log(rewrite.result()).passedOver(rewrite.path());
    Outcome outcome = passedOver.orElseGet(() -> withoutChatter(rewrite.outcome()));
    if (rewrite.path().equals(source.path())
        || outcome.kind() == Outcome.Kind.UNCHANGED
        || rewrite.result().ending() != CommandResult.Ending.EXIT) {
      return outcome;
    }
    // A copy has another name, which the config's patterns may treat differently.
    return throughStdin(
        source,
        log(rewrite.result()).tree(),
        passedOver.isPresent() ? Optional.empty() : Optional.of(outcome));
  }

  /**
   * Has treefmt match the real name and format the content. It does that in a temporary folder,
   * where formatters may miss their settings, so an outcome from beside the file is preferred.
   */
  private Outcome throughStdin(Source source, Path tree, Optional<Outcome> fromBeside)
      throws ToolException {
    // In this mode treefmt matches the name just as it is given.
    String name = tree.relativize(source.path()).toString();
    CommandResult result =
        context.run(command.withArguments(List.of("--stdin", "--", name)).withInput(source));
    return failureToStart(result)
        .or(() -> log(result).passedOver(source.path()))
        .or(() -> fromBeside)
        .orElseGet(
            () ->
                result.succeeded()
                    ? Outcome.formatted(result.stdoutBytes())
                    : withoutChatter(Outcome.failed(result)));
  }

  private Optional<Outcome> failureToStart(CommandResult result) {
    if (result.exitedWith(COMMAND_NOT_FOUND)) {
      return Optional.of(
          Outcome.missing(Dispatcher.cannotStart(command.arguments().get(0), result)));
    }
    return result.succeeded() || result.ending() != CommandResult.Ending.EXIT
        ? Optional.empty()
        : dispatcher.failureToStart(log(result));
  }

  private Outcome withoutChatter(Outcome outcome) {
    if (outcome.failure().isEmpty()) {
      return outcome;
    }
    CommandResult failure =
        tidied.computeIfAbsent(
            outcome.failure().get(),
            raw ->
                CommandResult.of(raw.ending(), raw.exitCode(), new byte[0], log(raw).messages()));
    return outcome
        .content()
        .map(kept -> Outcome.failed(failure, kept))
        .orElseGet(() -> Outcome.failed(failure));
  }

  private TreefmtLog log(CommandResult result) {
    return logs.computeIfAbsent(result, this::read);
  }

  private TreefmtLog read(CommandResult result) {
    TreefmtLog log = new TreefmtLog(result.stderr(), root);
    for (String name : log.missingFormatters()) {
      context.notice(
          "treefmt in %s went on without its formatter \"%s\", whose command is not on the PATH; install it"
              .formatted(root, name));
    }
    return log;
  }
}
