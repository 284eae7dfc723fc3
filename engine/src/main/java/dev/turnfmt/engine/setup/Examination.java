package dev.turnfmt.engine.setup;

import dev.turnfmt.api.Availability;
import dev.turnfmt.api.ToolException;
import dev.turnfmt.engine.base.Cancellation;
import dev.turnfmt.engine.chain.Chains;
import dev.turnfmt.engine.chain.DryRun;
import dev.turnfmt.engine.config.ConfigSources;
import dev.turnfmt.engine.config.HostConfig;
import dev.turnfmt.engine.config.Issue;
import dev.turnfmt.engine.config.LoadedConfig;
import dev.turnfmt.engine.config.TrustRecord;
import dev.turnfmt.engine.history.Pause;
import dev.turnfmt.engine.process.Patience;
import dev.turnfmt.engine.report.Notices;
import dev.turnfmt.engine.sandbox.Sandbox;
import dev.turnfmt.engine.select.Selector;
import dev.turnfmt.engine.services.Services;
import dev.turnfmt.engine.tools.NamedTool;
import dev.turnfmt.platform.UserDirs;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * What {@code explain} and {@code doctor} both look at: the config, trust, and a tool's state for a
 * file.
 */
final class Examination {
  final LoadedConfig project;
  final Selector selector;
  final Notices notices = new Notices();
  final Sandbox sandbox;
  private final TrustRecord.Standing standing;
  private final Pause pause;

  Examination(Services services, Path cwd, Map<String, String> environment) {
    UserDirs user = UserDirs.of(environment);
    project = services.configs().load(cwd, user, HostConfig.NONE);
    standing = new TrustRecord(user).standing(project);
    pause = new Pause(user, project.sources());
    selector = new Selector(project);
    sandbox =
        new Sandbox(
            services,
            project,
            environment,
            notices,
            new Cancellation(),
            isTrusted(),
            new Patience(true));
  }

  boolean isTrusted() {
    return standing == TrustRecord.Standing.TRUSTED;
  }

  Chains chains() {
    return new Chains(selector.planner(), sandbox, notices, project.config().output());
  }

  List<Check> configAndTrust() {
    List<Check> checks = new ArrayList<>();
    project.sources().files().forEach(file -> checks.add(Check.ok("config", file.toString())));
    for (Issue issue : project.issues()) {
      Check.Level level = issue.harmless() ? Check.Level.WARNING : Check.Level.PROBLEM;
      checks.add(new Check(level, "config", issue.toString()));
    }
    if (project.config().namesInChains().isEmpty()) {
      boolean hasFile =
          project.sources().files().contains(project.root().resolve(ConfigSources.PROJECT_FILE));
      String init = hasFile ? "turnfmt init --update" : "turnfmt init";
      String fix = ", so nothing runs; run `" + init + "`, or add \"chains\" to turnfmt.json";
      checks.add(Check.problem("config", "there are no chains for " + project.root() + fix));
    }
    String distrust =
        standing == TrustRecord.Standing.LAPSED
            ? "a command in the config has changed, so nothing runs for agents; review it, then"
            : "the project is not trusted, so nothing runs for agents;";
    checks.add(
        isTrusted()
            ? Check.ok("trust", project.root() + " is trusted")
            : Check.problem("trust", distrust + " run `turnfmt trust`"));
    if (pause.isOn()) {
      checks.add(Check.warning("pause", "formatting for agents is paused; run `turnfmt resume`"));
    }
    return checks;
  }

  /** Says what a flush would find of a tool that it wants to run. */
  Check check(DryRun.Choice choice, String remarkIfMissing) {
    return choice.availability().isAvailable()
        ? Check.ok(choice.tool(), describe(choice))
        : Check.problem(choice.tool(), choice.availability().detail() + remarkIfMissing);
  }

  /** Describes an available tool: its version, where it is and where it works from. */
  String describe(DryRun.Choice choice) {
    NamedTool tool = sandbox.toolbox().tool(choice.tool()).orElseThrow();
    Availability availability = choice.availability();
    Optional<Path> otherRoot = availability.root().filter(root -> !root.equals(project.root()));
    return version(tool, choice.file())
        + (availability.detail().isEmpty() ? "embedded" : availability.detail())
        + otherRoot.map(root -> ", working from " + root).orElse("")
        + (tool.removesCode() ? "; it removes code, so it waits for a settle" : "");
  }

  private String version(NamedTool tool, Path file) {
    try {
      Optional<String> version = sandbox.ask(tool, context -> tool.tool().version(file, context));
      return version.map(found -> "version " + found + ", ").orElse("");
    } catch (ToolException e) {
      return isTrusted() ? "version unknown, " : "version not asked before trust, ";
    }
  }
}
