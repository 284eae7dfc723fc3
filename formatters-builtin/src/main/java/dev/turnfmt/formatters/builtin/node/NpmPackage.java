package dev.turnfmt.formatters.builtin.node;

import dev.turnfmt.api.ToolException;
import dev.turnfmt.commands.Installation;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.json.JsonMapper;

/**
 * An installed npm package.
 *
 * @param folder its real path, which differs once another version is linked in its place
 */
record NpmPackage(Path folder) {
  private static final int DEEPEST_PROGRAM = 2;

  /** Returns the package behind an installation; a version manager's wrapper script has none. */
  static Optional<NpmPackage> of(Installation installation, String name) throws ToolException {
    Path real;
    try {
      real = installation.location().toRealPath();
    } catch (IOException e) {
      throw ToolException.unavailable(
          installation.location() + " cannot be read; install " + name + " again");
    }
    if (installation.isLocal()) {
      return Optional.of(new NpmPackage(real));
    }
    return Stream.iterate(real.getParent(), Objects::nonNull, Path::getParent)
        .limit(DEEPEST_PROGRAM)
        .map(NpmPackage::new)
        .filter(candidate -> candidate.field("name").equals(Optional.of(name)))
        .findFirst();
  }

  /** Returns a string field of its {@code package.json}. */
  Optional<String> field(String name) {
    try {
      return JsonMapper.shared()
          .readTree(folder.resolve("package.json"))
          .path(name)
          .stringValueOpt();
    } catch (JacksonException e) {
      return Optional.empty();
    }
  }
}
