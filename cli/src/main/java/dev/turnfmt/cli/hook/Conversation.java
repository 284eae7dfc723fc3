package dev.turnfmt.cli.hook;

import dev.turnfmt.engine.setup.Project;
import dev.turnfmt.platform.FileTree;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Base64;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/**
 * What is carried from one hook of an agent to its next, in whichever process that runs. It is
 * stored as a line of JSON, followed by the engine's state as it is. Version 1 is that line alone,
 * with the engine's state in base64 as {@code engine}.
 */
final class Conversation {
  static final String DAMAGED =
      "This session's state is damaged or of a newer turnfmt, so it starts anew. Run `turnfmt"
          + " format --changed` for any files that were still queued.";

  private static final int VERSION = 2;
  private static final int MAX_MESSAGE_CHARACTERS = 7990;
  private static final int MAX_NOTICE_CHARACTERS = 50_000;

  /** Empty until the first hook has run. */
  byte[] engineState = {};

  Optional<Path> directory = Optional.empty();
  Optional<HookEvent.ShellBegins> runningShell = Optional.empty();

  /** Messages that wait for a request that the host makes anyway. */
  final Untold messages = new Untold(MAX_MESSAGE_CHARACTERS, "\n\n");

  /** What the person has yet to be shown. */
  final Untold notices = new Untold(MAX_NOTICE_CHARACTERS, "\n");

  /** The hash of the latest payload that led to a failure. */
  Optional<Integer> lastFailedPayload = Optional.empty();

  /** The hold that the latest payload led to. Its text is also a message, until it is told. */
  Optional<Held> held = Optional.empty();

  /** Whether a hook's process was killed since the last flush, perhaps after it had written. */
  boolean wasInterrupted;

  /** The calls of this turn that were counted already. */
  final Set<String> finished = new LinkedHashSet<>();

  record Held(int payloadHash, String text) {}

  /** Reads a stored conversation; a damaged one starts anew, and says so. */
  static Conversation parse(byte[] stored) {
    try {
      return read(stored);
    } catch (JacksonException | IllegalArgumentException | IndexOutOfBoundsException damaged) {
      Conversation conversation = new Conversation();
      conversation.notices.add(DAMAGED);
      return conversation;
    }
  }

  private static Conversation read(byte[] stored) {
    int lineEnd = 0;
    while (lineEnd < stored.length && stored[lineEnd] != '\n') {
      lineEnd++;
    }
    JsonNode json = JsonMapper.shared().readTree(stored, 0, lineEnd);
    Conversation conversation = new Conversation();
    conversation.engineState =
        switch (json.path("version").asInt(0)) {
          case 1 -> Base64.getDecoder().decode(json.path("engine").asString());
          case VERSION -> Arrays.copyOfRange(stored, lineEnd + 1, stored.length);
          default -> throw new IllegalArgumentException("an unknown version");
        };
    conversation.directory = json.optional("directory").map(path -> Path.of(path.asString()));
    if (conversation.directory.isPresent() && lineEnd + 1 == stored.length) {
      throw new IllegalArgumentException("it was cut short");
    }
    conversation.wasInterrupted = json.has("interrupted");
    conversation.runningShell =
        json.optional("shell")
            .map(
                shell ->
                    new HookEvent.ShellBegins(
                        shell.path("id").asString(),
                        shell.path("command").asString(),
                        Path.of(shell.path("directory").asString())));
    conversation.lastFailedPayload = json.optional("failed").map(JsonNode::asInt);
    conversation.held =
        json.optional("held")
            .map(held -> new Held(held.path("payload").asInt(), held.path("text").asString()));
    json.path("untold").forEach(message -> conversation.messages.add(message.asString()));
    json.path("notices").forEach(notice -> conversation.notices.add(notice.asString()));
    json.path("finished").forEach(id -> conversation.finished.add(id.asString()));
    return conversation;
  }

  boolean hasNews() {
    return !messages.isEmpty() || !notices.isEmpty();
  }

  /** Takes over what another has yet to tell. */
  void takeNewsOf(Conversation other) {
    other.messages.texts().forEach(messages::add);
    other.notices.texts().forEach(notices::add);
    other.messages.strikeOut(other.messages.texts());
    other.notices.strikeOut(other.notices.texts());
  }

  byte[] toBytes() {
    ObjectNode json = JsonNodeFactory.instance.objectNode().put("version", VERSION);
    directory.ifPresent(path -> json.put("directory", path.toString()));
    runningShell.ifPresent(
        shell ->
            json.putObject("shell")
                .put("id", shell.id())
                .put("command", shell.command())
                .put("directory", shell.directory().toString()));
    lastFailedPayload.ifPresent(hash -> json.put("failed", hash));
    held.ifPresent(
        it -> json.putObject("held").put("payload", it.payloadHash()).put("text", it.text()));
    if (wasInterrupted) {
      json.put("interrupted", true);
    }
    messages.texts().forEach(json.putArray("untold")::add);
    notices.texts().forEach(json.putArray("notices")::add);
    finished.forEach(json.putArray("finished")::add);
    byte[] line = JsonMapper.shared().writeValueAsBytes(json);
    return ByteBuffer.allocate(line.length + 1 + engineState.length)
        .put(line)
        .put((byte) '\n')
        .put(engineState)
        .array();
  }

  /**
   * Returns the session's working directory, which stays put until the agent enters another
   * project.
   */
  Path directoryFor(Path current) {
    Path existing = FileTree.upward(current).filter(Files::isDirectory).findFirst().orElse(current);
    return directory
        .filter(first -> Files.isDirectory(first) && !isAnotherProject(existing, first))
        .orElse(existing);
  }

  private static boolean isAnotherProject(Path current, Path first) {
    if (!current.startsWith(first)) {
      return Project.holdsConfig(current) || FileTree.workTree(current).isPresent();
    }
    List<Path> between =
        FileTree.upward(current).takeWhile(folder -> !folder.equals(first)).toList();
    return between.stream().anyMatch(FileTree::isWorkTree)
        && (between.stream().anyMatch(Project::holdsConfig) || FileTree.workTree(first).isEmpty());
  }
}
