package dev.turnfmt.formatters.builtin.command;

import dev.turnfmt.api.Command;
import dev.turnfmt.api.CommandResult;
import dev.turnfmt.api.Context;
import dev.turnfmt.api.Evidence;
import dev.turnfmt.api.Folder;
import dev.turnfmt.api.Outcome;
import dev.turnfmt.api.Source;
import dev.turnfmt.api.ToolException;
import dev.turnfmt.formatters.builtin.evidence.Manifests;
import dev.turnfmt.formatters.builtin.evidence.Signs;
import dev.turnfmt.formatters.builtin.lookup.Installation;
import java.nio.file.Path;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** {@code biome format}. */
final class Biome extends StdinFormatter {
  static final Program PROGRAM = Program.npm("biome", "@biomejs/biome");
  static final String[] FILE_KEYS = {
    ".js", ".jsx", ".mjs", ".cjs", ".ts", ".tsx", ".mts", ".cts", ".json", ".jsonc", ".css"
  };
  private static final String[] CONFIGS = {
    "biome.json", "biome.jsonc", ".biome.json", ".biome.jsonc"
  };

  Biome() {
    super("biome", PROGRAM, FileTypes.ANY);
  }

  @Override
  Optional<Installation> find(Path file, Context context) {
    return installationFor(file, context);
  }

  static Optional<Installation> installationFor(Path file, Context context) {
    return PROGRAM
        .find(file, context)
        .map(
            found ->
                new Installation(
                    BiomeBinary.behind(found.location(), context),
                    projectOf(file).orElse(found.directory()),
                    found.isLocal()));
  }

  /** Biome gives up when it meets a root config below its working directory. */
  private static Optional<Path> projectOf(Path file) {
    return ConfigFiles.above(file, CONFIGS)
        .filter(config -> !Nested.MARK.matcher(ConfigFiles.text(config)).find())
        .findFirst()
        .map(StdinFormatter::folderOf);
  }

  /** A pattern, since loading a JSON parser would cost more than the whole run. */
  private static final class Nested {
    static final Pattern MARK =
        Pattern.compile("\"root\"\\s*:\\s*false|\"extends\"\\s*:\\s*\"//\"");
  }

  @Override
  Command command(Installation tool, Path file, Context context) {
    return tool.command("format", "--colors=off", "--stdin-file-path=" + file);
  }

  @Override
  Outcome formatWith(Installation tool, Source source, Context context) throws ToolException {
    Outcome printed = super.formatWith(tool, source, context);
    return BiomeOutput.intact(printed, source, tool.command("format", "--colors=off"), context);
  }

  @Override
  boolean ignored(Source source, CommandResult result) {
    return result.stderr().contains("The content was not formatted");
  }

  /** Biome says the same of an unknown type as of a language whose formatter is off. */
  @Override
  Outcome refused(Source source, CommandResult result) {
    return result.stderr().contains("formatter is currently disabled")
        ? Outcome.notMatched()
        : super.refused(source, result);
  }

  @Override
  Signs signs() {
    return Signs.of(Evidence.Role.LAYOUT, FILE_KEYS)
        .sign(folder -> configEnabling("formatter", folder))
        .preCommitHook("biome-format")
        .orWeakly()
        .sign(folder -> useWithoutConfig(folder, "biome-check", "biome-ci"));
  }

  static Optional<String> useWithoutConfig(Folder folder, String... hooks) {
    if (configs(folder).findAny().isPresent()) {
      return Optional.empty();
    }
    return Signs.of(Evidence.Role.LAYOUT)
        .preCommitHook(hooks)
        .npmDependency("@biomejs/biome")
        .in(folder)
        .stream()
        .findFirst()
        .map(Evidence::reason);
  }

  private static Stream<String> configs(Folder folder) {
    return Stream.of(CONFIGS).filter(folder.fileNames()::contains);
  }

  /** Returns the name of a config that does not turn off a part of Biome, such as its linter. */
  static Optional<String> configEnabling(String part, Folder folder) {
    return configs(folder)
        .filter(name -> Manifests.tree(folder, name).path(part).path("enabled").asBoolean(true))
        .findFirst();
  }
}
