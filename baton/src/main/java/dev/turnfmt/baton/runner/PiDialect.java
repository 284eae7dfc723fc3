package dev.turnfmt.baton.runner;

import static java.util.stream.Collectors.joining;

import dev.turnfmt.baton.loop.StepRunner;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import tools.jackson.databind.JsonNode;

/** Pi, which exits with 0 after an error of the model. */
final class PiDialect implements Dialect {
  @Override
  public List<String> command(StepRunner.AgentTask task, Path systemPromptFile) {
    List<String> command = new ArrayList<>(List.of("pi", "--mode", "json", "--no-session"));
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
      command.addAll(List.of("--system-prompt", systemPromptFile.toString()));
    }
    return command;
  }

  @Override
  public Said read(JsonNode event, Said soFar) {
    JsonNode message = event.path("message");
    if (!event.path("type").asString("").equals("message_end")
        || !message.path("role").asString("").equals("assistant")) {
      return soFar;
    }
    String reason = message.path("stopReason").asString("");
    return switch (reason) {
      case "error", "aborted" ->
          Said.failed(message.path("errorMessage").asString("pi stopped with \"" + reason + "\""));
      case "length" -> Said.failed("the model's reply was cut off at its length limit");
      case "toolUse" -> Said.NOTHING;
      default ->
          Said.replied(
              message
                  .path("content")
                  .valueStream()
                  .filter(part -> part.path("type").asString("").equals("text"))
                  .map(part -> part.path("text").asString(""))
                  .collect(joining("\n")));
    };
  }
}
