package dev.turnfmt.formatters.builtin.lookup;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.turnfmt.api.ToolException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.ec4j.core.EditorConfigLoader;
import org.ec4j.core.PropertyTypeRegistry;
import org.ec4j.core.Resource;
import org.ec4j.core.model.EditorConfig;
import org.ec4j.core.model.Property;
import org.ec4j.core.model.Section;
import org.ec4j.core.model.Version;
import org.ec4j.core.parser.ErrorHandler;

/** Reads {@code .editorconfig} files. As in editors, a line that makes no sense is passed over. */
public final class EditorConfigs {
  private static final String NAME = ".editorconfig";

  private EditorConfigs() {}

  /** Returns what they say of a file now, with the values in lower case. */
  public static Map<String, String> settings(Path file) throws ToolException {
    try {
      Map<String, String> settings = new HashMap<>();
      for (Section section : sectionsFor(file)) {
        for (Property setting : section.getProperties().values()) {
          if (setting.isUnset()) {
            settings.remove(setting.getName());
          } else {
            String value = String.valueOf(setting.getSourceValue());
            settings.put(setting.getName(), value.toLowerCase(Locale.ROOT));
          }
        }
      }
      return settings;
    } catch (IOException | IndexOutOfBoundsException e) {
      throw ToolException.unavailable(
          "an .editorconfig above "
              + file
              + " cannot be read; check its permissions, and that each [section] is closed");
    }
  }

  /** Returns the sections that apply, the strongest last. */
  private static List<Section> sectionsFor(Path file) throws IOException {
    List<Section> sections = new ArrayList<>();
    boolean isRoot = false;
    for (Path folder = file.getParent(); folder != null && !isRoot; folder = folder.getParent()) {
      if (Files.exists(folder.resolve(NAME))) {
        EditorConfig config = read(folder.resolve(NAME));
        String path = folder.relativize(file).toString();
        sections.addAll(0, config.getSections().stream().filter(it -> applies(it, path)).toList());
        isRoot = config.isRoot();
      }
    }
    return sections;
  }

  private static boolean applies(Section section, String path) {
    return section.getGlob() != null
        && section.getGlob().isValid()
        && SectionGlob.of(section.getGlob().getSource()).matches(path);
  }

  /** ec4j's own reading trips over a byte order mark, and over a comment in another encoding. */
  private static EditorConfig read(Path config) throws IOException {
    String text = new String(Files.readAllBytes(config), UTF_8);
    return EditorConfigLoader.of(
            Version.CURRENT, PropertyTypeRegistry.default_(), ErrorHandler.IGNORING)
        .load(Resource.Resources.ofString(NAME, text.replace("\uFEFF", "")));
  }
}
