package dev.turnfmt.cli.install;

import dev.turnfmt.cli.runtime.Invocation;
import java.nio.file.Path;
import java.util.List;

/** Registers the hooks in Claude Code's settings. */
final class ClaudeSetup extends HookSetup {
  private static final List<Hook> HOOKS =
      List.of(
          // Delivers the message that a settle kept, and warms the workers.
          new Hook("UserPromptSubmit", "", TIMEOUT_SECONDS),
          new Hook("PreToolUse", "Bash", TIMEOUT_SECONDS),
          // Lets a commit in the same turn see the edit, and supplies the earlier content.
          new Hook("PostToolUse", "Write|Edit|MultiEdit|NotebookEdit", TIMEOUT_SECONDS),
          new Hook("PostToolBatch", "", TIMEOUT_SECONDS),
          new Hook("Stop", "", TIMEOUT_SECONDS),
          new Hook("SubagentStop", "", TIMEOUT_SECONDS),
          new Hook("SessionEnd", "", 60));

  ClaudeSetup(Invocation invocation) {
    super(invocation, "claude", HOOKS);
  }

  @Override
  public String name() {
    return "Claude Code";
  }

  @Override
  public List<Floor> floors() {
    return List.of(
        Floor.harmedBy(
            "PostToolBatch",
            "2.1.101",
            "a PostToolBatch hook makes it ignore the whole settings file"),
        Floor.lacking("2.1.118", "files are formatted only before a commit and when a run ends"));
  }

  @Override
  Path file(Level level) {
    Path folder =
        level == Level.PROJECT
            ? invocation.cwd().resolve(".claude")
            : configured("CLAUDE_CONFIG_DIR")
                .orElseGet(() -> invocation.user().home().resolve(".claude"));
    return folder.resolve("settings.json");
  }

  @Override
  List<Path> hookFiles() {
    return List.of(
        file(Level.USER),
        file(Level.PROJECT),
        file(Level.PROJECT).resolveSibling("settings.local.json"));
  }

  @Override
  String activation(Level level) {
    return "Start Claude Code, or restart one that is running.";
  }
}
