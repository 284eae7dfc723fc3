package dev.turnfmt.baton.runner;

import static java.util.stream.Collectors.joining;

import dev.turnfmt.baton.loop.StepRunner;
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
  public List<String> command(StepRunner.AgentTask task, Path systemPromptFile) {
    List<String> command =
        new ArrayList<>(
            List.of(
                "claude",
                "-p",
                "--output-format",
                "json",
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
      command.addAll(List.of("--system-prompt", task.agent().systemPrompt()));
    }
    return command;
  }

  @Override
  public Said read(JsonNode event, Said soFar) {
    // With "verbose" in its settings, it prints a list of all events.
    JsonNode last = event.isArray() ? event.path(event.size() - 1) : event;
    if (!last.has("result") && !last.has("is_error")) {
      return soFar;
    }
    if (last.path("terminal_reason").asString("").equals("hook_stopped")) {
      return Said.failed("a hook of Claude Code stopped the run");
    }
    return last.path("is_error").asBoolean(false)
        ? Said.failed(last.path("result").asString(last.path("subtype").asString("an error")))
        : Said.replied(last.path("result").asString(""));
  }
}
