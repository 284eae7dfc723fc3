package dev.turnfmt.formatters.builtin.command;

import dev.turnfmt.api.Context;
import dev.turnfmt.api.Evidence;
import dev.turnfmt.api.Folder;
import dev.turnfmt.commands.Installation;
import dev.turnfmt.commands.Program;
import dev.turnfmt.formatters.builtin.evidence.KnownTool;
import dev.turnfmt.formatters.builtin.evidence.Manifests;
import dev.turnfmt.formatters.builtin.evidence.Signs;
import dev.turnfmt.formatters.builtin.lookup.ConfigFiles;
import java.nio.file.Path;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What a project's Biome configs say. */
final class BiomeProject {
  private static final String[] CONFIGS = {
    "biome.json", "biome.jsonc", ".biome.json", ".biome.jsonc"
  };

  /** A pattern, since loading a JSON parser would cost more than the whole run. */
  private static final Pattern NESTED =
      Pattern.compile("\"root\"\\s*:\\s*false|\"extends\"\\s*:\\s*\"//\"");

  private static final NativeProgram NATIVE =
      new NativeProgram("@biomejs/biome", "@biomejs/cli-", "");

  private BiomeProject() {}

  /**
   * Returns the native program behind a launcher, working from the file's root config: Biome gives
   * up when it meets one below its working directory.
   */
  static Program serving(Program launcher) {
    return launcher.adjusted(BiomeProject::direct);
  }

  private static Installation direct(Installation launcher, Path file, Context context) {
    boolean launcherChooses = context.environment("BIOME_BINARY").isPresent();
    Installation biome = launcherChooses ? launcher : NATIVE.behind(launcher, context);
    return rootOf(file).map(biome::in).orElse(biome);
  }

  private static Optional<Path> rootOf(Path file) {
    return ConfigFiles.above(file, CONFIGS)
        .filter(config -> !NESTED.matcher(ConfigFiles.text(config)).find())
        .findFirst()
        .map(ConfigFiles::folderOf);
  }

  /** Returns the name of a config that does not turn off a part of Biome, such as its linter. */
  static Optional<String> configEnabling(String part, Folder folder) {
    return configs(folder)
        .filter(name -> Manifests.tree(folder, name).path(part).path("enabled").asBoolean(true))
        .findFirst();
  }

  static Optional<String> useWithoutConfig(Folder folder) {
    Signs use = Signs.of(KnownTool.BIOME).npmDependency("@biomejs/biome");
    return configs(folder).findAny().isPresent()
        ? Optional.empty()
        : use.apply(folder).stream().findFirst().map(Evidence::reason);
  }

  private static Stream<String> configs(Folder folder) {
    return Stream.of(CONFIGS).filter(folder.fileNames()::contains);
  }
}
