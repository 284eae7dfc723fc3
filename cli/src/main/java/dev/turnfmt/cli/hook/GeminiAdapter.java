package dev.turnfmt.cli.hook;

import dev.turnfmt.engine.ToolUse;
import java.util.List;
import java.util.Optional;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/** Gemini CLI, which flushes at {@code BeforeModel}. */
final class GeminiAdapter implements HostAdapter {
  @Override
  public List<HookEvent> events(Payload payload) {
    JsonNode response = payload.json().path("tool_response");
    return switch (payload.event()) {
      case "BeforeTool" -> List.of(new HookEvent.Announced(use(payload)));
      case "AfterTool" ->
          List.of(
              new HookEvent.Finished(
                  "",
                  use(payload),
                  response.path("llmContent").asString("").replaceFirst("(?m)^Output: ", ""),
                  response.hasNonNull("error")));
      case "BeforeModel" -> List.of(new HookEvent.TurnEnded());
      case "AfterAgent" -> List.of(new HookEvent.RunEnded());
      case "SessionEnd" -> List.of(new HookEvent.SessionEnded());
      default -> List.of();
    };
  }

  @Override
  public Optional<Hold> canHold(Payload payload) {
    return switch (payload.event()) {
      case "BeforeTool" -> Optional.of(Hold.COMMIT);
      case "AfterAgent" -> Optional.of(Hold.END_OF_RUN);
      default -> Optional.empty();
    };
  }

  @Override
  public void hold(Hold hold, Payload payload, String reason, Answer answer) {
    answer.block(reason);
  }

  @Override
  public boolean reachesModel(Payload payload) {
    return payload.event().equals("AfterTool")
        || (payload.event().equals("BeforeModel")
            && payload.json().at("/llm_request/messages").isArray());
  }

  /** {@code BeforeModel} takes no added context, but may rewrite the request. */
  @Override
  public void tellModel(Payload payload, String message, ObjectNode output) {
    if (payload.json().at("/llm_request/messages") instanceof ArrayNode messages) {
      output
          .putObject("llm_request")
          .putArray("messages")
          .addAll(messages)
          .addObject()
          .put("role", "user")
          .put("content", message);
    } else {
      HostAdapter.super.tellModel(payload, message, output);
    }
  }

  private static ToolUse use(Payload payload) {
    JsonNode input = payload.json().path("tool_input");
    // Payloads carry no call id, so a call is known by its input.
    String id = Integer.toHexString(input.hashCode());
    JsonNode shown = payload.json().at("/tool_response/returnDisplay");
    return switch (payload.text("tool_name")) {
      case "run_shell_command" ->
          Payload.shell(
              id,
              input.path("command").asString(""),
              payload.directory().resolve(input.path("dir_path").asString("")));
      case "write_file", "replace" -> {
        ToolUse edit =
            Payload.edit(id, shown.path("filePath").asString(input.path("file_path").asString("")))
                .withDirectory(payload.directory());
        yield shown.path("originalContent").isString()
            ? edit.withEarlierContent(shown.path("originalContent").asString())
            : edit;
      }
      default -> ToolUse.of(id, payload.text("tool_name"), Payload.plain(input));
    };
  }
}
