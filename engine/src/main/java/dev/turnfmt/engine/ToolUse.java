package dev.turnfmt.engine;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** One call of one of the agent's tools. It is immutable. */
public final class ToolUse {
  private final String id;
  private final String tool;
  private final Map<String, Object> input;
  private final Path directory;
  private final Optional<String> earlierContent;

  private ToolUse(
      String id,
      String tool,
      Map<String, Object> input,
      Path directory,
      Optional<String> earlierContent) {
    this.directory = requireNonNull(directory);
    this.earlierContent = earlierContent;
    this.id = requireNonNull(id);
    this.tool = requireNonNull(tool);
    this.input = input;
  }

  /**
   * Describes a call.
   *
   * @param id what pairs the call's announcement with its result
   * @param tool {@code write} or {@code edit}, whose input has a {@code path} and, if the tool also
   *     moves the file, its old path as {@code movedFrom}, or else has an {@code apply_patch}
   *     envelope as {@code patch}; {@code bash}, whose input has a {@code command}; or any other
   *     name, which counts if {@code customMutationTools} lists it
   * @param input the arguments, as strings, {@link Path}s, lists and maps
   */
  public static ToolUse of(String id, String tool, Map<String, ?> input) {
    return new ToolUse(id, tool, new HashMap<>(input), Path.of(""), Optional.empty());
  }

  /** Describes a call that writes a whole file. A relative path starts at its directory. */
  public static ToolUse write(String id, Path file) {
    return of(id, "write", Map.of("path", file));
  }

  /** Describes a call that changes a file. A relative path starts at its directory. */
  public static ToolUse edit(String id, Path file) {
    return of(id, "edit", Map.of("path", file));
  }

  /** Describes a call that runs a shell command. */
  public static ToolUse bash(String id, String command) {
    return of(id, "bash", Map.of("command", command));
  }

  /** Returns this call as one that runs in another directory than the session's. */
  public ToolUse withDirectory(Path directory) {
    return new ToolUse(id, tool, input, directory, earlierContent);
  }

  /**
   * Returns this edit with the text that its file held before, for a host that announces no calls
   * but knows it.
   */
  public ToolUse withEarlierContent(String text) {
    return new ToolUse(id, tool, input, directory, Optional.of(text));
  }

  Path directory() {
    return directory;
  }

  Optional<String> earlierContent() {
    return earlierContent;
  }

  String id() {
    return id;
  }

  String tool() {
    return tool;
  }

  Map<String, Object> input() {
    return input;
  }

  @Override
  public String toString() {
    return tool + " " + id;
  }
}
