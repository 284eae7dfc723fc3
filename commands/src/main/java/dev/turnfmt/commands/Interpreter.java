package dev.turnfmt.commands;

import static java.util.stream.Collectors.toSet;

import dev.turnfmt.api.Availability;
import dev.turnfmt.api.Command;
import dev.turnfmt.api.CommandResult;
import dev.turnfmt.api.Context;
import dev.turnfmt.api.Diagnostic;
import dev.turnfmt.api.Evidence;
import dev.turnfmt.api.Folder;
import dev.turnfmt.api.Formatter;
import dev.turnfmt.api.Linter;
import dev.turnfmt.api.Outcome;
import dev.turnfmt.api.Source;
import dev.turnfmt.api.Tool;
import dev.turnfmt.api.ToolException;
import dev.turnfmt.commands.CommandTool.Input;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Runs a {@link CommandTool}, be it a built-in or a user's own command. */
abstract class Interpreter implements Tool {
  private static final Pattern VERSION = Pattern.compile("\\d+\\.\\d+(\\.\\d+)?");

  final CommandTool tool;

  private Interpreter(CommandTool tool) {
    this.tool = tool;
  }

  @Override
  public String id() {
    return tool.id();
  }

  @Override
  public Availability availability(Path file, Context context) {
    return tool.program()
        .finder()
        .find(file, context)
        .map(Installation::availability)
        .orElseGet(() -> Availability.missing(tool.program().absence()));
  }

  @Override
  public List<Evidence> evidence(Folder folder) {
    return tool.evidence().apply(folder);
  }

  @Override
  public Optional<String> version(Path file, Context context) throws ToolException {
    Optional<Command> command =
        tool.program().version().command(tool.program().installation(file, context), context);
    if (command.isEmpty()) {
      return Optional.empty();
    }
    CommandResult result = context.run(command.get());
    Matcher number = VERSION.matcher(result.stdout());
    return result.succeeded() && number.find() ? Optional.of(number.group()) : Optional.empty();
  }

  /** Runs the program for one source, on its content or its path. */
  CommandResult runOn(Source source, Installation program, Context context) throws ToolException {
    String path = source.path().toString();
    List<String> arguments =
        tool.arguments().stream().map(word -> word.replace("{path}", path)).toList();
    Command command =
        tool.perFile().apply(program.command().withArguments(arguments), source.path());
    return tool.input() == Input.STDIN
        ? context.run(command.withInput(source))
        : context.runOnFiles(command, List.of(source)).get(0);
  }

  /** Groups the sources of the tool's types by the copy of the program that serves them. */
  Map<Installation, List<Source>> batches(List<Source> sources, Context context)
      throws ToolException {
    Map<Installation, List<Source>> batches = new LinkedHashMap<>();
    for (Source source : sources) {
      if (tool.types().include(source)) {
        batches
            .computeIfAbsent(
                tool.program().installation(source.path(), context), unused -> new ArrayList<>())
            .add(source);
      }
    }
    return batches;
  }

  static final class AsFormatter extends Interpreter implements Formatter {
    AsFormatter(CommandTool tool) {
      super(tool);
      if (tool.input() == Input.ONE_PATH) {
        throw new IllegalArgumentException(tool.id() + " cannot format with a check alone");
      }
    }

    @Override
    public boolean removesCode() {
      return tool.removesCode();
    }

    @Override
    public boolean acceptsAnyEncoding() {
      return tool.anyEncoding();
    }

    @Override
    public List<Outcome> format(List<Source> sources, Context context) throws ToolException {
      return tool.input() == Input.STDIN
          ? context.formatEach(sources, source -> formatOne(source, context))
          : formatInPlace(sources, context);
    }

    private Outcome formatOne(Source source, Context context) throws ToolException {
      if (!tool.types().include(source)) {
        return Outcome.notMatched();
      }
      Installation program = tool.program().installation(source.path(), context);
      return tool.quirk()
          .format(program, source, context, () -> read(runOn(source, program, context), source));
    }

    private Outcome read(CommandResult result, Source source) {
      if (result.succeeded()) {
        return tool.ignored().test(source, result)
            ? Outcome.ignored()
            : Outcome.formatted(result.stdoutBytes());
      }
      return tool.unknownType().filter(result.stderr()::contains).isPresent()
          ? Outcome.notMatched()
          : Outcome.failed(
              tool.verbatim() ? result : Output.complaint(result, source.path(), tool.noise()));
    }

    private List<Outcome> formatInPlace(List<Source> sources, Context context)
        throws ToolException {
      Map<Source, Outcome> outcomes = new HashMap<>();
      for (Map.Entry<Installation, List<Source>> batch : batches(sources, context).entrySet()) {
        Command command = batch.getKey().command().withArguments(tool.arguments());
        Iterator<Context.Rewrite> rewrites =
            context.runInPlace(command, batch.getValue()).iterator();
        batch.getValue().forEach(source -> outcomes.put(source, rewrites.next().outcome()));
      }
      return sources.stream()
          .map(source -> outcomes.getOrDefault(source, Outcome.notMatched()))
          .toList();
    }
  }

  static final class AsLinter extends Interpreter implements Linter {
    private final CommandTool.Parser parser;

    AsLinter(CommandTool tool, CommandTool.Parser parser) {
      super(tool);
      this.parser = parser;
    }

    @Override
    public List<Diagnostic> lint(List<Source> sources, Context context) throws ToolException {
      if (tool.input() != Input.ALL_PATHS) {
        return context.lintEach(sources, source -> lintOne(source, context));
      }
      List<Diagnostic> findings = new ArrayList<>();
      for (Map.Entry<Installation, List<Source>> batch : batches(sources, context).entrySet()) {
        Command command = batch.getKey().command().withArguments(tool.arguments());
        for (CommandResult result : context.runOnFiles(command, batch.getValue())) {
          findings.addAll(read(result, batch.getValue(), batch.getKey()));
        }
      }
      return findings;
    }

    private List<Diagnostic> lintOne(Source source, Context context) throws ToolException {
      if (!tool.types().include(source)) {
        return List.of();
      }
      Installation program = tool.program().installation(source.path(), context);
      return read(runOn(source, program, context), List.of(source), program);
    }

    /** Linters exit with 1 when they find something, which is no failure. */
    private List<Diagnostic> read(CommandResult result, List<Source> sources, Installation program)
        throws ToolException {
      List<Diagnostic> findings =
          result.ending() == CommandResult.Ending.EXIT
              ? parser.findings(
                  result, sources.stream().map(Source::path).collect(toSet()), program.directory())
              : List.of();
      boolean found = !findings.isEmpty() && (tool.verbatim() || result.exitedWith(1));
      if (!found && !result.succeeded()) {
        throw ToolException.failed(result);
      }
      return findings;
    }
  }
}
