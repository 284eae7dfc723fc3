package dev.turnfmt.formatters.builtin.command;

import static dev.turnfmt.formatters.builtin.lookup.ConfigFiles.folderOf;

import dev.turnfmt.api.Command;
import dev.turnfmt.api.CommandResult;
import dev.turnfmt.api.Context;
import dev.turnfmt.api.Outcome;
import dev.turnfmt.api.Source;
import dev.turnfmt.api.ToolException;
import dev.turnfmt.commands.CommandTool;
import dev.turnfmt.commands.Installation;
import dev.turnfmt.formatters.builtin.lookup.ConfigFiles;
import dev.turnfmt.formatters.builtin.lookup.EditorConfigs;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;

/** Learns which files a tool leaves out, for the tools that overlook that on stdin. */
final class Exclusions {
  interface Test {
    boolean excludes(Installation program, Path file, Context context) throws ToolException;
  }

  private Exclusions() {}

  /** Returns the quirk that runs a tool unless it leaves the file out. */
  static CommandTool.Quirk unless(Test test) {
    return (program, source, context, usual) ->
        test.excludes(program, source.path(), context) ? Outcome.ignored() : usual.run();
  }

  /** Refuses a host's text without a file, which these tools would take for an excluded one. */
  static void requireOnDisk(Path file) throws ToolException {
    if (!file.toFile().exists()) {
      throw ToolException.unavailable(
          "it applies its settings only to a file on disk; create the file " + file);
    }
  }

  /** What shfmt does by itself from 3.8. */
  static boolean byEditorConfig(Installation shfmt, Path file, Context context)
      throws ToolException {
    return "true".equals(EditorConfigs.settings(file).get("ignore"));
  }

  static boolean byTaplo(Installation taplo, Path file, Context context) throws ToolException {
    String glob = file.toString().replaceAll("[\\[\\]*?]", "[$0]");
    Command check =
        taplo
            .command("fmt", "--check", "-o", "trailing_newline=true")
            .withArguments(taplo.arguments(file, context));
    return maySay("clude", file, context, DataTools.TAPLO_CONFIGS)
        && passesForBothLineEnds(file, check, crlf -> List.of("-o", "crlf=" + crlf, glob), context);
  }

  /** Only a nightly rustfmt knows {@code ignore}. */
  static boolean byRustfmt(Installation rustfmt, Path file, Context context) throws ToolException {
    String settings = "skip_children=true,newline_style=";
    return maySay("ignore", file, context, "rustfmt.toml", ".rustfmt.toml")
        && passesForBothLineEnds(
            file,
            Cargo.withEdition(
                rustfmt.command("--check", "-l").withArguments(rustfmt.arguments(file, context)),
                file),
            crlf -> List.of("--config", settings + (crlf ? "Windows" : "Unix"), file.toString()),
            context);
  }

  /** A comment in the file can exclude it too, so it is always asked. */
  static boolean byYamlfmt(Installation yamlfmt, Path file, Context context) throws ToolException {
    String path = yamlfmt.directory().relativize(file).toString();
    return passesForBothLineEnds(
        file,
        yamlfmt.command("-lint", "-quiet").withArguments(yamlfmt.arguments(file, context)),
        crlf -> List.of("-formatter", "line_ending=" + (crlf ? "crlf" : "lf"), "--", path),
        context);
  }

  /** It reads one ignore file, from where it runs. There it prints an ignored text back. */
  static boolean byStylua(Installation stylua, Path file, Context context) throws ToolException {
    Path top = Installation.top(file, context);
    Source untidy = Source.of(file, "a=1");
    for (Path list :
        ConfigFiles.above(file, ".styluaignore").filter(it -> it.startsWith(top)).toList()) {
      String path = "--stdin-filepath=" + folderOf(list).relativize(file);
      Command probe = stylua.in(folderOf(list)).command("--respect-ignores", path, "-");
      if (context.run(probe.withInput(untidy)).stdout().equals(untidy.text())) {
        return true;
      }
    }
    return false;
  }

  /** Spares most projects a question. Arguments may name any config. */
  private static boolean maySay(String word, Path file, Context context, String... configs) {
    return !context.arguments().isEmpty()
        || ConfigFiles.above(file, configs)
            .limit(1)
            .anyMatch(it -> ConfigFiles.text(it).contains(word));
  }

  /** No file that the tool looks at can pass both checks. */
  private static boolean passesForBothLineEnds(
      Path file, Command check, Function<Boolean, List<String>> rest, Context context)
      throws ToolException {
    requireOnDisk(file);
    for (boolean crlf : List.of(true, false)) {
      CommandResult result = context.run(check.withArguments(rest.apply(crlf)));
      if (result.exitedWith(1)) {
        return false;
      }
      if (!result.succeeded()) {
        throw ToolException.failed(result);
      }
    }
    return true;
  }
}
