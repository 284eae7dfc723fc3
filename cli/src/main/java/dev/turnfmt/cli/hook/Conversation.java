package dev.turnfmt.cli.hook;

import dev.turnfmt.engine.setup.Project;
import dev.turnfmt.platform.FileTree;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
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
  private static final int VERSION = 2;

  /** Empty until the first hook has run. */
  byte[] engineState = {};

  Optional<Path> directory = Optional.empty();
  Optional<HookEvent.ShellBegins> runningShell = Optional.empty();

  /** Messages that wait for a request that the host makes anyway. */
  final List<String> untold = new ArrayList<>();

  /** The calls of this turn that were counted already. */
  final Set<String> finished = new LinkedHashSet<>();

  /** Reads a stored conversation; a damaged one starts anew. */
  static Conversation parse(byte[] stored) {
    Conversation conversation = new Conversation();
    try {
      int lineEnd = 0;
      while (lineEnd < stored.length && stored[lineEnd] != '\n') {
        lineEnd++;
      }
      JsonNode json = JsonMapper.shared().readTree(stored, 0, lineEnd);
      int version = json.path("version").asInt(0);
      if (version == 1 || version == VERSION) {
        conversation.engineState =
            version == 1
                ? Base64.getDecoder().decode(json.path("engine").asString())
                : Arrays.copyOfRange(stored, lineEnd + 1, stored.length);
        conversation.directory = json.optional("directory").map(path -> Path.of(path.asString()));
        conversation.runningShell =
            json.optional("shell")
                .map(
                    shell ->
                        new HookEvent.ShellBegins(
                            shell.path("id").asString(),
                            shell.path("command").asString(),
                            Path.of(shell.path("directory").asString())));
        json.path("untold").forEach(message -> conversation.untold.add(message.asString()));
        json.path("finished").forEach(id -> conversation.finished.add(id.asString()));
      }
      return conversation;
    } catch (JacksonException | IllegalArgumentException damaged) {
      return new Conversation();
    }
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
    untold.forEach(json.putArray("untold")::add);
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
