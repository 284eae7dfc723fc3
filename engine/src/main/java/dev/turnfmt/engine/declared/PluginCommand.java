package dev.turnfmt.engine.declared;

import dev.turnfmt.api.CommandResult;
import dev.turnfmt.api.CommandTool;
import dev.turnfmt.api.Diagnostic;
import dev.turnfmt.api.Evidence;
import dev.turnfmt.api.Folder;
import dev.turnfmt.api.Formatter;
import dev.turnfmt.api.Linter;
import dev.turnfmt.api.Source;
import dev.turnfmt.commands.FileTypes;
import dev.turnfmt.commands.Program;
import dev.turnfmt.commands.ToolBuilder;
import dev.turnfmt.engine.base.PluginCode;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.stream.Stream;

/** The part of the built-ins' {@link ToolBuilder} that any plugin may use. */
public final class PluginCommand implements CommandTool {
  public static final CommandTool.Factory FACTORY =
      (id, program, installHint, folders) ->
          new PluginCommand(
              dev.turnfmt.commands.CommandTool.of(id, Program.of(program, installHint, folders)));

  private final ToolBuilder tool;

  private PluginCommand(ToolBuilder tool) {
    this.tool = tool;
  }

  @Override
  public CommandTool files(String... endings) {
    Stream<String> spelt =
        Stream.of(endings).map(end -> end.startsWith(".") ? end.toLowerCase(Locale.ROOT) : end);
    tool.files(new FileTypes(spelt.toList(), List.of()));
    return this;
  }

  @Override
  public CommandTool stdin(String... arguments) {
    tool.stdin(List.of(arguments));
    return this;
  }

  @Override
  public CommandTool check(String... arguments) {
    tool.check(List.of(arguments));
    return this;
  }

  @Override
  public CommandTool batch(String... arguments) {
    tool.batch(List.of(arguments));
    return this;
  }

  @Override
  public CommandTool since(String version) {
    tool.program(program -> program.since(version));
    return this;
  }

  @Override
  public CommandTool versionArgument(String argument) {
    tool.program(program -> program.withVersion(argument));
    return this;
  }

  @Override
  public CommandTool withoutVersion() {
    tool.program(program -> program.withVersion((copy, context) -> Optional.empty()));
    return this;
  }

  @Override
  public CommandTool before(String version, UnaryOperator<CommandTool> change) {
    tool.before(version, older -> ((PluginCommand) change.apply(new PluginCommand(older))).tool);
    return this;
  }

  @Override
  public CommandTool workingFrom(String... markers) {
    tool.program(program -> program.workingFrom(markers));
    return this;
  }

  @Override
  public CommandTool variable(String name, String value) {
    tool.variable(name, value);
    return this;
  }

  @Override
  public CommandTool deadline(Duration deadline) {
    tool.deadline(deadline);
    return this;
  }

  @Override
  public CommandTool refusing(String... flags) {
    tool.refusing(String.join(" ", flags));
    return this;
  }

  @Override
  public CommandTool ignoredIf(String remark) {
    tool.ignoredIf(remark);
    return this;
  }

  @Override
  public CommandTool unavailableIf(String remark, String causeAndFix) {
    tool.unavailableIf(remark, causeAndFix);
    return this;
  }

  @Override
  public CommandTool removesCode() {
    tool.removesCode();
    return this;
  }

  @Override
  public CommandTool findingsExit(int exitCode) {
    tool.findingsExit(exitCode);
    return this;
  }

  @Override
  public CommandTool signs(Function<Folder, List<Evidence>> evidence) {
    tool.signs(folder -> PluginCode.call(evidence, () -> evidence.apply(folder)));
    return this;
  }

  @Override
  public Formatter formatter() {
    return tool.formatter();
  }

  @Override
  public Linter linter() {
    return tool.linter(new GnuReport());
  }

  @Override
  public Linter linter(Parser parser) {
    return tool.linter(
        (result, files, directory) ->
            PluginCode.call(parser, () -> parser.findings(result, files, directory)));
  }

  @Override
  public Linter sarifLinter() {
    return tool.linter(LinterOutput::sarif);
  }

  /** A linter that reads its input knows no path, and prints a stand-in. */
  private record GnuReport() implements dev.turnfmt.commands.CommandTool.Parser {
    @Override
    public List<Diagnostic> findings(CommandResult result, Set<Path> files, Path directory) {
      return LinterOutput.gnu(result, files, directory);
    }

    @Override
    public dev.turnfmt.commands.CommandTool.Parser forContent(Source source) {
      UnaryOperator<String> named =
          output ->
              output.replaceAll(
                  "(?m)^(-|<?stdin>?|<standard input>|/dev/stdin)(?=:\\d)",
                  Matcher.quoteReplacement(source.path().toString()));
      return (result, files, directory) ->
          findings(
              CommandResult.exited(
                  result.exitCode(), named.apply(result.stdout()), named.apply(result.stderr())),
              files,
              directory);
    }
  }
}
