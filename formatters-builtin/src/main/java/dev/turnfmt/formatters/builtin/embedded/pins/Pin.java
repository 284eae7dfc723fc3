package dev.turnfmt.formatters.builtin.embedded.pins;

import dev.turnfmt.api.ToolException;
import dev.turnfmt.commands.Versions;
import dev.turnfmt.commands.builds.Spotless;
import dev.turnfmt.commands.jars.Artifact;
import dev.turnfmt.commands.jars.Caches;
import dev.turnfmt.commands.jars.Library;
import dev.turnfmt.commands.jars.Loaders;
import dev.turnfmt.commands.jars.Pom;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** One use of a formatter in a build. */
public final class Pin {
  private final Product product;
  private final Plugin plugin;
  private final String pluginVersion;
  private final Path file;
  private final Scope scope;
  private final Map<String, String> settings;

  /**
   * @param pluginVersion empty if the build does not show it
   * @param written the build's settings, under the names of the tool's options
   */
  Pin(
      Product product,
      Plugin plugin,
      String pluginVersion,
      Path file,
      Scope scope,
      Map<String, String> written) {
    this.product = product;
    this.plugin = plugin;
    this.pluginVersion = pluginVersion;
    this.file = file;
    this.scope = scope;
    settings = new HashMap<>(written);
    addPluginDefaults();
  }

  /** Adds those of the plugin's defaults that are not the tool's own. */
  private void addPluginDefaults() {
    if (plugin.isSpotless() || plugin == Plugin.FMT_MAVEN) {
      boolean reflows = "false".equals(settings.get("skipReflowingLongStrings"));
      settings.putIfAbsent("reflowLongStrings", String.valueOf(reflows));
    }
    if (plugin.isSpotless()) {
      settings.putIfAbsent("reorderImports", "false");
    }
    if (plugin.isSpotless() && product == Product.KTLINT) {
      settings.put("codeStyle", "intellij_idea");
    }
    String commas = settings.get("manageTrailingCommas");
    if (commas != null) {
      settings.putIfAbsent(
          "trailingCommaManagementStrategy",
          Map.of("true", "complete", "false", "none").getOrDefault(commas, commas));
    }
    String style = settings.getOrDefault("style", "");
    if (plugin == Plugin.KTFMT_GRADLE
        && (style.isEmpty()
            ? isBefore("0.26")
            : style.equalsIgnoreCase("kotlinlang") && isBefore("0.20.1"))) {
      settings.putIfAbsent("trailingCommaManagementStrategy", "none");
    }
  }

  private boolean isBefore(String version) {
    return Versions.isBefore(pluginVersion, version);
  }

  /** Returns the build file that names the formatter. */
  public Path file() {
    return file;
  }

  public Scope scope() {
    return scope;
  }

  /** Returns a setting. One that could not be worked out is returned as it is written. */
  public Optional<String> setting(String name) {
    return Optional.ofNullable(settings.get(name));
  }

  /** Says what the build does, starting with its file's name. */
  public String reason() {
    return "%s has %s run %s"
        .formatted(
            file.getFileName(), plugin.isSpotless() ? "Spotless" : plugin.inBuild.title(), product);
  }

  /** Returns the command that makes the build in a folder fetch the formatter. */
  public String fetchCommand(Path folder) {
    return plugin.inBuild.command(folder);
  }

  /** Returns the version that the build names, or else the one that its plugin would take. */
  public String version(Path folder, Caches caches) throws ToolException {
    Optional<String> written = setting("version");
    String version = written.orElse(pluginVersion);
    if (!Artifact.isVersion(version)) {
      throw ToolException.missing(
          "%s does not show which version of %s it takes%s; set the option \"version\""
              .formatted(file, product, version.isEmpty() ? "" : " (\"" + version + "\")"));
    }
    if (written.isPresent()) {
      return version;
    }
    if (plugin == Plugin.KTFMT_GRADLE && isBefore("0.19")) {
      throw ToolException.missing(
          "%s %s has styles that are not ktfmt's own; upgrade it to 0.19"
              .formatted(plugin.inBuild.gradleId(), version));
    }
    Artifact runner = plugin.inBuild.artifact(version);
    return switch (plugin) {
      case PALANTIR_GRADLE, SPRING_MAVEN, SPRING_GRADLE -> version;
      case SPOTLESS_MAVEN, SPOTLESS_GRADLE -> spotlessDefault(spotless(folder, caches));
      case FMT_MAVEN, KTFMT_GRADLE, KTLINT_GRADLE, KOTLINTER ->
          caches
              .jar(runner)
              .flatMap(Pin::recordedKtfmtVersion)
              .or(() -> Pom.versionNeededBy(runner, product.module(), caches))
              .orElseThrow(() -> unfetched(folder));
    };
  }

  /** Says whether the build would fetch this very version. */
  public boolean takes(String version, Path folder, Caches caches) {
    try {
      return version(folder, caches).equals(version);
    } catch (ToolException unknown) {
      return false;
    }
  }

  /** Returns the library of the build's own Spotless. */
  public Spotless spotless(Path folder, Caches caches) throws ToolException {
    return Spotless.of(plugin.inBuild.artifact(pluginVersion), caches, Loaders.SHARED)
        .orElseThrow(() -> unfetched(folder));
  }

  private String spotlessDefault(Spotless spotless) throws ToolException {
    try {
      return spotless.defaultVersion(product.spotlessStep);
    } catch (ReflectiveOperationException | LinkageError e) {
      throw ToolException.missing(
          "Spotless %s does not say which version of %s it takes (%s); set the option \"version\""
              .formatted(pluginVersion, product, Library.thrown(e)));
    }
  }

  private static Optional<String> recordedKtfmtVersion(Path pluginJar) {
    try (FileSystem jar = FileSystems.newFileSystem(pluginJar)) {
      String record = Files.readString(jar.getPath("com/ncorti/ktfmt/gradle/ktfmt-version.txt"));
      return Optional.of(record.substring(record.lastIndexOf(':') + 1).strip());
    } catch (IOException none) {
      return Optional.empty();
    }
  }

  private ToolException unfetched(Path folder) {
    return ToolException.missing(
        plugin.inBuild.unfetched(product.toString(), pluginVersion, folder));
  }
}
