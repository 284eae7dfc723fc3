package dev.turnfmt.cli.install;

import dev.turnfmt.cli.runtime.Invocation;
import dev.turnfmt.cli.settings.SettingsFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.dataformat.toml.TomlMapper;

/** Registers the hooks in Codex's {@code hooks.json}. */
final class CodexSetup extends HookSetup {
  /** Codex allows no more, and warns of a greater value at every start. */
  private static final int SESSION_END_SECONDS = 3;

  private static final List<Hook> HOOKS =
      List.of(
          new Hook("UserPromptSubmit", "", TIMEOUT_SECONDS),
          new Hook("PreToolUse", "Bash|apply_patch", TIMEOUT_SECONDS),
          new Hook("PostToolUse", "Bash|apply_patch|mcp__.*", TIMEOUT_SECONDS),
          new Hook("Stop", "", TIMEOUT_SECONDS),
          new Hook("SessionEnd", "", SESSION_END_SECONDS));

  CodexSetup(Invocation invocation) {
    super(invocation, "codex", HOOKS);
  }

  @Override
  public String name() {
    return "Codex";
  }

  @Override
  public List<Floor> floors() {
    return List.of(
        Floor.lacking("0.124.0", "it runs no hooks by default, so nothing is formatted"),
        Floor.lacking(
            "0.145.0",
            "it has no SessionEnd hook, so a run that fails or is interrupted gets no settle"));
  }

  @Override
  Path file(Level level) {
    Path folder =
        level == Level.PROJECT
            ? invocation.cwd().resolve(".codex")
            : configured("CODEX_HOME").orElseGet(() -> invocation.user().home().resolve(".codex"));
    return folder.resolve("hooks.json");
  }

  @Override
  String activation(Level level) {
    return "Start Codex"
        + (level == Level.PROJECT ? ", trust this project" : "")
        + " and approve the hooks with /hooks. Until then it skips them silently.";
  }

  @Override
  public List<String> warnings() throws IOException {
    List<String> warnings = new ArrayList<>(super.warnings());
    Path config = file(Level.USER).resolveSibling("config.toml");
    JsonNode approvals;
    try {
      approvals =
          new TomlMapper()
              .readTree(Files.exists(config) ? Files.readString(config) : "")
              .at("/hooks/state");
    } catch (JacksonException e) {
      warnings.add(
          "cannot tell if the hooks are approved. Correct "
              + config
              + ": "
              + e.getOriginalMessage());
      return warnings;
    }
    for (Level level : Level.values()) {
      Path file = file(level);
      for (Handler handler : Handler.oursIn(new SettingsFile(file).read())) {
        if (!isOn(approvals.path(key(file, handler)))
            && !isOn(approvals.path(key(file.toRealPath(), handler)))) {
          warnings.add("not all hooks in " + file + " are approved. " + activation(level));
          break;
        }
      }
    }
    return warnings;
  }

  /** Whether the hash still fits is known to Codex alone. */
  private static boolean isOn(JsonNode approval) {
    return approval.has("trusted_hash") && approval.path("enabled").asBoolean(true);
  }

  private static String key(Path file, Handler handler) {
    String event = handler.event().replaceAll("(?<=.)(?=[A-Z])", "_").toLowerCase(Locale.ROOT);
    return file + ":" + event + ":" + handler.group() + ":" + handler.index();
  }
}
