package dev.turnfmt.formatters.builtin.command;

import static java.util.stream.Collectors.joining;

import dev.turnfmt.api.Command;
import dev.turnfmt.api.CommandResult;
import dev.turnfmt.api.Context;
import dev.turnfmt.api.Evidence;
import dev.turnfmt.api.Folder;
import dev.turnfmt.api.Tool;
import dev.turnfmt.api.ToolException;
import dev.turnfmt.commands.CommandTool;
import dev.turnfmt.commands.Installation;
import dev.turnfmt.commands.Program;
import dev.turnfmt.commands.Survey;
import dev.turnfmt.commands.ToolBuilder;
import dev.turnfmt.formatters.builtin.evidence.KnownTool;
import dev.turnfmt.formatters.builtin.evidence.Manifests;
import dev.turnfmt.formatters.builtin.evidence.Signs;
import dev.turnfmt.formatters.builtin.lookup.NpmPrograms;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** dprint, which formats whatever the plugins in its config know. */
final class DprintTools {
  private static final String[] CONFIGS = {
    "dprint.json",
    "dprint.jsonc",
    ".dprint.json",
    ".dprint.jsonc",
    ".config/dprint.json",
    ".config/dprint.jsonc"
  };

  /** For words in the addresses of plugins, the suffixes that {@code init} gives them. */
  private static final Map<String, String> PLUGINS =
      Map.of(
          "typescript|biome|oxc|prettier", KnownTool.Keys.SCRIPTS,
          "(?<!\\.)json|biome|prettier", ".json .jsonc",
          "markdown|prettier", ".md",
          "malva|prettier", ".css .scss .less",
          "markup_fmt|markup", ".html .vue .svelte .astro",
          "yaml|pretty_yaml|prettier", ".yaml .yml",
          "graphql|pretty_graphql", ".graphql",
          "toml", ".toml",
          "ruff", ".py .pyi");

  /** How each version words a download that {@link #offline} has stopped. */
  private static final List<String> STOPPED_DOWNLOAD =
      List.of("Malformed proxy", "Invalid proxy offline:", "certificate store \"offline\"");

  private static final String NOT_FETCHED =
      "a plugin or config that it needs is not in its cache, and turnfmt downloads nothing; run"
          + " `dprint check` once in the folder of its config";

  private static final Program PROGRAM =
      new NativeProgram("dprint", "@dprint/", "-glibc")
          .behind(NpmPrograms.program("dprint", "dprint"))
          .since("0.47")
          .workingFrom(CONFIGS);

  /** A run that ends with 1 may have lost a whole plugin. */
  private static final Survey SURVEY =
      Survey.of("check --list-different --incremental=false --allow-no-files", 20);

  /**
   * It repeats itself on a file, and not on stdin. Some flags take any number of values, which
   * {@code --} ends. Older versions take each path as a glob, and slow down sharply with many.
   */
  static final Tool DPRINT =
      needingFetchedPlugins(CommandTool.of("dprint", PROGRAM))
          .stdin("fmt --stdin {path}")
          .needsSecondPass()
          .survey(SURVEY)
          .perFile((run, file) -> offline(run).withArguments(List.of("--")))
          .refusing(
              "--stdin --stdin-files --lines --staged --dirty --reload --incremental --json"
                  + " --fail-fast --fail-on-change --allow-no-files --skip-stable-format"
                  + " --log-level -L -h -V")
          .quirk(Exclusions.unless(DprintTools::excludes))
          .unavailableIf(
              "Error initializing from configuration file",
              "dprint's config has errors; run `dprint check` to see them")
          .signs(DprintTools::evidence)
          .before("0.64", older -> older.survey(SURVEY.maxKilobytes(512)))
          .formatter();

  private DprintTools() {}

  private static ToolBuilder needingFetchedPlugins(ToolBuilder dprint) {
    STOPPED_DOWNLOAD.forEach(remark -> dprint.unavailableIf(remark, NOT_FETCHED));
    return dprint;
  }

  /**
   * It has no flag against downloads, but cannot make a connection with a proxy or a store of
   * certificates that is none. Older versions know only the first; {@code .npmrc} overrides it.
   */
  private static Command offline(Command command) {
    return command
        .withVariable("HTTP_PROXY", "offline://turnfmt")
        .withVariable("HTTPS_PROXY", "offline://turnfmt")
        .withVariable("NO_PROXY", "")
        .withVariable("DPRINT_TLS_CA_STORE", "offline")
        .withVariable("NO_COLOR", "1");
  }

  /** On stdin, older versions format an excluded file, and newer ones print it back in silence. */
  private static boolean excludes(Installation dprint, Path file, Context context)
      throws ToolException {
    Exclusions.requireOnDisk(file);
    String glob = dprint.directory().relativize(file).toString().replaceAll("[\\[\\]{}*?]", "[$0]");
    Command list = dprint.command("output-file-paths", "./" + glob);
    CommandResult result =
        context.run(offline(list).withArguments(dprint.arguments(file, context)));
    if (result.ending() != CommandResult.Ending.EXIT) {
      throw ToolException.failed(result);
    }
    if (!result.succeeded()) {
      boolean stopped = STOPPED_DOWNLOAD.stream().anyMatch(result.stderr()::contains);
      throw ToolException.unavailable(stopped ? NOT_FETCHED : result.stderr().strip());
    }
    return result.stdout().lines().noneMatch(file.toString()::equals);
  }

  /** Keeps it from taking a type that none of its plugins knows from a rival. */
  private static List<Evidence> evidence(Folder folder) {
    String plugins =
        Stream.of(CONFIGS)
            .filter(folder.fileNames()::contains)
            .map(config -> Manifests.tree(folder, config).path("plugins").toString())
            .collect(joining());
    String keys =
        PLUGINS.entrySet().stream()
            .filter(it -> Pattern.compile("\\b(" + it.getKey() + ")\\b").matcher(plugins).find())
            .map(Map.Entry::getValue)
            .sorted()
            .collect(joining(" "));
    Signs signs = Signs.of(KnownTool.DPRINT).file(CONFIGS);
    return (keys.isEmpty() ? signs : signs.forKeys(Stream.of(keys.split(" ")))).apply(folder);
  }
}
