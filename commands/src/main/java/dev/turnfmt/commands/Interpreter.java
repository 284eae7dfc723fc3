package dev.turnfmt.commands;

import dev.turnfmt.api.Availability;
import dev.turnfmt.api.Command;
import dev.turnfmt.api.Context;
import dev.turnfmt.api.Evidence;
import dev.turnfmt.api.Folder;
import dev.turnfmt.api.Source;
import dev.turnfmt.api.Tool;
import dev.turnfmt.api.ToolException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Runs a {@link CommandTool}, be it a built-in or a user's own command. */
abstract class Interpreter implements Tool {
  final CommandTool tool;

  Interpreter(CommandTool tool) {
    this.tool = tool;
  }

  @Override
  public String id() {
    return tool.id();
  }

  @Override
  public Availability availability(Path file, Context context) {
    return tool.program()
        .find(file, context)
        .map(Installation::availability)
        .orElseGet(() -> Availability.missing(tool.program().absence()));
  }

  @Override
  public List<Evidence> evidence(Folder folder) {
    return tool.evidence().apply(folder);
  }

  @Override
  public Optional<String> oldestVersion() {
    return tool.program().oldest();
  }

  @Override
  public Optional<Set<String>> optionNames() {
    return Optional.of(Set.of());
  }

  @Override
  public Optional<Duration> deadline() {
    return tool.deadline();
  }

  @Override
  public Optional<String> argumentProblem(List<String> arguments) {
    return Arguments.problem(arguments, tool.refused());
  }

  @Override
  public Optional<String> version(Path file, Context context) throws ToolException {
    Optional<Command> command =
        tool.program().version().command(tool.program().installation(file, context), context);
    return command.isEmpty() ? Optional.empty() : Versions.printedBy(command.get(), context);
  }

  /** Groups the sources of the tool's types by the copy of the program that serves them. */
  Map<Run, List<Source>> batches(List<Source> sources, Context context) throws ToolException {
    Map<Installation, List<Source>> byCopy = new LinkedHashMap<>();
    for (Source source : sources) {
      if (tool.types().include(source)) {
        byCopy
            .computeIfAbsent(
                tool.program().installation(source.path(), context), unused -> new ArrayList<>())
            .add(source);
      }
    }
    Map<Run, List<Source>> batches = new LinkedHashMap<>();
    for (List<Source> batch : byCopy.values()) {
      batches.put(Run.of(tool, batch.get(0).path(), context), batch);
    }
    return batches;
  }
}
