package dev.turnfmt.cli.hook;

import dev.turnfmt.engine.ToolUse;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** Claude Code, which flushes at {@code PostToolBatch}. */
final class ClaudeAdapter implements HostAdapter {
  private static final Set<String> EDITING_TOOLS =
      Set.of("Write", "Edit", "MultiEdit", "NotebookEdit");

  /** A batch lists failed and denied calls with no flag, so their wording is all there is. */
  private static final Pattern SUCCESS =
      Pattern.compile(
          "File created successfully|The file .* has been"
              + " (updated|overwritten)|(Updated|Inserted|Deleted) cell");

  private static final Pattern FAILURE =
      Pattern.compile(
          "(?i)error|denied|permission|rejected|doesn't want|blocked|interrupted|cancel");
  private static final Pattern REFUSAL =
      Pattern.compile(
          "<tool_use_error>|Permission (to use|for this)|The user doesn't want|Claude requested"
              + " permissions|This command requires approval|PreToolUse:\\w+ hook |\\[autoformat]"
              + " ");

  private static final Pattern OWN_TRANSCRIPT = Pattern.compile("/projects/[^/]+/[^/]+\\.jsonl$");

  @Override
  public List<HookEvent> events(Payload payload) {
    if (isFromAnotherAgent(payload)) {
      return List.of();
    }
    JsonNode call = payload.json();
    return switch (payload.event()) {
      case "UserPromptSubmit" -> List.of(new HookEvent.Prompted());
      case "PreToolUse" ->
          List.of(
              isShell(call)
                  ? new HookEvent.ShellBegins(id(call), command(call), payload.directory())
                  : new HookEvent.Announced(use(call, payload)));
      case "PostToolUse" ->
          List.of(
              new HookEvent.Finished(
                  id(call),
                  withEarlierContent(use(call, payload), call.path("tool_response")),
                  call.at("/tool_response/stdout").asString(""),
                  false));
      case "PostToolUseFailure" ->
          List.of(new HookEvent.Finished(id(call), use(call, payload), "", true));
      case "PostToolBatch" ->
          Stream.concat(
                  call.path("tool_calls").valueStream().flatMap(each -> fromBatch(each, payload)),
                  Stream.of(new HookEvent.TurnEnded()))
              .toList();
      case "Stop", "StopFailure", "SubagentStop" -> List.of(new HookEvent.RunEnded());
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
    return Set.of("UserPromptSubmit", "PostToolUse", "PostToolUseFailure", "PostToolBatch")
        .contains(payload.event());
  }

  /**
   * Cursor and Copilot run the hooks in Claude Code's settings too, with tools of their own. All
   * that marks Copilot's payloads is a timestamp. Claude Code may send one some day, so that counts
   * only where its own marks are missing.
   */
  private static boolean isFromAnotherAgent(Payload payload) {
    JsonNode json = payload.json();
    return json.has("cursor_version")
        || (json.has("timestamp")
            && !json.has("prompt_id")
            && !OWN_TRANSCRIPT.matcher(payload.text("transcript_path")).find());
  }

  private static Stream<HookEvent> fromBatch(JsonNode call, Payload payload) {
    String response = call.path("tool_response").asString("");
    boolean editFailed =
        EDITING_TOOLS.contains(call.path("tool_name").asString(""))
            && !SUCCESS.matcher(response).lookingAt()
            && FAILURE.matcher(response).find();
    return editFailed || REFUSAL.matcher(response).lookingAt()
        ? Stream.empty()
        : Stream.of(new HookEvent.Finished(id(call), use(call, payload), response, false));
  }

  private static ToolUse use(JsonNode call, Payload payload) {
    String tool = call.path("tool_name").asString("");
    JsonNode input = call.path("tool_input");
    if (isShell(call)) {
      return Payload.shell(id(call), command(call), payload.directory());
    }
    ToolUse use =
        EDITING_TOOLS.contains(tool)
            ? Payload.edit(
                id(call),
                input.path("file_path").asString(input.path("notebook_path").asString("")))
            : ToolUse.of(id(call), tool, Payload.plain(input));
    return use.withDirectory(payload.directory());
  }

  private static ToolUse withEarlierContent(ToolUse use, JsonNode response) {
    JsonNode earlier = response.path("originalFile");
    return earlier.isString() ? use.withEarlierContent(earlier.asString()) : use;
  }

  private static boolean isShell(JsonNode call) {
    return call.path("tool_name").asString("").equals("Bash");
  }

  private static String command(JsonNode call) {
    return call.at("/tool_input/command").asString("");
  }

  private static String id(JsonNode call) {
    return call.path("tool_use_id").asString("");
  }
}
