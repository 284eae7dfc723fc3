package dev.turnfmt.engine.setup;

import static java.util.Objects.requireNonNull;

import dev.turnfmt.api.Availability;
import dev.turnfmt.api.ToolException;
import dev.turnfmt.engine.base.Cancellation;
import dev.turnfmt.engine.config.LoadedConfig;
import dev.turnfmt.engine.config.TrustRecord;
import dev.turnfmt.engine.run.Notices;
import dev.turnfmt.engine.run.Services;
import dev.turnfmt.engine.run.Workplace;
import dev.turnfmt.engine.tools.NamedTool;
import dev.turnfmt.platform.UserDirs;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * What {@code explain} and {@code doctor} both look at: the config, trust, and a tool's state for a
 * file.
 */
final class Examination {
  final LoadedConfig project;
  final Workplace workplace;
  private final TrustRecord.Standing standing;

  Examination(Services services, Path cwd, Map<String, String> environment) {
    UserDirs user = UserDirs.of(environment);
    project = services.configs().load(cwd, user);
    standing = new TrustRecord(user).standing(project);
    workplace = new Workplace(services, project, environment, new Notices(), new Cancellation());
  }

  List<Check> configAndTrust() {
    List<Check> checks = new ArrayList<>();
    project.sources().files().forEach(file -> checks.add(Check.ok("config", file.toString())));
    project
        .issues()
        .forEach(
            issue ->
                checks.add(
                    new Check(
                        issue.harmless() ? Check.Level.WARNING : Check.Level.PROBLEM,
                        "config",
                        issue.toString())));
    if (project.config().namesInChains().isEmpty()) {
      checks.add(
          Check.problem(
              "config",
              "there are no chains for "
                  + project.root()
                  + ", so nothing runs; run `turnfmt init`, or add \"chains\" to turnfmt.json"));
    }
    checks.add(
        switch (standing) {
          case TRUSTED -> Check.ok("trust", project.root() + " is trusted");
          case LAPSED ->
              Check.problem(
                  "trust",
                  "a command in the config has changed, so nothing runs for agents; review it, then"
                      + " run `turnfmt trust`");
          case UNKNOWN ->
              Check.problem(
                  "trust",
                  "the project is not trusted, so nothing runs for agents; run `turnfmt trust`");
        });
    return checks;
  }

  Availability availability(NamedTool tool, Path file) {
    try {
      return ask(tool, context -> requireNonNull(tool.tool().availability(file, context)));
    } catch (ToolException e) {
      return Availability.missing("its plugin failed (" + e.getMessage() + "); replace the plugin");
    }
  }

  /** Describes an available tool: its version, where it is and where it works from. */
  String describe(NamedTool tool, Path file, Availability availability) {
    String version;
    try {
      version =
          ask(tool, context -> tool.tool().version(file, context))
              .map(found -> "version " + found + ", ")
              .orElse("");
    } catch (ToolException e) {
      version =
          standing == TrustRecord.Standing.TRUSTED
              ? "version unknown, "
              : "version not asked before trust, ";
    }
    return version
        + (availability.detail().isEmpty() ? "embedded" : availability.detail())
        + availability
            .root()
            .filter(root -> !root.equals(project.root()))
            .map(root -> ", working from " + root)
            .orElse("")
        + (tool.removesCode() ? "; it removes code, so it waits for a settle" : "");
  }

  <T> T ask(NamedTool tool, Workplace.Question<T> question) throws ToolException {
    return workplace.ask(tool, standing == TrustRecord.Standing.TRUSTED, question);
  }
}
