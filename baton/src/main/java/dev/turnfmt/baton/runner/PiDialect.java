package dev.turnfmt.baton.runner;

import static java.util.stream.Collectors.joining;

import dev.turnfmt.baton.loop.StepRunner;
import dev.turnfmt.baton.store.Usage;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/**
 * Pi, which exits with 0 after an error of the model.
 *
 * @param program the words that start it
 * @param piFolder that of the person's Pi settings
 */
record PiDialect(List<String> program, Path project, Path piFolder) implements Dialect {
  private static final String APPEND = "--append-system-prompt";

  @Override
  public List<String> command(StepRunner.AgentTask task, Path bodyFile) {
    List<String> command = new ArrayList<>(program);
    command.addAll(List.of("--mode", "json", "--no-session"));
    task.model().ifPresent(model -> command.addAll(List.of("--model", model)));
    task.agent()
        .tools()
        .ifPresent(
            tools ->
                command.addAll(
                    tools.isEmpty()
                        ? List.of("--no-tools")
                        : List.of("--tools", String.join(",", tools))));
    if (!task.agent().systemPrompt().isEmpty()) {
      // With this flag, Pi no longer looks for the person's own addition.
      Stream.of(project.resolve(".pi"), piFolder)
          .map(folder -> folder.resolve("APPEND_SYSTEM.md"))
          .filter(Files::isRegularFile)
          .findFirst()
          .ifPresent(own -> command.addAll(List.of(APPEND, own.toString())));
      command.addAll(List.of(APPEND, bodyFile.toString()));
    }
    return command;
  }

  @Override
  public void read(JsonNode event, Conversation conversation) {
    String callId = event.path("toolCallId").asString("");
    switch (event.path("type").asString("")) {
      case "message_end" -> readMessage(event.path("message"), conversation);
      case "tool_execution_start" ->
          conversation.toolStarted(callId, event.path("toolName").asString(""), event.path("args"));
      case "tool_execution_end" -> conversation.toolEnded(callId);
      case "compaction_end" -> conversation.spent(usage(event.at("/result/usage")));
      case "agent_settled" -> conversation.ended();
      default -> {}
    }
  }

  /** A tool's result has a usage too, if the tool asked a model. */
  private static void readMessage(JsonNode message, Conversation conversation) {
    conversation.spent(usage(message.path("usage")));
    if (!message.path("role").asString("").equals("assistant")) {
      return;
    }
    String reason = message.path("stopReason").asString("");
    switch (reason) {
      case "error", "aborted" ->
          conversation.failed(
              message.path("errorMessage").asString("pi stopped with \"" + reason + "\""));
      case "length" -> conversation.failed("the model's reply was cut off at its length limit");
      case "toolUse" -> conversation.spoke(true);
      default ->
          conversation.replied(
              message
                  .path("content")
                  .valueStream()
                  .filter(part -> part.path("type").asString("").equals("text"))
                  .map(part -> part.path("text").asString(""))
                  .collect(joining("\n")));
    }
  }

  /** The total is the provider's own, and may hold tokens that Pi has no field for. */
  private static Usage usage(JsonNode usage) {
    long cached = usage.path("cacheRead").asLong(0);
    long input = usage.path("input").asLong(0) + usage.path("cacheWrite").asLong(0) + cached;
    long output = usage.path("output").asLong(0);
    return new Usage(
        Math.max(input, usage.path("totalTokens").asLong(0) - output),
        cached,
        output,
        usage.at("/cost/total").asDouble(0));
  }
}
