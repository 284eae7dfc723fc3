package dev.turnfmt.baton.runner;

import static java.util.stream.Collectors.joining;

import dev.turnfmt.baton.loop.StepRunner;
import dev.turnfmt.baton.store.Usage;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import tools.jackson.databind.JsonNode;

/**
 * Claude Code. Nobody is there to approve a tool, so those that the agent may use are allowed
 * outright.
 */
final class ClaudeDialect implements Dialect {
  private static final Map<String, String> TOOL_NAMES =
      Map.of(
          "read", "Read", "grep", "Grep", "find", "Glob", "ls", "Glob", "bash", "Bash", "edit",
          "Edit", "write", "Write");

  @Override
  public List<String> command(StepRunner.AgentTask task, Path bodyFile) {
    List<String> command =
        new ArrayList<>(
            List.of(
                "claude",
                "-p",
                "--output-format",
                "stream-json",
                "--verbose",
                "--no-session-persistence",
                "--permission-mode",
                "acceptEdits"));
    task.model()
        .ifPresent(
            model -> command.addAll(List.of("--model", model.replaceFirst("^anthropic/", ""))));
    Optional<String> tools =
        task.agent()
            .tools()
            .map(
                names ->
                    names.stream()
                        .map(name -> TOOL_NAMES.getOrDefault(name, name))
                        .distinct()
                        .collect(joining(",")));
    // --tools limits only the built-in ones, so MCP servers are left out too.
    tools.ifPresent(names -> command.addAll(List.of("--tools", names, "--strict-mcp-config")));
    command.addAll(List.of("--allowedTools", tools.orElse("Bash")));
    if (!task.agent().systemPrompt().isEmpty()) {
      command.addAll(List.of("--append-system-prompt", task.agent().systemPrompt()));
    }
    return command;
  }

  @Override
  public void read(JsonNode event, Conversation conversation) {
    JsonNode message = event.path("message");
    switch (event.path("type").asString("")) {
      case "assistant" -> readResponse(message, conversation);
      case "user" ->
          message
              .path("content")
              .forEach(part -> conversation.toolEnded(part.path("tool_use_id").asString("")));
      case "result" -> readResult(event, conversation);
      default -> {}
    }
  }

  /** Each part of a response comes as an event, with the usage as it stood at the start. */
  private static void readResponse(JsonNode message, Conversation conversation) {
    conversation.spentOn(message.path("id").asString(""), usage(message.path("usage")));
    for (JsonNode part : message.path("content")) {
      boolean isCall = part.path("type").asString("").equals("tool_use");
      conversation.spoke(isCall);
      if (isCall) {
        conversation.toolStarted(
            part.path("id").asString(""), part.path("name").asString(""), part.path("input"));
      }
    }
  }

  private static void readResult(JsonNode result, Conversation conversation) {
    // Only the figures by model include sub-agents.
    JsonNode models = result.path("modelUsage");
    Usage total =
        models.isEmpty()
            ? usage(result.path("usage"))
            : Usage.sum(models.valueStream().map(ClaudeDialect::modelUsage));
    conversation.spentInAll(
        total.plus(new Usage(0, 0, 0, result.path("total_cost_usd").asDouble(0))));
    if (result.path("terminal_reason").asString("").equals("hook_stopped")) {
      conversation.failed("a hook of Claude Code stopped the run");
    } else if (result.path("is_error").asBoolean(false)) {
      conversation.failed(
          result.path("result").asString(result.path("subtype").asString("an error")));
    } else {
      conversation.replied(result.path("result").asString(""));
    }
    conversation.ended();
  }

  private static Usage usage(JsonNode json) {
    return usage(
        json,
        "input_tokens",
        "cache_creation_input_tokens",
        "cache_read_input_tokens",
        "output_tokens");
  }

  private static Usage usage(
      JsonNode json, String input, String cacheWrite, String cacheRead, String output) {
    long cached = json.path(cacheRead).asLong(0);
    long sent = json.path(input).asLong(0) + json.path(cacheWrite).asLong(0) + cached;
    return new Usage(sent, cached, json.path(output).asLong(0), 0);
  }

  private static Usage modelUsage(JsonNode json) {
    return usage(
        json, "inputTokens", "cacheCreationInputTokens", "cacheReadInputTokens", "outputTokens");
  }
}
