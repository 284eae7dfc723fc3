package dev.turnfmt.formatters.builtin.command;

import static dev.turnfmt.formatters.builtin.lookup.ConfigFiles.folderOf;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.turnfmt.api.Command;
import dev.turnfmt.api.CommandResult;
import dev.turnfmt.api.Context;
import dev.turnfmt.api.Folder;
import dev.turnfmt.api.Outcome;
import dev.turnfmt.api.Source;
import dev.turnfmt.api.Tool;
import dev.turnfmt.api.ToolException;
import dev.turnfmt.commands.CommandTool;
import dev.turnfmt.commands.FileTypes;
import dev.turnfmt.commands.Installation;
import dev.turnfmt.commands.Program;
import dev.turnfmt.commands.Survey;
import dev.turnfmt.formatters.builtin.evidence.KnownTool;
import dev.turnfmt.formatters.builtin.evidence.Signs;
import dev.turnfmt.formatters.builtin.lookup.ConfigFiles;
import dev.turnfmt.formatters.builtin.lookup.FileNames;
import dev.turnfmt.formatters.builtin.lookup.NpmPrograms;
import dev.turnfmt.formatters.builtin.report.DenoReport;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Deno's formatter and linter. */
final class DenoTools {
  private static final String[] CONFIGS = {"deno.json", "deno.jsonc"};
  private static final String NO_FILES = "No target files found";
  private static final String OWN_FLAGS =
      "--ext --json --compact --rules --fail-fast --watch-exclude --quiet -q --log-level -L -h";

  private static final Program PROGRAM =
      new NativeProgram("deno", "@deno/", "-glibc")
          .behind(
              Program.of(
                  NpmPrograms.program("deno", "deno").finder(),
                  "deno was not found in node_modules or on the PATH; install Deno"))
          .since("1.46")
          .workingFrom(CONFIGS);

  private static final CommandTool.Quirk UNLESS_EXCLUDED =
      Exclusions.unless(DenoTools::fmtExcludes);

  /** On stdin it knows neither the file's name nor its type. */
  static final Tool DENO_FMT =
      CommandTool.of("deno-fmt", PROGRAM)
          .files(
              FileTypes.of(KnownTool.Keys.SCRIPTS)
                  .or(".json .jsonc .md .markdown .mkd .mkdn .mdwn .mdown .ipynb .yaml .yml .sql")
                  .or(".css .scss .sass .less .html .vue .svelte .astro .vto .njk"))
          .stdin("fmt -")
          .perFile((run, file) -> withTypeOnStdin(offline(run), file))
          .survey(Survey.of("fmt --check", 1).noise("(?!from |Error checking).*"))
          .refusing(OWN_FLAGS)
          .quirk(UNLESS_EXCLUDED)
          .noise("\\s*at file:///_stdin.*")
          .signs(
              Signs.of(KnownTool.DENO_FMT)
                  .key("deno.json", "fmt")
                  .key("deno.jsonc", "fmt")
                  .orWeakly()
                  .file(CONFIGS))
          .before("2.4", older -> older.quirk(DenoTools::keepingByteOrderMark))
          .formatter();

  /** On stdin it would overlook the file's name, and with it the exclusions. */
  static final Tool DENO_LINT =
      CommandTool.of("deno-lint", PROGRAM)
          .files(FileTypes.of(KnownTool.Keys.SCRIPTS))
          .check("lint --json")
          .perFile((run, file) -> withoutInstalling(offline(run), file))
          .survey(Survey.of("lint --json"))
          .refusing(OWN_FLAGS)
          .unknownTypeIf(NO_FILES)
          .signs(
              Signs.of(KnownTool.DENO_LINT)
                  .key("deno.json", "lint")
                  .key("deno.jsonc", "lint")
                  .orWeakly()
                  .sign(DenoTools::configOfOwnProject))
          .linter(new DenoReport());

  private DenoTools() {}

  /** These commands have no flag against downloads, but none starts without certificates. */
  private static Command offline(Command command) {
    return command
        .withVariable("DENO_TLS_CA_STORE", "offline")
        .withVariable("DENO_NO_UPDATE_CHECK", "1")
        .withVariable("NO_COLOR", "1")
        .withVariable("RUST_BACKTRACE", "0");
  }

  /** Not every version takes every suffix. The rules for type parameters in modules are JSX's. */
  private static Command withTypeOnStdin(Command command, Path file) {
    String suffix = FileNames.extension(file);
    String type =
        switch (suffix) {
          case "mjs", "cjs" -> "js";
          case "mts", "cts" -> "tsx";
          case "markdown", "mkd", "mkdn", "mdwn", "mdown" -> "md";
          default -> suffix;
        };
    return command.arguments().contains("-")
        ? command.withArguments(List.of("--ext=" + type))
        : command;
  }

  /** Older versions keep it in a file, and drop it on stdin. */
  private static Outcome keepingByteOrderMark(
      Installation deno, Source source, Context context, CommandTool.Usual usual)
      throws ToolException {
    Outcome printed = UNLESS_EXCLUDED.format(deno, source, context, usual);
    return printed
        .content()
        .map(bytes -> new String(bytes, UTF_8))
        .filter(text -> source.text().startsWith("\ufeff") && !text.startsWith("\ufeff"))
        .map(text -> Outcome.formatted("\ufeff" + text))
        .orElse(printed);
  }

  /** A check names the file unless it passes, so any other failure is that of the config. */
  private static boolean fmtExcludes(Installation deno, Path file, Context context)
      throws ToolException {
    Exclusions.requireOnDisk(file);
    Command check = offline(deno.command("fmt", "--check", file.toString()));
    CommandResult result = context.run(check.withArguments(deno.arguments(file, context)));
    List<String> errors = result.stderr().lines().filter(it -> it.startsWith("error: ")).toList();
    if (errors.stream().allMatch(error -> error.contains("not formatted file"))) {
      return false;
    }
    if (errors.stream().anyMatch(error -> error.contains(NO_FILES))) {
      return true;
    }
    throw ToolException.unavailable(result.stderr().strip());
  }

  /**
   * To lint a package or load a plugin, Deno first makes the project's {@code node_modules}, {@code
   * vendor} and lock file from its cache. Where one is still to be made, it gets no cache.
   */
  private static Command withoutInstalling(Command command, Path file) {
    List<Path> configs = ConfigFiles.above(file, CONFIGS).toList();
    boolean wouldInstall =
        lacks("node_modules", "\"nodeModulesDir\"\\s*:\\s*(true|\"auto\")", configs)
            || lacks("vendor", "\"vendor\"\\s*:\\s*true", configs)
            || (lacks("deno.lock", "\"plugins\"\\s*:", configs) && !says("\"lock\"\\s*:", configs));
    return wouldInstall ? command.withVariable("DENO_DIR", "/dev/null") : command;
  }

  private static boolean lacks(String product, String setting, List<Path> configs) {
    return says(setting, configs)
        && configs.stream().noneMatch(config -> Files.exists(folderOf(config).resolve(product)));
  }

  private static boolean says(String setting, List<Path> configs) {
    return configs.stream().map(ConfigFiles::text).anyMatch(Pattern.compile(setting).asPredicate());
  }

  /** Many npm packages have a config only to publish with. */
  private static Optional<String> configOfOwnProject(Folder folder) {
    return Stream.of(CONFIGS)
        .filter(folder.fileNames()::contains)
        .filter(config -> !folder.fileNames().contains("package.json"))
        .findFirst();
  }
}
