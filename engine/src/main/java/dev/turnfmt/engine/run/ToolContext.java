package dev.turnfmt.engine.run;

import static java.util.stream.Collectors.toMap;

import dev.turnfmt.api.Command;
import dev.turnfmt.api.CommandResult;
import dev.turnfmt.api.Context;
import dev.turnfmt.api.Diagnostic;
import dev.turnfmt.api.Options;
import dev.turnfmt.api.Outcome;
import dev.turnfmt.api.Source;
import dev.turnfmt.api.ToolException;
import dev.turnfmt.engine.report.Excerpt;
import dev.turnfmt.engine.store.ScratchCopies;
import dev.turnfmt.engine.store.UserFiles;
import dev.turnfmt.engine.tools.NamedTool;
import dev.turnfmt.platform.FileTree;
import dev.turnfmt.platform.Launch;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Function;

/** The engine's side of one call to a tool. */
final class ToolContext implements Context {
  private static final int MIN_STDOUT_BYTES = 16 << 20;

  private final Workplace workplace;
  private final NamedTool tool;
  private final Lease callLease;
  private final boolean trusted;
  private final Map<String, Optional<Path>> programs = new ConcurrentHashMap<>();

  /** The threads of {@link #formatEach} are watched one by one. */
  private final Map<Thread, Lease> laneLeases = new ConcurrentHashMap<>();

  private volatile List<Document> documents = List.of();

  ToolContext(Workplace workplace, NamedTool tool, Lease lease, boolean trusted) {
    this.trusted = trusted;
    this.workplace = workplace;
    this.tool = tool;
    this.callLease = lease;
  }

  /** Names the documents that the next call of the formatter is about. */
  void focusOn(List<Document> documents) {
    this.documents = documents;
  }

  @Override
  public Options options() {
    return tool.entry().options();
  }

  @Override
  public boolean removesCode() {
    return tool.removesCode();
  }

  @Override
  public Path projectRoot() {
    return workplace.project.root();
  }

  @Override
  public Optional<Path> workTree(Path file) {
    return nearest(file, ".git");
  }

  @Override
  public Optional<String> environment(String name) {
    return Optional.ofNullable(
        tool.entry().environment().getOrDefault(name, workplace.environment.get(name)));
  }

  @Override
  public Optional<Path> which(String program) {
    return programs.computeIfAbsent(
        program, name -> Launch.find(name, projectRoot(), variables(Map.of())));
  }

  @Override
  public Optional<Path> nearest(Path file, String relativePath) {
    return workplace.nearest(FileTree.parent(file), relativePath);
  }

  @Override
  public CommandResult run(Command command) throws ToolException {
    byte[] input = command.input();
    int stdoutBytes = (int) Math.min(1 << 30, Math.max(MIN_STDOUT_BYTES, 4L * input.length));
    return launching(
        command,
        launch -> workplace.services.commands().run(launch, input, workplace.limits(stdoutBytes)));
  }

  @Override
  public List<Rewrite> runInPlace(Command command, List<Source> sources) throws ToolException {
    Map<Path, Document> byPath =
        documents.stream().collect(toMap(document -> document.path, Function.identity()));
    if (!sources.stream().allMatch(source -> byPath.containsKey(source.path()))) {
      throw new IllegalArgumentException(
          "runInPlace takes only the files of the current call to format");
    }
    return launching(
        command, launch -> new InPlaceRun(workplace, tool, launch).run(sources, byPath));
  }

  @Override
  public List<CommandResult> runOnFiles(Command command, List<Source> sources)
      throws ToolException {
    return launching(
        command,
        launch -> {
          List<Path> paths = new ArrayList<>();
          List<Source> elsewhere = new ArrayList<>();
          for (Source source : sources) {
            if (UserFiles.holds(source)) {
              paths.add(source.path());
            } else {
              elsewhere.add(source);
            }
          }
          List<CommandResult> results = new ArrayList<>(runInParts(launch, paths));
          if (!elsewhere.isEmpty()) {
            try (ScratchCopies copies = workplace.store.copyBeside(elsewhere)) {
              runInParts(launch, copies.paths())
                  .forEach(result -> results.add(copies.withRealNames(result)));
            }
          }
          return results;
        });
  }

  private List<CommandResult> runInParts(Launch launch, List<Path> files) throws IOException {
    List<CommandResult> results = new ArrayList<>();
    for (List<Path> part : Launch.fitting(files, Function.identity())) {
      results.add(
          workplace
              .services
              .commands()
              .run(launch.with(part), new byte[0], workplace.limits(MIN_STDOUT_BYTES)));
    }
    return results;
  }

  @Override
  public List<String> ask(Command worker, List<String> request) throws ToolException {
    return launching(
        worker, launch -> workplace.services.workers().ask(launch, request, workplace.limits(0)));
  }

  @Override
  public List<Outcome> formatEach(List<Source> sources, SourceTask<Outcome> task) {
    return sources.size() == 1
        ? List.of(Lanes.attempt(task, sources.get(0)))
        : lease().hold(() -> new Lanes(workplace, laneLeases, sources, task).run());
  }

  @Override
  public List<Diagnostic> lintEach(List<Source> sources, SourceTask<List<Diagnostic>> task) {
    Queue<Diagnostic> findings = new ConcurrentLinkedQueue<>();
    List<Outcome> outcomes =
        formatEach(
            sources,
            source -> {
              findings.addAll(task.run(source));
              return Outcome.unchanged();
            });
    outcomes.stream()
        .filter(outcome -> outcome.kind() != Outcome.Kind.UNCHANGED)
        .limit(3)
        .forEach(outcome -> LintRun.tell(workplace, tool, outcome));
    return List.copyOf(findings);
  }

  @Override
  public void notice(String text) {
    workplace.notices.once(
        Excerpt.plain(text.length() > 2000 ? text.substring(0, 2000) + "…" : text));
  }

  private interface Launched<T> {
    T run(Launch launch) throws IOException, ToolException;
  }

  /** Does engine work with a command, once its program is found. */
  private <T> T launching(Command command, Launched<T> work) throws ToolException {
    List<String> arguments = new ArrayList<>(command.arguments());
    String program = arguments.get(0);
    Path directory = command.directory().orElse(projectRoot());
    Optional<Path> found =
        which(program.contains("/") ? directory.resolve(program).toString() : program);
    Path path =
        found.orElseThrow(
            () ->
                ToolException.unavailable(
                    "the program \"" + program + "\" was not found; install it"));
    if (!trusted
        && (path.startsWith(workplace.project.sources().top())
            || !tool.entry().environment().isEmpty())) {
      throw ToolException.unavailable("the project is not trusted; run `turnfmt trust`");
    }
    arguments.set(0, path.toString());
    Launch launch =
        new Launch(arguments, trusted ? directory : Path.of("/"), variables(command.variables()));
    return lease()
        .hold(
            () -> {
              try {
                return work.run(launch);
              } catch (IOException e) {
                throw ToolException.unavailable(FileTree.describe(e));
              }
            });
  }

  private Lease lease() {
    return laneLeases.getOrDefault(Thread.currentThread(), callLease);
  }

  private Map<String, String> variables(Map<String, String> ofCommand) {
    if (ofCommand.isEmpty() && tool.entry().environment().isEmpty()) {
      return workplace.environment;
    }
    Map<String, String> variables = new HashMap<>(workplace.environment);
    variables.putAll(ofCommand);
    variables.putAll(tool.entry().environment());
    return variables;
  }
}
