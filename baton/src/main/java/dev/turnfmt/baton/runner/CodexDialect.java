package dev.turnfmt.baton.runner;

import dev.turnfmt.baton.loop.StepRunner;
import dev.turnfmt.baton.store.Usage;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.dataformat.toml.TomlMapper;

/**
 * Codex, which has no list of tools: an agent without an editing tool gets the read-only sandbox.
 *
 * @param codexFolder that of the person's Codex settings
 */
record CodexDialect(Path project, Path codexFolder) implements Dialect {
  private static final String INSTRUCTIONS = "developer_instructions";
  private static final Pattern SHELL_WRAPPER =
      Pattern.compile("(?s)\\A\\S+ -l?c (['\"]?)(.*)\\1\\z");

  @Override
  public List<String> command(StepRunner.AgentTask task, Path bodyFile) {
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
    if (!task.agent().systemPrompt().isEmpty()) {
      // A JSON string is a TOML string too.
      String text = (ownInstructions() + "\n\n" + task.agent().systemPrompt()).strip();
      command.addAll(
          List.of("-c", INSTRUCTIONS + "=" + JsonMapper.shared().writeValueAsString(text)));
    }
    command.add("-");
    return command;
  }

  @Override
  public void read(JsonNode event, Conversation conversation) {
    JsonNode item = event.path("item");
    switch (event.path("type").asString("")) {
      case "item.started" -> readStart(item, conversation);
      case "item.completed" -> {
        conversation.toolEnded(item.path("id").asString(""));
        if (item.path("type").asString("").equals("agent_message")) {
          conversation.replied(item.path("text").asString(""));
        }
      }
      case "turn.failed" ->
          conversation.failed(event.at("/error/message").asString("the turn failed"));
      case "turn.completed" -> {
        // This is the first that Codex says of its tokens.
        JsonNode usage = event.path("usage");
        conversation.spent(
            new Usage(
                usage.path("input_tokens").asLong(0),
                usage.path("cached_input_tokens").asLong(0),
                usage.path("output_tokens").asLong(0),
                0));
        conversation.ended();
      }
      default -> {}
    }
  }

  /** Returns the person's own value of the key, which ours replaces. */
  private String ownInstructions() {
    return Stream.of(project.resolve(".codex"), codexFolder)
        .flatMap(folder -> instructionsIn(folder.resolve("config.toml")).stream())
        .findFirst()
        .orElse("");
  }

  private static Optional<String> instructionsIn(Path config) {
    try {
      return TomlMapper.shared().readTree(config).path(INSTRUCTIONS).stringValueOpt();
    } catch (JacksonException absentOrBroken) {
      return Optional.empty(); // Codex says better what is wrong with it.
    }
  }

  private static void readStart(JsonNode item, Conversation conversation) {
    String id = item.path("id").asString("");
    switch (item.path("type").asString("")) {
      case "command_execution" -> {
        String typed = SHELL_WRAPPER.matcher(item.path("command").asString("")).replaceFirst("$2");
        conversation.toolStarted(
            id, "shell", JsonNodeFactory.instance.objectNode().put("command", typed));
      }
      case "file_change" -> conversation.toolStarted(id, "apply_patch", item.at("/changes/0"));
      case "mcp_tool_call" ->
          conversation.toolStarted(id, item.path("tool").asString(""), item.path("arguments"));
      case "web_search" -> conversation.toolStarted(id, "web_search", item);
      default -> {}
    }
  }
}
