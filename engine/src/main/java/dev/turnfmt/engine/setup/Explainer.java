package dev.turnfmt.engine.setup;

import static java.util.stream.Collectors.joining;

import dev.turnfmt.api.Availability;
import dev.turnfmt.engine.config.Config;
import dev.turnfmt.engine.plan.Planner;
import dev.turnfmt.engine.report.Skip;
import dev.turnfmt.engine.run.Intake;
import dev.turnfmt.engine.store.UserFiles;
import dev.turnfmt.engine.tools.NamedTool;
import dev.turnfmt.platform.FileTree;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** Says which config, chain, tool and version apply to a file, or why none does. */
record Explainer(Examination examination, Path file) {

  List<Check> explain() {
    List<Check> checks = examination.configAndTrust();
    Planner planner = examination.workplace.planner();
    Optional<Skip> refusal = planner.refusal(file);
    if (refusal.isEmpty() && UserFiles.stat(file).kind() == UserFiles.Kind.MISSING) {
      checks.add(Check.warning("file", file + " does not exist yet"));
    } else {
      checks.add(
          refusal
              .or(() -> Intake.refusalOf(file, examination.workplace))
              .map(
                  reason ->
                      Check.problem(
                          "file", file + " is skipped as " + reason.word() + advice(reason)))
              .orElse(Check.ok("file", file.toString())));
    }
    if (refusal.isEmpty()) {
      explainChain(Planner.EVERY_FILE, planner.sharedChain(), checks);
      explainChain(planner.ownChain(file).key(), planner.ownChain(file).chain(), checks);
    }
    return checks;
  }

  private String advice(Skip reason) {
    Config config = examination.project.config();
    return switch (reason) {
      case OUT_OF_SCOPE ->
          ": \"formatScope\" covers "
              + config.scope().stream().map(Path::toString).collect(joining(", "));
      case EXCLUDED ->
          ": \"exclude\" has "
              + config.exclude().stream()
                  .filter(glob -> glob.covers(FileTree.relative(examination.project.root(), file)))
                  .findFirst()
                  .orElseThrow();
      case NO_CHAIN -> ": no chain matches it; add a key for it to \"chains\"";
      case TOO_LARGE -> ": \"maxFileBytes\" is " + config.maxFileBytes();
      default -> "";
    };
  }

  private void explainChain(String key, List<Config.Step> chain, List<Check> checks) {
    if (chain.isEmpty()) {
      return;
    }
    checks.add(
        Check.ok(
            "chain",
            "\""
                + key
                + "\": "
                + chain.stream()
                    .map(
                        step ->
                            step.kind().equals(Config.SINGLE)
                                ? step.names().get(0)
                                : step.kind() + step.names())
                    .collect(joining(", then "))));
    chain.forEach(
        step ->
            step.names().forEach(name -> checks.add(explainTool(name, step.names().size() > 1))));
  }

  private Check explainTool(String name, boolean hasAlternatives) {
    Optional<NamedTool> tool = examination.workplace.tool(name);
    if (tool.isEmpty()) {
      return Check.warning(name, "disabled, or its entry is at fault");
    }
    Availability availability = examination.availability(tool.get(), file);
    if (availability.isAvailable()) {
      return Check.ok(name, examination.describe(tool.get(), file, availability));
    }
    boolean expected = hasAlternatives || availability.state() == Availability.State.NOT_CONFIGURED;
    return new Check(
        expected ? Check.Level.WARNING : Check.Level.PROBLEM, name, availability.detail());
  }
}
