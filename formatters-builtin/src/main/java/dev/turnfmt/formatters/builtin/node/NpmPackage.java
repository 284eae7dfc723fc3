package dev.turnfmt.formatters.builtin.node;

import dev.turnfmt.api.ToolException;
import dev.turnfmt.commands.Installation;
import dev.turnfmt.formatters.builtin.lookup.PackageFiles;
import dev.turnfmt.formatters.builtin.lookup.PlugAndPlay;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * An installed npm package. Its manifest is searched as text, because loading a JSON parser would
 * take longer than all the rest of a first turn.
 *
 * @param folder its real path, which differs once another version is linked in its place
 * @param node the words that start a Node which can load it
 */
record NpmPackage(Path folder, List<String> node) {
  private static final int DEEPEST_PROGRAM = 2;
  private static final List<String> PLAIN_NODE = List.of("node");
  private static final Pattern VERSION = Pattern.compile("\"version\"\\s*:\\s*\"(\\d[^\"]*)\"");

  /** Returns the package behind an installation; a version manager's wrapper script has none. */
  static Optional<NpmPackage> of(Installation installation, String name) throws ToolException {
    if (PlugAndPlay.serves(installation)) {
      return Optional.of(new NpmPackage(installation.location(), installation.launch()));
    }
    Path real;
    try {
      real = installation.location().toRealPath();
    } catch (IOException e) {
      throw ToolException.missing(
          installation.location() + " cannot be read; install " + name + " again");
    }
    if (installation.isLocal()) {
      return Optional.of(new NpmPackage(real, PLAIN_NODE));
    }
    Pattern named = Pattern.compile("\"name\"\\s*:\\s*\"" + Pattern.quote(name) + "\"");
    return Stream.iterate(real.getParent(), Objects::nonNull, Path::getParent)
        .limit(DEEPEST_PROGRAM)
        .map(folder -> new NpmPackage(folder, PLAIN_NODE))
        .filter(candidate -> candidate.manifest().filter(named.asPredicate()).isPresent())
        .findFirst();
  }

  Optional<String> version() throws ToolException {
    String manifest =
        manifest()
            .orElseThrow(
                () ->
                    ToolException.missing(
                        folder + " has no package.json; install the project's packages again"));
    return VERSION.matcher(manifest).results().map(match -> match.group(1)).findFirst();
  }

  /** Returns the folder whose {@code node_modules} holds it, under pnpm too. */
  Optional<Path> holder() {
    int at = folder.toString().indexOf("/node_modules/");
    return at > 0 && node.equals(PLAIN_NODE)
        ? Optional.of(Path.of(folder.toString().substring(0, at)))
        : Optional.empty();
  }

  private Optional<String> manifest() {
    return PackageFiles.text(folder.resolve("package.json"));
  }
}
