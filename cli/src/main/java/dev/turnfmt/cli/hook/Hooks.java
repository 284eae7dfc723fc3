package dev.turnfmt.cli.hook;

import dev.turnfmt.cli.runtime.ExitCode;
import dev.turnfmt.cli.runtime.Refusal;
import dev.turnfmt.engine.Engine;
import dev.turnfmt.engine.Session;
import dev.turnfmt.platform.UserDirs;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import tools.jackson.core.JacksonException;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.MissingNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * Answers hosts' hooks with one engine, in the daemon or in the hook's own process. It never
 * throws.
 */
public final class Hooks {
  /** One hook call, with the caller's own surroundings. */
  public record Call(String host, InputStream payload, Path cwd, Map<String, String> env) {}

  private static final JsonMapper JSON =
      JsonMapper.builder(
              JsonFactory.builder()
                  .streamReadConstraints(
                      StreamReadConstraints.builder().maxStringLength(Integer.MAX_VALUE).build())
                  .build())
          .build();

  private static final Map<String, HostAdapter> ADAPTERS =
      Map.of(
          "claude",
          new ClaudeAdapter(),
          "codex",
          new CodexAdapter(),
          "gemini",
          new GeminiAdapter());

  private final Supplier<Engine> engine;
  private final boolean resident;

  /** A resident process warms workers for the turns to come; one that is about to exit does not. */
  public Hooks(Supplier<Engine> engine, boolean resident) {
    this.engine = engine;
    this.resident = resident;
  }

  /** Returns the text for the host, which is empty if there is nothing to say. */
  public String answer(Call call) {
    ObjectNode answer = JSON.createObjectNode();
    List<String> notices = new ArrayList<>();
    try {
      HostAdapter adapter = ADAPTERS.get(call.host());
      if (adapter == null) {
        throw new Refusal(
            "there are no hooks for \"" + call.host() + "\"; use claude, codex or gemini");
      }
      if (!"1".equals(call.env().get("TURNFMT_DISABLE"))) {
        handle(call, adapter, new Payload(parse(call.payload()), call.cwd()), answer, notices);
      }
    } catch (IOException | RuntimeException | Error e) {
      notices.add(ExitCode.describe(e));
    }
    if (!notices.isEmpty()) {
      answer.put("systemMessage", "turnfmt: " + String.join("\n", notices));
    }
    return answer.isEmpty() ? "" : JSON.writeValueAsString(answer) + "\n";
  }

  private static JsonNode parse(InputStream payload) {
    try {
      return JSON.readTree(payload);
    } catch (JacksonException notFromAHost) {
      return MissingNode.getInstance();
    }
  }

  private void handle(
      Call call, HostAdapter adapter, Payload payload, ObjectNode answer, List<String> notices)
      throws IOException {
    List<HookEvent> events = adapter.events(payload);
    if (events.isEmpty()) {
      return;
    }
    ConversationStore store = new ConversationStore(UserDirs.of(call.env()).state());
    String session = payload.text("session_id");
    String agent = payload.text("agent_id");
    boolean ending = events.get(0) instanceof HookEvent.SessionEnded;
    // A sub-agent that was interrupted never reports its end.
    for (Path file :
        ending && agent.isEmpty()
            ? store.filesOf(call.host(), session)
            : List.of(store.fileOf(call.host(), session, agent))) {
      store.update(
          file,
          conversation -> {
            boolean needed = carryOn(conversation, file, call, payload, events, notices);
            if (adapter.reachesModel(payload)) {
              HookRun.takeMessage(conversation)
                  .ifPresent(
                      message ->
                          adapter.tellModel(
                              payload,
                              message,
                              answer
                                  .putObject("hookSpecificOutput")
                                  .put("hookEventName", payload.event())));
            }
            // A session may be resumed, and its model should then hear of the last settle.
            return needed && (!ending || !conversation.untold.isEmpty());
          });
    }
  }

  /**
   * Plays the events in the agent's project, and says whether the conversation is worth keeping.
   */
  private boolean carryOn(
      Conversation conversation,
      Path file,
      Call call,
      Payload payload,
      List<HookEvent> events,
      List<String> notices) {
    Function<Path, Session.Builder> session =
        directory ->
            engine
                .get()
                .session(directory, call.env())
                .contentFolder(ConversationStore.contentOf(file));
    HookEvent first = events.get(0);
    boolean warmUp =
        resident
            && !(first instanceof HookEvent.SessionEnded)
            && (conversation.directory.isEmpty() || first instanceof HookEvent.Prompted);
    String workspace = payload.text("workspace_cwd");
    Path current =
        conversation.directoryFor(
            workspace.isEmpty() ? payload.directory() : call.cwd().resolve(workspace));
    // What is queued in the project that the agent has left would be out of scope in the next.
    conversation
        .directory
        .filter(left -> !left.equals(current) && Files.isDirectory(left))
        .map(left -> session.apply(left).warmUp(false))
        .ifPresent(left -> play(left, conversation, List.of(new HookEvent.TurnEnded()), notices));
    conversation.directory = Optional.of(current);
    return play(session.apply(current).warmUp(warmUp), conversation, events, notices);
  }

  /**
   * A conversation that cannot be played is dropped, so that it does not spoil every later hook.
   */
  private static boolean play(
      Session.Builder builder,
      Conversation conversation,
      List<HookEvent> events,
      List<String> notices) {
    try {
      return HookRun.play(builder, conversation, events, notices);
    } catch (IllegalArgumentException e) {
      notices.add(e.getMessage() + "; the session starts anew");
      return false;
    }
  }
}
