package dev.turnfmt.engine.sandbox;

import dev.turnfmt.api.Command;
import dev.turnfmt.api.CommandResult;
import dev.turnfmt.api.Context;
import dev.turnfmt.api.Diagnostic;
import dev.turnfmt.api.Options;
import dev.turnfmt.api.Outcome;
import dev.turnfmt.api.Source;
import dev.turnfmt.api.ToolException;
import dev.turnfmt.engine.inplace.InPlaceRun;
import dev.turnfmt.engine.inplace.Stage;
import dev.turnfmt.engine.process.Commands;
import dev.turnfmt.engine.process.NoSuchProgram;
import dev.turnfmt.engine.process.Patience;
import dev.turnfmt.engine.process.Workers;
import dev.turnfmt.engine.report.Excerpt;
import dev.turnfmt.engine.report.Notice;
import dev.turnfmt.engine.store.ToolCaches;
import dev.turnfmt.engine.tools.NamedTool;
import dev.turnfmt.platform.FileTree;
import dev.turnfmt.platform.Launch;
import dev.turnfmt.platform.UserDirs;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Future;
import org.jspecify.annotations.Nullable;

/** The engine's side of one call to a tool. */
final class ToolContext implements Context {
  /** The name under which a folder's work tree is remembered; no file has it. */
  private static final String WORK_TREE = "\0";

  private static final int MIN_STDOUT_BYTES = 16 << 20;
  private static final int MAX_LINTER_NOTICES = 3;

  private final Sandbox sandbox;
  private final NamedTool tool;
  private final Lease callLease;
  private final PinnedJars jars;

  /** Only a call to {@code format} has one. */
  private final @Nullable Stage stage;

  /** The threads of {@link #formatEach} are watched one by one. */
  private final Map<Thread, Lease> laneLeases = new ConcurrentHashMap<>();

  private final Set<Path> unchecked = ConcurrentHashMap.newKeySet();

  ToolContext(Sandbox sandbox, NamedTool tool, Lease lease, @Nullable Stage stage) {
    this.sandbox = sandbox;
    this.tool = tool;
    this.callLease = lease;
    this.stage = stage;
    jars = new PinnedJars(sandbox);
  }

  @Override
  public Options options() {
    return tool.entry().options();
  }

  @Override
  public List<String> arguments() {
    return tool.entry().arguments();
  }

  @Override
  public Optional<Path> directory(Path file) {
    Optional<Path> marked = tool.entry().cwdMarker().flatMap(marker -> nearest(file, marker));
    return marked
        .filter(folder -> folder.startsWith(workTree(file).orElse(projectRoot())))
        .or(() -> tool.entry().cwd().map(folder -> projectRoot().resolve(folder).normalize()));
  }

  @Override
  public Optional<String> version(Path file) throws ToolException {
    return sandbox.probes().version(tool, file, this);
  }

  @Override
  public boolean removesCode() {
    return tool.removesCode();
  }

  @Override
  public Path projectRoot() {
    return sandbox.project.root();
  }

  @Override
  public Optional<Path> workTree(Path file) {
    Path directory = FileTree.parent(file);
    return sandbox.lookUp(directory, WORK_TREE, () -> FileTree.workTree(directory));
  }

  @Override
  public Optional<String> environment(String name) {
    return Optional.ofNullable(
        tool.entry().environment().getOrDefault(name, sandbox.environment.get(name)));
  }

  @Override
  public Optional<Path> which(String program) {
    return sandbox.lookUp(
        tool.name(), program, () -> Launch.find(program, projectRoot(), variables(Map.of())));
  }

  @Override
  public Optional<Path> nearest(Path file, String relativePath) {
    Path directory = FileTree.parent(file);
    return sandbox.lookUp(directory, relativePath, () -> FileTree.nearest(directory, relativePath));
  }

  @Override
  public Path cacheFolder(Path folder) throws ToolException {
    ToolCaches caches = new ToolCaches(UserDirs.of(sandbox.environment));
    return lease().hold(() -> caches.folderFor(tool.name(), folder));
  }

  @Override
  public Optional<String> pinnedVersion(Path file, String... names) throws ToolException {
    return jars.version(file, List.of(names), this);
  }

  @Override
  public Library library(Path file, String... artifacts) throws ToolException {
    return jars.library(file, List.of(artifacts), this);
  }

  @Override
  public CommandResult run(Command command) throws ToolException {
    byte[] input = command.input();
    int stdoutBytes = (int) Math.min(1 << 30, Math.max(MIN_STDOUT_BYTES, 4L * input.length));
    return launching(command, launch -> runner(stdoutBytes).run(launch, input));
  }

