package dev.turnfmt.baton.runner;

import dev.turnfmt.baton.loop.StepRunner;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/**
 * Codex, which has no list of tools: an agent without an editing tool gets the read-only sandbox.
 */
final class CodexDialect implements Dialect {
  @Override
  public List<String> command(StepRunner.AgentTask task, Path systemPromptFile) {
    boolean edits =
        task.agent()
            .tools()
            .map(
                tools ->
                    tools.stream()
                        .anyMatch(
                            tool ->
                                tool.equalsIgnoreCase("edit") || tool.equalsIgnoreCase("write")))
            .orElse(true);
    List<String> command =
        new ArrayList<>(
            List.of(
                "codex",
                "exec",
                "--json",
                "--ephemeral",
                "--skip-git-repo-check",
                "-s",
                edits ? "workspace-write" : "read-only",
                "-c",
                "approval_policy=\"never\""));
    task.model()
        .ifPresent(
            model -> command.addAll(List.of("-m", model.replaceFirst("^openai(-codex)?/", ""))));
    // A JSON string is a TOML string too.
    command.addAll(
        List.of(
            "-c",
            "developer_instructions="
                + JsonMapper.shared().writeValueAsString(task.agent().systemPrompt()),
            "-"));
    return command;
  }

  @Override
  public Said read(JsonNode event, Said soFar) {
    return switch (event.path("type").asString("")) {
      case "turn.failed" -> Said.failed(event.at("/error/message").asString("the turn failed"));
      case "item.completed" ->
          event.at("/item/type").asString("").equals("agent_message")
              ? Said.replied(event.at("/item/text").asString(""))
              : soFar;
      default -> soFar;
    };
  }
}
