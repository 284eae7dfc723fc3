package dev.turnfmt.commands;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toCollection;
import static java.util.stream.Collectors.toMap;

import dev.turnfmt.api.Command;
import dev.turnfmt.api.CommandResult;
import dev.turnfmt.api.Context;
import dev.turnfmt.api.Outcome;
import dev.turnfmt.api.Source;
import dev.turnfmt.api.ToolException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** Runs the {@link Survey} of a tool over the files that can share a process. */
final class Surveyor {
  /** Fewer files are mostly those of one turn, which need formatting anyway. */
  private static final int MIN_FILES = 8;

  private static final int MAX_ATTEMPTS = 3;

  /** Keeps a command line well within the system's limit. */
  private static final int MAX_PATH_BYTES = 100_000;

  /** Reads a run, and returns the files for which it has the answer. */
  interface Reader {
    Set<Path> answered(Run run, CommandResult result, Set<Path> files);
  }

  /** What files must have in common to share a process. */
  private record Shape(
      List<String> arguments, Optional<Path> directory, Map<String, String> variables) {}

  private record Group(
      Run run, Survey survey, Command command, Setbacks setbacks, List<Source> sources) {
    Group emptyPart() {
      return new Group(run, survey, command, setbacks, new ArrayList<>());
    }
  }

  private final CommandTool tool;
  private final Context context;
  private final Map<Path, CommandResult> doomed = new ConcurrentHashMap<>();

  Surveyor(CommandTool tool, Context context) {
    this.tool = tool;
    this.context = context;
  }

  /** Returns how any run for a source would fail, if the survey has shown that. */
  Optional<CommandResult> failureFor(Source source) {
    return Optional.ofNullable(doomed.get(source.path()));
  }

  /** Returns the sources for which the reader got no answer. */
  List<Source> remaining(List<Source> sources, Reader reader) {
    if (sources.size() < MIN_FILES) {
      return sources;
    }
    Map<Source, Group> parts =
        groups(sources).stream()
            .filter(group -> group.sources().size() > 1)
            .flatMap(group -> parts(group).stream())
            .collect(toMap(part -> part.sources().get(0), part -> part));
    Set<Path> answered = ConcurrentHashMap.newKeySet();
    // A part's first source stands for it. What fails here is met again, and told, file by file.
    context.formatEach(
        List.copyOf(parts.keySet()),
        first -> {
          answered.addAll(survey(requireNonNull(parts.get(first)), reader));
          return Outcome.unchanged();
        });
    return sources.stream().filter(source -> !answered.contains(source.path())).toList();
  }

  private List<Group> groups(List<Source> sources) {
    Map<Shape, Group> groups = new LinkedHashMap<>();
    Map<Installation, Run> runs = new HashMap<>();
    for (Source source : sources) {
      try {
        Run run = runFor(source.path(), runs);
        Survey survey = run.tool().survey().orElse(null);
        if (survey != null && run.tool().types().include(source) && isPlain(source, run)) {
          Command command = run.command(survey.arguments(), source.path());
          Shape shape = new Shape(command.arguments(), command.directory(), command.variables());
          groups
              .computeIfAbsent(
                  shape,
                  unused ->
                      new Group(
                          run,
                          survey,
                          command,
                          new Setbacks(run.tool().reading()),
                          new ArrayList<>()))
              .sources()
              .add(source);
        }
      } catch (ToolException ignored) {
        // The source's own run says why.
      }
    }
    return List.copyOf(groups.values());
  }

  /** One copy of a tool has one version, so its description is fitted once. */
  private Run runFor(Path file, Map<Installation, Run> known) throws ToolException {
    Installation copy = tool.program().installation(file, context);
    if (!known.containsKey(copy)) {
      known.put(copy, Run.of(tool, file, context));
    }
    return requireNonNull(known.get(copy));
  }

