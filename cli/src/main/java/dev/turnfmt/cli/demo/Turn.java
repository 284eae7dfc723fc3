package dev.turnfmt.cli.demo;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.type.TypeReference;
import tools.jackson.databind.json.JsonMapper;

/** One scripted response of the model. It edits files, or else runs a command. */
record Turn(String title, List<Edit> edits, @Nullable String command) {
  /**
   * A call of an editing tool.
   *
   * @param replace the text that gives way to the lines; without it they are the whole file
   */
  record Edit(String path, @Nullable String replace, List<String> lines) {
    String tool() {
      return replace == null ? "write" : "edit";
    }

    void applyIn(Path project) throws IOException {
      Path file = project.resolve(path);
      String text = String.join("\n", lines);
      if (replace != null) {
        String current = Files.readString(file);
        if (!current.contains(replace)) {
          throw new IOException("the demo expected " + path + " to hold: " + replace);
        }
        text = current.replace(replace, text);
      }
      Files.createDirectories(requireNonNull(file.getParent()));
      Files.writeString(file, text);
    }
  }

  static List<Turn> readAll(Path script) throws IOException {
    return JsonMapper.shared().readValue(Files.readString(script), new TypeReference<>() {});
  }
}
