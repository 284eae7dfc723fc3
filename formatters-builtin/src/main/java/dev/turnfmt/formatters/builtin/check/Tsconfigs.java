package dev.turnfmt.formatters.builtin.check;

import static dev.turnfmt.formatters.builtin.lookup.ConfigFiles.folderOf;

import dev.turnfmt.api.Context;
import dev.turnfmt.commands.Installation;
import dev.turnfmt.formatters.builtin.evidence.Manifests;
import dev.turnfmt.formatters.builtin.lookup.ConfigFiles;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import tools.jackson.databind.JsonNode;

/**
 * The TypeScript projects that a user's {@code args} ask for.
 *
 * @param targets configs or their folders
 * @param builds whether referenced projects count too, as with {@code tsc --build}
 * @param options the other arguments
 */
record Tsconfigs(List<String> targets, boolean builds, List<String> options) {
  private static final String USUAL = "tsconfig.json";

  static Tsconfigs of(List<String> arguments) {
    List<String> targets = new ArrayList<>();
    List<String> options = new ArrayList<>();
    boolean builds = false;
    boolean expectsTarget = false;
    for (String word : arguments) {
      if (word.matches("-b|--build")) {
        builds = expectsTarget = true;
      } else if (word.matches("-p|--project")) {
        expectsTarget = true;
      } else if (word.matches("--(verbose|force|stopBuildOnErrors)")) {
        expectsTarget = builds;
      } else if (expectsTarget && !word.startsWith("-")) {
        targets.add(word);
      } else {
        options.add(word);
        expectsTarget = builds && word.equals("--noEmit");
      }
    }
    return new Tsconfigs(targets.isEmpty() ? List.of(".") : targets, builds, options);
  }

  /** Returns the nearest folder with the first target, or for a build the one that builds it. */
  static Optional<Path> home(Path file, Context context) {
    Tsconfigs wanted = of(context.arguments());
    Path marker = config(Path.of(wanted.targets.get(0)).normalize());
    if (marker.isAbsolute()) {
      return Optional.of(context.projectRoot());
    }
    Optional<Path> nearest = Installation.packageOf(file, List.of(marker.toString()), context);
    return wanted.builds && marker.getNameCount() == 1
        ? nearest.map(it -> outermost(it.resolve(marker), Installation.top(file, context)))
        : nearest;
  }

  private static Path outermost(Path config, Path top) {
    Path folder = folderOf(config);
    return folder.equals(top)
        ? folder
        : ConfigFiles.above(folder, String.valueOf(config.getFileName()))
            .filter(outer -> outer.startsWith(top))
            .filter(outer -> references(outer).stream().anyMatch(it -> folderOf(it).equals(folder)))
            .findFirst()
            .map(outer -> outermost(outer, top))
            .orElse(folder);
  }

  /** Returns the configs to check. One that only lists others stands for those. */
  List<Path> in(Path folder) {
    List<Path> found = new ArrayList<>();
    Set<Path> seen = new HashSet<>();
    targets.forEach(target -> collect(config(folder.resolve(target).normalize()), seen, found));
    return found;
  }

  private void collect(Path config, Set<Path> seen, List<Path> found) {
    if (!seen.add(config)) {
      return;
    }
    JsonNode settings = read(config);
    boolean onlyLists =
        !settings.path("references").isEmpty()
            && (settings.has("files") || settings.has("include"))
            && settings.path("files").isEmpty()
            && settings.path("include").isEmpty();
    if (builds || onlyLists) {
      references(config).forEach(other -> collect(other, seen, found));
    }
    boolean mayInheritFiles =
        settings.has("extends") && !(settings.has("files") && settings.has("include"));
    if (!onlyLists || mayInheritFiles) {
      found.add(config);
    }
  }

  static List<Path> references(Path config) {
    return read(config)
        .path("references")
        .valueStream()
        .map(it -> config(config.resolveSibling(it.path("path").asString("")).normalize()))
        .toList();
  }

  private static Path config(Path target) {
    boolean isFolder = target.isAbsolute() && Files.isDirectory(target);
    return target.toString().endsWith(".json") && !isFolder ? target : target.resolve(USUAL);
  }

  private static JsonNode read(Path config) {
    return Manifests.json(ConfigFiles.text(config));
  }
}