  @Override
  public List<Rewrite> runInPlace(Command command, List<Source> sources) throws ToolException {
    if (stage == null) {
      throw new IllegalArgumentException(Stage.NOT_GIVEN);
    }
    return launching(command, launch -> new InPlaceRun(stage, runner(0), launch).run(sources));
  }

  @Override
  public List<CommandResult> runOnFiles(Command command, List<Source> sources)
      throws ToolException {
    return launching(
        command, launch -> new FileRun(sandbox, runner(MIN_STDOUT_BYTES), launch).run(sources));
  }

  @Override
  public List<String> ask(Command worker, List<String> request) throws ToolException {
    Workers workers = sandbox.services.workers();
    return launching(worker, launch -> workers.ask(launch, request, runner(0), sandbox.patience));
  }

  @Override
  public <T> T awaitStart(Future<T> start) throws ToolException {
    return lease()
        .hold(() -> sandbox.watchdog.awaitStart(start, sandbox.patience, sandbox.deadline(tool)));
  }

  @Override
  public List<Outcome> formatEach(List<Source> sources, SourceTask<Outcome> task) {
    return sources.size() == 1
        ? List.of(Lanes.attempt(task, sources.get(0)))
        : lease()
            .hold(
                () -> new Lanes(sandbox, sandbox.deadline(tool), laneLeases, sources, task).run());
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
    for (int at = 0; at < sources.size(); at++) {
      if (outcomes.get(at).kind() != Outcome.Kind.UNCHANGED) {
        unchecked.add(sources.get(at).path());
        if (unchecked.size() <= MAX_LINTER_NOTICES) {
          sandbox.linterFailed(tool, outcomes.get(at));
        }
      }
    }
    return List.copyOf(findings);
  }

  /** Returns the files on which {@link #lintEach} failed. */
  Set<Path> unchecked() {
    return Set.copyOf(unchecked);
  }

  @Override
  public void notice(String text) {
    String shown = Excerpt.head(text, 2000);
    sandbox.notices.once(new Notice(Notice.Kind.OTHER, tool.name(), shown));
  }

  private interface Launched<T> {
    T run(Launch launch) throws IOException, ToolException, Patience.Exhausted;
  }

  /** Does engine work with a command, once its program is found. */
  private <T> T launching(Command command, Launched<T> work) throws ToolException {
    List<String> arguments = new ArrayList<>(command.arguments());
    String program = arguments.get(0);
    Path directory = command.directory().orElse(projectRoot());
    Optional<Path> found =
        which(program.contains("/") ? directory.resolve(program).toString() : program);
    if (found.isEmpty()) {
      throw ToolException.missing("the program \"" + program + "\" was not found; install it");
    }
    // An interpreter from elsewhere may be told to load the project's code.
    Path top = sandbox.project.sources().top();
    boolean projectsOwn =
        found.get().startsWith(top)
            || arguments.stream().anyMatch(word -> word.startsWith(top + "/"));
    if (!sandbox.trusted && (projectsOwn || !tool.entry().environment().isEmpty())) {
      throw ToolException.unavailable("the project is not trusted; run `turnfmt trust`");
    }
    if (!directory.toFile().isDirectory() && tool.entry().cwd().isPresent()) {
      throw ToolException.unavailable(directory + " is not a folder; correct its \"cwd\"");
    }
    arguments.set(0, found.get().toString());
    Path workingDirectory = sandbox.trusted ? directory : Path.of("/");
    Launch launch = new Launch(arguments, workingDirectory, variables(command.variables()));
    return lease().hold(() -> orUnavailable(work, launch));
  }

  private static <T> T orUnavailable(Launched<T> work, Launch launch) throws ToolException {
    try {
      return work.run(launch);
    } catch (Patience.Exhausted e) {
      throw ToolException.unavailable(Patience.STILL_STARTING);
    } catch (NoSuchProgram e) {
      throw ToolException.missing(FileTree.describe(e));
    } catch (IOException e) {
      throw ToolException.unavailable(FileTree.describe(e));
    }
  }

  private Commands runner(int wholeStdoutBytes) {
    Watchdog watchdog = sandbox.watchdog;
    return new Commands(
        watchdog.threads(), sandbox.deadline(tool), watchdog.cancellation(), wholeStdoutBytes);
  }

  private Lease lease() {
    return laneLeases.getOrDefault(Thread.currentThread(), callLease);
  }

  private Map<String, String> variables(Map<String, String> ofCommand) {
    if (ofCommand.isEmpty() && tool.entry().environment().isEmpty()) {
      return sandbox.environment;
    }
    Map<String, String> variables = new HashMap<>(sandbox.environment);
    variables.putAll(ofCommand);
    variables.putAll(tool.entry().environment());
    return variables;
  }
}
