package dev.turnfmt.cli.settings;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.turnfmt.cli.runtime.Refusal;
import dev.turnfmt.platform.AtomicFiles;
import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonPointer;
import tools.jackson.core.TokenStreamLocation;
import tools.jackson.core.json.JsonReadFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** JSON settings on disk: a host's, or a project's config. */
public record SettingsFile(Path path) {
  /** Returns the text, which is empty if there is no file. Refuses what does not parse. */
  public JsonText read() throws IOException {
    return read(false);
  }

  /** Reads as {@link #read} does, for a format that allows them. */
  public JsonText readWithTrailingCommas() throws IOException {
    return read(true);
  }

  private JsonText read(boolean allowsTrailingCommas) throws IOException {
    try {
      JsonText json =
          new JsonText(Files.exists(path) ? Files.readString(path) : "", allowsTrailingCommas);
      if (!json.tree().isMissingNode()) {
        require(
            json, JsonPointer.empty(), json.tree().isObject(), "the settings must be an object");
      }
      return json;
    } catch (CharacterCodingException e) {
      throw new Refusal(
          path + " is not UTF-8, so it is left alone. Save it as UTF-8 and try again.");
    } catch (JacksonException e) {
      TokenStreamLocation location = e.getLocation();
      throw refusal(
          location == null ? 1 : location.getLineNr(), "not valid JSON: " + e.getOriginalMessage());
    }
  }

  /** Reads settings that turnfmt only looks at. Their faults are the host's to report. */
  public JsonNode readLeniently() {
    try {
      return JsonMapper.builder()
          .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS, JsonReadFeature.ALLOW_TRAILING_COMMA)
          .build()
          .readTree(path);
    } catch (JacksonException missingOrFaulty) {
      return JsonMapper.shared().missingNode();
    }
  }

  /** Refuses the file unless a rule holds for one of its values. */
  public void require(JsonText json, JsonPointer value, boolean holds, String rule) {
    if (!holds) {
      throw refusal(json.line(value), rule);
    }
  }

  /** Replaces the content in one step, behind any symlink and with the same mode. */
  public void write(String text) throws IOException {
    if (!Files.exists(path)) {
      Path folder = requireNonNull(path.getParent());
      if (!Files.isDirectory(folder)) {
        Files.createDirectories(folder);
      }
      Files.writeString(path, text);
      return;
    }
    Path real = path.toRealPath();
    if (!Files.isWritable(real)) {
      throw new AccessDeniedException(real.toString());
    }
    AtomicFiles.replace(real, text.getBytes(UTF_8));
  }

  /** Deletes the file. A symlink stays, and points at empty settings. */
  public void delete() throws IOException {
    if (Files.isSymbolicLink(path)) {
      write("{}\n");
    } else {
      Files.delete(path);
    }
  }

  private Refusal refusal(long line, String fault) {
    return new Refusal(
        "%s:%d: %s. The file is left alone: correct that line and try again."
            .formatted(path, line, fault));
  }
}
