package dev.turnfmt.engine.track;

import static java.util.stream.Collectors.joining;

import dev.turnfmt.engine.config.Config;
import dev.turnfmt.engine.shell.Move;
import dev.turnfmt.platform.FileTree;
import dev.turnfmt.platform.Misnamed;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Knows which tools write files, and where their input names them. */
public record EditTools(Path cwd, Path home) {
  private static final Pattern ODD_SPACES =
      Pattern.compile("[\\u00A0\\u2000-\\u200A\\u202F\\u205F\\u3000]");

  /** Returns what a tool does to files, which is nothing unless it is known to edit. */
  public Edits of(String tool, Map<String, Object> input, Config config) {
    if (tool.equals("write") || tool.equals("edit")) {
      return input.containsKey("path") ? ofOneFile(input) : ofPatch("patch", input);
    }
    Config.CustomTool custom = config.customTools().getOrDefault(tool, Config.CustomTool.NONE);
    return custom
        .patchField()
        .map(field -> ofPatch(field, input))
        .orElseGet(() -> new Edits(filesAt(custom.pathFields(), input), List.of(), List.of()));
  }

  private Edits ofOneFile(Map<String, Object> input) {
    List<Path> written = filesAt(List.of("path"), input);
    List<Move> moves =
        filesAt(List.of("movedFrom"), input).stream()
            .limit(1)
            .flatMap(from -> written.stream().map(to -> new Move(from, to)))
            .toList();
    return new Edits(written, moves, List.of());
  }

  /** Patch tools take a leading {@code @} or {@code ~} as part of the name. */
  private Edits ofPatch(String field, Map<String, Object> input) {
    String envelopes =
        valuesAt(field, input).stream()
            .filter(String.class::isInstance)
            .map(String.class::cast)
            .collect(joining("\n"));
    return PatchEnvelope.read(
        envelopes, name -> resolve(Misnamed.mended(name.startsWith("/") ? name : "./" + name)));
  }

  private List<Path> filesAt(List<String> fields, Map<String, Object> input) {
    List<Path> files = new ArrayList<>();
    for (String field : fields) {
      for (Object value : valuesAt(field, input)) {
        if (value instanceof String path && !path.isEmpty()) {
          resolve(Misnamed.mended(path)).ifPresent(files::add);
        } else if (value instanceof Path path) {
          files.add(FileTree.real(cwd.resolve(path))); // It was not typed, so it needs no tidying.
        }
      }
    }
    return files;
  }

  private static List<?> valuesAt(String field, Map<String, Object> input) {
    Stream<?> values = Stream.of(input);
    for (String name : field.split("\\.")) {
      values =
          values.flatMap(
              each -> elements(each instanceof Map<?, ?> members ? members.get(name) : null));
    }
    return values.toList();
  }

  /** A dotted path fans out over every list on its way. */
  private static Stream<?> elements(@Nullable Object value) {
    return value instanceof List<?> list ? list.stream() : Stream.ofNullable(value);
  }

  /**
   * Reads a path as editing tools do. Where they would tidy it, the literal one counts if only that
   * exists.
   */
  private Optional<Path> resolve(String typed) {
    try {
      String tidied = typed.startsWith("@") ? typed.substring(1) : typed;
      tidied = ODD_SPACES.matcher(tidied).replaceAll(" ");
      Path path =
          tidied.startsWith("file://")
              ? Path.of(URI.create(tidied))
              : tidied.startsWith("~/") ? home.resolve(tidied.substring(2)) : cwd.resolve(tidied);
      boolean literal =
          !tidied.equals(typed) && !path.toFile().exists() && cwd.resolve(typed).toFile().exists();
      return Optional.of(FileTree.real(literal ? cwd.resolve(typed) : path.normalize()));
    } catch (IllegalArgumentException notAPath) {
      return Optional.empty();
    }
  }
}