  /**
   * Some tools pass over a notebook or a file without a suffix in silence, or take their own folder
   * as a glob.
   */
  private static boolean isPlain(Source source, Run run) {
    Path directory = run.program().directory();
    String name = String.valueOf(source.path().getFileName());
    return source.path().startsWith(directory)
        && directory.toString().chars().noneMatch(letter -> "[{*?".indexOf(letter) >= 0)
        && name.contains(".")
        && !name.endsWith(".ipynb")
        && Survey.PLAIN_PATH.matcher(directory.relativize(source.path()).toString()).matches();
  }

  private static List<Group> parts(Group whole) {
    List<Group> parts = new ArrayList<>();
    long contentBytes = 0;
    long pathBytes = 0;
    for (Source source : whole.sources()) {
      if (parts.isEmpty()
          || contentBytes > whole.survey().maxBytes()
          || pathBytes > MAX_PATH_BYTES) {
        parts.add(whole.emptyPart());
        contentBytes = 0;
        pathBytes = 0;
      }
      parts.get(parts.size() - 1).sources().add(source);
      contentBytes += source.buffer().remaining();
      pathBytes +=
          whole.survey().pathPrefix().length()
              + whole.run().program().directory().relativize(source.path()).toString().length();
    }
    return parts;
  }

  private Set<Path> survey(Group part, Reader reader) throws ToolException {
    Optional<CommandResult> foreseen = part.setbacks().foreseen();
    if (foreseen.isPresent()) {
      doom(part, foreseen.get());
      return Set.of();
    }
    Set<Path> files =
        part.sources().stream()
            .filter(Surveyor::isOnDisk)
            .map(Source::path)
            .collect(toCollection(HashSet::new));
    Path directory = part.run().program().directory();
    // Given no path, most tools take the whole tree.
    for (int attempt = 0; attempt < MAX_ATTEMPTS && !files.isEmpty(); attempt++) {
      CommandResult result = context.run(command(part, directory, files));
      if (result.ending() != CommandResult.Ending.EXIT) {
        throw ToolException.failed(result);
      }
      Set<Path> answered = reader.answered(part.run(), result, files);
      if (!answered.isEmpty() || result.succeeded()) {
        part.setbacks().worked();
        return answered;
      }
      // It may have given up early, so it is repeated without the files that it names.
      if (!files.removeAll(part.survey().suspects(result, files, directory))) {
        blameTheSetUp(part, result);
        break;
      }
    }
    return Set.of();
  }

  /** If one file alone fails just as many did, as with a broken config, the rest need no try. */
  private void blameTheSetUp(Group part, CommandResult together) throws ToolException {
    if (tool.input() == CommandTool.Input.ALL_PATHS) {
      return;
    }
    CommandResult alone = part.run().on(part.sources().get(0));
    Reading reading = part.run().tool().reading();
    if (reading.failAlike(alone, together)) {
      part.setbacks().failed(alone);
      doom(part, alone);
    }
  }

  private void doom(Group part, CommandResult failure) {
    part.sources().forEach(source -> doomed.put(source.path(), failure));
  }

  private static Command command(Group part, Path directory, Set<Path> files) {
    List<String> paths =
        files.stream()
            .map(file -> part.survey().pathPrefix() + argument(directory, file))
            .sorted()
            .toList();
    return part.command().withArguments(paths);
  }

  /** A relative path keeps odd characters in the project's own path out of the run. */
  private static String argument(Path directory, Path file) {
    String relative = directory.relativize(file).toString();
    return relative.matches("[-@+~].*") ? "./" + relative : relative;
  }

  /** An earlier step's result, or a file's earlier content, is not. */
  private static boolean isOnDisk(Source source) {
    try {
      return Files.size(source.path()) == source.buffer().remaining()
          && ByteBuffer.wrap(Files.readAllBytes(source.path())).equals(source.buffer());
    } catch (IOException gone) {
      return false;
    }
  }
}
