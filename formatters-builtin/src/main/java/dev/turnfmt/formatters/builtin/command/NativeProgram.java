package dev.turnfmt.formatters.builtin.command;

import dev.turnfmt.api.Context;
import dev.turnfmt.commands.Installation;
import dev.turnfmt.commands.Program;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/**
 * The program that an npm package's launcher starts. Going there directly saves a start of Node on
 * every run, and some launchers copy their program into {@code node_modules} first.
 *
 * @param npmPackage the package of the launcher
 * @param platformPackage how the names of the packages for each platform start
 * @param glibc how such a name ends for the usual Linux
 */
record NativeProgram(String npmPackage, String platformPackage, String glibc) {
  /** Returns the program behind a launcher, or else the launcher. */
  Program behind(Program launcher) {
    return launcher.adjusted((found, file, context) -> behind(found, context));
  }

  /** One that takes several words to start, as under Plug'n'Play, may lie in an archive. */
  Installation behind(Installation launcher, Context context) {
    if (launcher.launch().size() > 1) {
      return launcher;
    }
    String program = platformPackage + Platform.name(glibc) + "/";
    String place = "node_modules/" + program + launcher.location().getFileName();
    return fileOfPackage(launcher.location())
        .flatMap(file -> context.nearest(file, place))
        .map(folder -> folder.resolve(place))
        .filter(Files::isExecutable)
        .map(found -> new Installation(found, launcher.directory(), launcher.isLocal()))
        .orElse(launcher);
  }

  /** pnpm's launcher is a script rather than a link, so a package beside it comes first. */
  private Optional<Path> fileOfPackage(Path launcher) {
    try {
      Path beside = launcher.resolveSibling("../" + npmPackage + "/package.json").normalize();
      return Files.exists(beside)
          ? Optional.of(beside.toRealPath())
          : Optional.of(launcher.toRealPath())
              .filter(file -> file.toString().contains("/node_modules/" + npmPackage + "/"));
    } catch (IOException gone) {
      return Optional.empty();
    }
  }

  /** This machine, as npm packages name it. */
  private static final class Platform {
    static final boolean MAC = System.getProperty("os.name").startsWith("Mac");
    static final boolean ARM = System.getProperty("os.arch").equals("aarch64");
    static final boolean MUSL =
        Files.exists(Path.of("/lib/ld-musl-" + (ARM ? "aarch64" : "x86_64") + ".so.1"));

    static String name(String glibc) {
      String processor = ARM ? "arm64" : "x64";
      return MAC ? "darwin-" + processor : "linux-" + processor + (MUSL ? "-musl" : glibc);
    }
  }
}
