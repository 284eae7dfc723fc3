package dev.turnfmt.engine.setup;

import static java.util.stream.Collectors.joining;

import dev.turnfmt.api.Availability;
import dev.turnfmt.api.ToolException;
import dev.turnfmt.engine.chain.DryRun;
import dev.turnfmt.engine.config.Config;
import dev.turnfmt.engine.flush.Intake;
import dev.turnfmt.engine.plan.Planner;
import dev.turnfmt.engine.report.Skip;
import dev.turnfmt.engine.store.UserFiles;
import dev.turnfmt.engine.tools.NamedTool;
import dev.turnfmt.platform.FileTree;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Says which config, chain, tool and version apply to a file, or why none does. */
record Explainer(Examination examination, Path file) {

  List<Check> explain() {
    List<Check> checks = examination.configAndTrust();
    Planner planner = examination.planner;
    Optional<Skip> refusal = planner.refusal(file);
    if (refusal.isEmpty() && UserFiles.stat(file).kind() == UserFiles.Kind.MISSING) {
      checks.add(Check.warning("file", file + " does not exist yet"));
    } else {
      int maxBytes = examination.project.config().maxFileBytes();
      checks.add(
          refusal
              .or(() -> Intake.refusalOf(file, planner, maxBytes))
              .map(this::skipped)
              .orElse(Check.ok("file", file.toString())));
    }
    if (refusal.isEmpty()) {
      explainChain(Planner.EVERY_FILE, planner.sharedChain(), checks);
      explainChain(planner.ownChain(file).key(), planner.ownChain(file).chain(), checks);
    }
    return checks;
  }

  private Check skipped(Skip reason) {
    Config config = examination.project.config();
    String path = FileTree.relative(examination.project.root(), file);
    String advice =
        switch (reason) {
          case OUT_OF_SCOPE ->
              ": \"formatScope\" covers "
                  + config.scope().stream().map(Path::toString).collect(joining(", "));
          case EXCLUDED ->
              ": \"exclude\" has "
                  + config.exclude().stream().filter(glob -> glob.covers(path)).toList().get(0);
          case NO_CHAIN -> ": no chain matches it; add a key for it to \"chains\"";
          case TOO_LARGE -> ": \"maxFileBytes\" is " + config.maxFileBytes();
          default -> "";
        };
    return Check.problem("file", file + " is skipped as " + reason.word() + advice);
  }

  private void explainChain(String key, List<Config.Step> chain, List<Check> checks) {
    if (!chain.isEmpty()) {
      String steps = chain.stream().map(Explainer::spell).collect(joining(", then "));
      checks.add(Check.ok("chain", "\"" + key + "\": " + steps));
      chain.forEach(step -> explainStep(step, checks));
    }
  }

  private static String spell(Config.Step step) {
    return step.kind().equals(Config.SINGLE) ? step.names().get(0) : step.kind() + step.names();
  }

  /** Describes each tool of a step, also those that the step passes over. */
  private void explainStep(Config.Step step, List<Check> checks) {
    Map<String, DryRun.Choice> chosen = new LinkedHashMap<>();
    DryRun.of(examination.sandbox, step, List.of(file))
        .forEach(choice -> chosen.put(choice.tool(), choice));
    for (String name : new LinkedHashSet<>(step.names())) {
      DryRun.Choice choice = chosen.remove(name);
      checks.add(choice == null ? unused(name) : examination.check(choice, ""));
    }
    chosen.values().forEach(brokenStep -> checks.add(examination.check(brokenStep, "")));
  }

  private Check unused(String name) {
    Optional<NamedTool> tool = examination.sandbox.toolbox().tool(name);
    if (tool.isEmpty()) {
      return Check.warning(name, "disabled, or its entry is at fault");
    }
    try {
      Availability found =
          examination.sandbox.ask(
              tool.get(),
              context -> examination.sandbox.probes().availability(tool.get(), file, context));
      DryRun.Choice choice = new DryRun.Choice(name, file, found);
      return found.isAvailable()
          ? Check.ok(name, "not used for this file; " + examination.describe(choice))
          : Check.warning(name, found.detail());
    } catch (ToolException e) {
      return Check.warning(name, DryRun.brokenBy(e).detail());
    }
  }
}
