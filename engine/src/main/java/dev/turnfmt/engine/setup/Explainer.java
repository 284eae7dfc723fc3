package dev.turnfmt.engine.setup;

import static java.util.stream.Collectors.joining;

import dev.turnfmt.api.Availability;
import dev.turnfmt.api.Source;
import dev.turnfmt.api.ToolException;
import dev.turnfmt.engine.chain.DryRun;
import dev.turnfmt.engine.chain.Forecast;
import dev.turnfmt.engine.config.Config;
import dev.turnfmt.engine.flush.Intake;
import dev.turnfmt.engine.plan.Planner;
import dev.turnfmt.engine.report.Skip;
import dev.turnfmt.engine.select.Exemption;
import dev.turnfmt.engine.store.UserFiles;
import dev.turnfmt.engine.tools.NamedTool;
import dev.turnfmt.platform.FileTree;
import dev.turnfmt.platform.Misnamed;
import dev.turnfmt.platform.Visible;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Says which config, chain, tool and version apply to a file, or why none does. */
record Explainer(Examination examination, Path file) {

  Explanation explain() {
    boolean exists = UserFiles.stat(file).kind() != UserFiles.Kind.MISSING || Misnamed.is(file);
    Intake.Look look =
        exists
            ? Intake.look(file, examination.selector, config().maxFileBytes())
            : new Intake.Look(Source.of(file, new byte[0]), examination.selector.refusal(file));
    Forecast forecast =
        look.refusal()
            .map(Forecast::ofSkip)
            .orElseGet(
                () -> Forecast.of(examination.chains(), look.content(), examination.isTrusted()));
    List<Check> checks = examination.configAndTrust();
    checks.add(
        forecast
            .skipped()
            .map(reason -> skipped(reason, look))
            .orElseGet(() -> taken(forecast, exists)));
    if (look.refusal().isEmpty()) {
      Planner planner = examination.selector.planner();
      Planner.Match own = planner.ownChain(file);
      explainChain(Planner.EVERY_FILE, planner.sharedChain(), forecast, checks);
      explainChain(own.key(), own.chain(), forecast, checks);
    }
    return new Explanation(forecast.tools(), forecast.skipped().map(Skip::word), checks);
  }

  private Check taken(Forecast forecast, boolean exists) {
    String route = " goes to " + String.join(", then ", forecast.tools());
    return exists
        ? Check.ok("file", Visible.line(file + route))
        : Check.warning("file", Visible.line(file + " does not exist yet; it" + route));
  }

  private Check skipped(Skip reason, Intake.Look look) {
    String cause =
        look.refusal().isPresent()
            ? exemption(reason, look.content()).orElseGet(() -> setting(reason))
            : causeInChain(reason);
    String text = file + " is skipped as " + reason.word();
    return Check.problem("file", Visible.line(cause.isEmpty() ? text : text + ": " + cause));
  }

  private Optional<String> exemption(Skip reason, Source content) {
    boolean inScope =
        !examination.selector.planner().refusal(file).equals(Optional.of(Skip.OUT_OF_SCOPE));
    return examination
        .selector
        .exemption(file)
        .or(() -> examination.selector.exemption(content))
        .filter(found -> inScope && found.reason() == reason)
        .map(Exemption::rule)
        .map(rule -> rule + "; to format it all the same, add \"" + path() + "\" to \"include\"");
  }

  private String setting(Skip reason) {
    return switch (reason) {
      case OUT_OF_SCOPE ->
          "\"formatScope\" covers "
              + config().scope().stream().map(Path::toString).collect(joining(", "));
      case EXCLUDED ->
          "\"exclude\" has "
              + config().exclude().stream().filter(glob -> glob.covers(path())).toList().get(0);
      case NO_CHAIN -> "no chain matches it; add a key for it to \"chains\"";
      case NAME_ENCODING -> "its name is not UTF-8; rename it, or its folder";
      case TOO_LARGE -> "\"maxFileBytes\" is " + config().maxFileBytes();
      default -> "";
    };
  }

  private static String causeInChain(Skip reason) {
    return switch (reason) {
      case EXCLUDED -> "the \"files\" or \"exclude\" of its tools leave it out";
      case IGNORED -> "its formatters' own settings leave it out";
      case ENCODING -> "it is not UTF-8";
      default -> "no tool of its chain takes it";
    };
  }

  private void explainChain(
      String key, List<Config.Step> chain, Forecast forecast, List<Check> checks) {
    if (!chain.isEmpty()) {
      String steps = chain.stream().map(Explainer::spell).collect(joining(", then "));
      checks.add(Check.ok("chain", "\"" + key + "\": " + steps));
      chain.forEach(step -> explainStep(step, forecast, checks));
    }
  }

  private static String spell(Config.Step step) {
    return step.kind().equals(Config.SINGLE) ? step.names().get(0) : step.kind() + step.names();
  }

  /** Describes each tool of a step, also those that the step passes over. */
  private void explainStep(Config.Step step, Forecast forecast, List<Check> checks) {
    Map<String, DryRun.Choice> chosen = new LinkedHashMap<>();
    DryRun.of(examination.sandbox, step, List.of(file))
        .forEach(choice -> chosen.put(choice.tool(), choice));
    for (String name : new LinkedHashSet<>(step.names())) {
      DryRun.Choice choice = chosen.remove(name);
      checks.add(
          choice != null && forecast.tools().contains(name)
              ? examination.check(choice, "")
              : passedOver(name, forecast));
    }
    chosen.values().forEach(brokenStep -> checks.add(examination.check(brokenStep, "")));
  }

  private Check passedOver(String name, Forecast forecast) {
    Optional<NamedTool> tool = examination.sandbox.toolbox().tool(name);
    if (tool.isEmpty()) {
      return Check.warning(name, "disabled, or its entry is at fault");
    }
    try {
      Availability found =
          examination.sandbox.ask(
              tool.get(),
              context -> examination.sandbox.probes().availability(tool.get(), file, context));
      String role =
          forecast.declined().contains(name)
              ? "its own settings leave this file out; "
              : forecast.tools().contains(name) ? "" : "not used for this file; ";
      return found.isAvailable()
          ? Check.ok(name, role + examination.describe(new DryRun.Choice(name, file, found)))
          : Check.warning(name, found.detail());
    } catch (ToolException e) {
      return Check.warning(name, DryRun.brokenBy(e).detail());
    }
  }

  private Config config() {
    return examination.project.config();
  }

  private String path() {
    return FileTree.relative(examination.project.root(), file);
  }
}
