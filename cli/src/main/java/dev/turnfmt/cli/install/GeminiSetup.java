package dev.turnfmt.cli.install;

import dev.turnfmt.cli.runtime.Invocation;
import java.nio.file.Path;
import java.util.List;

/** Registers the hooks in Gemini CLI's settings. */
final class GeminiSetup extends HookSetup {
  private static final int TIMEOUT_MILLIS = TIMEOUT_SECONDS * 1000;
  private static final List<Hook> HOOKS =
      List.of(
          new Hook("BeforeTool", "run_shell_command", TIMEOUT_MILLIS),
          new Hook("AfterTool", "write_file|replace|run_shell_command|mcp_.*", TIMEOUT_MILLIS),
          new Hook("BeforeModel", "", TIMEOUT_MILLIS),
          new Hook("AfterAgent", "", TIMEOUT_MILLIS),
          new Hook("SessionEnd", "", TIMEOUT_MILLIS));

  GeminiSetup(Invocation invocation) {
    super(invocation, "gemini", HOOKS);
  }

  @Override
  public String name() {
    return "Gemini CLI";
  }

  @Override
  public List<Floor> floors() {
    return List.of(
        Floor.harmedBy(
            "BeforeModel",
            "0.42.0",
            "turnfmt's BeforeModel hook makes it drop the tool calls from a request"),
        Floor.lacking(
            "0.42.0",
            "without that hook, files are formatted only before a commit and when a run ends"));
  }

  @Override
  Path file(Level level) {
    Path base =
        level == Level.PROJECT
            ? invocation.cwd()
            : configured("GEMINI_CLI_HOME").orElseGet(() -> invocation.user().home());
    return base.resolve(".gemini/settings.json");
  }

  @Override
  boolean acceptsComments() {
    return true;
  }

  @Override
  String activation(Level level) {
    return "Start Gemini CLI, or restart one that is running. It runs hooks only in a folder that"
        + " it trusts.";
  }
}
