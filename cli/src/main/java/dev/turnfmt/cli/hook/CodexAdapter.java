package dev.turnfmt.cli.hook;

import dev.turnfmt.engine.ToolUse;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** Codex, which flushes after every tool, because no later hook reaches its model. */
final class CodexAdapter implements HostAdapter {
  private static final Pattern FAILED_PATCH =
      Pattern.compile("Exit code: [1-9]|apply_patch verification failed");

  @Override
  public List<HookEvent> events(Payload payload) {
    return switch (payload.event()) {
      case "UserPromptSubmit" -> List.of(new HookEvent.Prompted());
      case "PreToolUse" -> uses(payload).<HookEvent>map(HookEvent.Announced::new).toList();
      case "PostToolUse" -> {
        String output = payload.text("tool_response");
        boolean failed =
            FAILED_PATCH.matcher(output).lookingAt()
                || payload.json().at("/tool_response/isError").asBoolean(false);
        yield Stream.concat(
                uses(payload)
                    .<HookEvent>map(use -> new HookEvent.Finished("", use, output, failed)),
                Stream.of(new HookEvent.TurnEnded()))
            .toList();
      }
      case "Stop", "SubagentStop" -> List.of(new HookEvent.RunEnded());
      case "SessionEnd" -> List.of(new HookEvent.SessionEnded());
      default -> List.of();
    };
  }

  @Override
  public Optional<Hold> canHold(Payload payload) {
    return switch (payload.event()) {
      case "PreToolUse" -> Optional.of(Hold.COMMIT);
      case "Stop", "SubagentStop" -> Optional.of(Hold.END_OF_RUN);
      default -> Optional.empty();
    };
  }

  @Override
  public boolean reachesModel(Payload payload) {
    return payload.event().equals("PostToolUse") || payload.event().equals("UserPromptSubmit");
  }

  private static Stream<ToolUse> uses(Payload payload) {
    if (payload.json().path("tool_target_is_remote").asBoolean(false)) {
      return Stream.empty();
    }
    String id = payload.text("tool_use_id");
    JsonNode input = payload.json().path("tool_input");
    String command = input.path("command").asString("");
    ToolUse use =
        switch (payload.text("tool_name")) {
          case "Bash" -> Payload.shell(id, command, payload.directory());
          case "apply_patch" -> ToolUse.of(id, "edit", Map.of("patch", command));
          default -> ToolUse.of(id, payload.text("tool_name"), Payload.plain(input));
        };
    return Stream.of(use.withDirectory(payload.directory()));
  }
}
