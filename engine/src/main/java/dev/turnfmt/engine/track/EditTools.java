package dev.turnfmt.engine.track;

import dev.turnfmt.engine.config.Config;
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

  /** Returns the files that a tool writes, if it is one that does. */
  public List<Path> filesOf(String tool, Map<String, Object> input, Config config) {
    return filesAt(
        isBuiltIn(tool) ? List.of("path") : config.customTools().getOrDefault(tool, List.of()),
        input);
  }

  /** Returns the name that an edit's file had before, if the edit also moves it. */
  public Optional<Path> movedFrom(String tool, Map<String, Object> input) {
    return filesAt(isBuiltIn(tool) ? List.of("movedFrom") : List.of(), input).stream().findFirst();
  }

  private static boolean isBuiltIn(String tool) {
    return tool.equals("write") || tool.equals("edit");
  }

  private List<Path> filesAt(List<String> fields, Map<String, Object> input) {
    List<Path> files = new ArrayList<>();
    for (String field : fields) {
      Stream<?> values = Stream.of(input);
      for (String name : field.split("\\.")) {
        values =
            values.flatMap(
                each -> elements(each instanceof Map<?, ?> members ? members.get(name) : null));
      }
      for (Object value : values.toList()) {
        if (value instanceof String path && !path.isEmpty()) {
          resolve(Misnamed.mended(path)).ifPresent(files::add);
        } else if (value instanceof Path path) {
          files.add(FileTree.real(cwd.resolve(path))); // It was not typed, so it needs no tidying.
        }
      }
    }
    return files;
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
