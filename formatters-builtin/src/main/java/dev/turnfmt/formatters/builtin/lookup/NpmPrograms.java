package dev.turnfmt.formatters.builtin.lookup;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.turnfmt.api.Context;
import dev.turnfmt.commands.Installation;
import dev.turnfmt.commands.Program;
import dev.turnfmt.formatters.builtin.evidence.Manifests;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** Finds the programs that npm packages bring. */
public final class NpmPrograms {
  /** How ELF and Mach-O files start. */
  private static final Set<String> NATIVE =
      Set.of("\177ELF", "\317\372\355\376", "\312\376\272\276");

  private NpmPrograms() {}

  /** Describes a program of an npm package, which may also be on the {@code PATH}. */
  public static Program program(String name, String npmPackage) {
    String hint = "run `npm install --save-dev " + npmPackage + "`";
    Program usual = Program.of(name, hint, "node_modules/.bin");
    return usual.withFinder((file, context) -> find(usual, name, npmPackage, file, context));
  }

  private static Optional<Installation> find(
      Program program, String name, String npmPackage, Path file, Context context) {
    Optional<Installation> usual = program.finder().find(file, context);
    return PlugAndPlay.orElse(usual, npmPackage, file, context)
        .flatMap(found -> PlugAndPlay.serves(found) ? programOf(found, name) : usual);
  }

  private static Optional<Installation> programOf(Installation npmPackage, String name) {
    Path folder = npmPackage.location();
    JsonNode bin =
        Manifests.json(PackageFiles.text(folder.resolve("package.json")).orElse("")).path("bin");
    return (bin.isString() ? bin : bin.path(name))
        .stringValueOpt()
        .map(relative -> folder.resolve(relative).normalize())
        .map(program -> launched(program, npmPackage));
  }

  private static Installation launched(Path program, Installation npmPackage) {
    Path real = PackageFiles.withoutVirtual(program);
    List<String> launch =
        isNative(real)
            ? List.of(real.toString())
            : Stream.concat(npmPackage.launch().stream(), Stream.of(program.toString())).toList();
    return new Installation(real, npmPackage.directory(), true, launch);
  }

  private static boolean isNative(Path program) {
    try (InputStream in = Files.newInputStream(program)) {
      return NATIVE.contains(new String(in.readNBytes(4), ISO_8859_1));
    } catch (IOException zipped) {
      return false;
    }
  }
}
