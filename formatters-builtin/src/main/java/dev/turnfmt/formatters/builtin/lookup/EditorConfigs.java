package dev.turnfmt.formatters.builtin.lookup;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toMap;

import dev.turnfmt.api.ToolException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import org.ec4j.core.EditorConfigLoader;
import org.ec4j.core.PropertyTypeRegistry;
import org.ec4j.core.Resource;
import org.ec4j.core.ResourcePropertiesService;
import org.ec4j.core.model.Version;
import org.ec4j.core.parser.ErrorHandler;

/** Reads {@code .editorconfig} files. As in editors, a line that makes no sense is passed over. */
public final class EditorConfigs {
  private EditorConfigs() {}

  /** Returns what they say of a file now, with the values in lower case. */
  public static Map<String, String> settings(Path file) throws ToolException {
    try {
      return ResourcePropertiesService.builder()
          .cache((config, loader) -> loader.load(leniently(config)))
          .loader(
              EditorConfigLoader.of(
                  Version.CURRENT, PropertyTypeRegistry.default_(), ErrorHandler.IGNORING))
          .build()
          .queryProperties(Resource.Resources.ofPath(file, UTF_8))
          .getProperties()
          .entrySet()
          .stream()
          .collect(
              toMap(
                  Map.Entry::getKey,
                  setting ->
                      String.valueOf(setting.getValue().getSourceValue())
                          .toLowerCase(Locale.ROOT)));
    } catch (IOException | IndexOutOfBoundsException e) {
      throw ToolException.unavailable(
          "an .editorconfig above "
              + file
              + " cannot be read; check its permissions, and that each [section] is closed");
    }
  }

  /** ec4j's own reading trips over a byte order mark, and over a comment in another encoding. */
  private static Resource leniently(Resource config) throws IOException {
    String text = new String(Files.readAllBytes(Path.of(config.getPath().toString())), UTF_8);
    return Resource.Resources.ofString(".editorconfig", text.replace("\uFEFF", ""));
  }
}
