package dev.turnfmt.baton.store;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.stream.Collectors.joining;

import dev.turnfmt.baton.definition.Agents;
import dev.turnfmt.baton.definition.BatonRefusal;
import dev.turnfmt.baton.definition.Workflow;
import dev.turnfmt.baton.definition.WorkflowSource;
import dev.turnfmt.baton.definition.Workflows;
import dev.turnfmt.platform.FileTree;
import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoUnit;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.stream.Stream;
import tools.jackson.databind.node.JsonNodeFactory;

/**
 * The runs of one project, under {@code .pi/baton}. At most one is active, and one process at a
 * time works on it.
 */
public final class RunStore {
  public static final String CANCELLED = "Cancelled";

  private static final List<String> IGNORED =
      List.of("/runs/", "/active-run.json", "/.active-run.json.tmp", "/lock");
  private static final DateTimeFormatter ID_TIME =
      DateTimeFormatter.ofPattern("yyyyMMdd-HHmmss", Locale.ROOT).withZone(ZoneOffset.UTC);
  private static final Duration PATIENCE = Duration.ofSeconds(20);

  /** Outlasts a {@code status} that is asking whether the run is held. */
  private static final Duration GLANCE = Duration.ofMillis(300);

  /** A run and its folder. */
  public record Stored(Run run, RunFolder folder) {}

  /** The right to work on a run. */
  public record Claim(Run run, RunFolder folder, FileChannel lock) implements Closeable {
    @Override
    public void close() throws IOException {
      lock.close();
    }
  }

  private final Path project;
  private final Path top;
  private final Clock clock;
  private final Consumer<String> warnings;

  public RunStore(Path project, Clock clock, Consumer<String> warnings) {
    this.project = project;
    this.top = project.resolve(".pi/baton");
    this.clock = clock;
    this.warnings = warnings;
  }

  /**
   * Returns the nearest directory in a work tree that has {@code .pi/baton}, or else the given one.
   */
  public static Path projectOf(Path directory) {
    return FileTree.projectRoot(directory, at -> Files.isDirectory(at.resolve(".pi/baton")))
        .orElse(directory);
  }

  /** Creates an idle run. Without a base, it takes one when it is first run. */
  public Stored start(WorkflowSource source, Workflow workflow, String brief, Optional<Base> base)
      throws IOException {
    FileChannel lock = lockPointer();
    try (lock) {
      refuseIfActive();
      Instant now = clock.instant().truncatedTo(ChronoUnit.MILLIS);
      String id = ID_TIME.format(now) + "-" + UUID.randomUUID().toString().substring(0, 8);
      RunFolder folder = folder(id);
      folder.keepWorkflow(source);
      Run created = Run.create(id, source, workflow, brief, project, now);
      Run run = folder.save(base.map(created::based).orElse(created));
      point(folder);
      return new Stored(run, folder);
    }
  }

  /**
   * Makes the latest failed run the active one again, under its workflow as that is now. It refuses
   * a workflow that is at fault, since the person has just tried to change something.
   */
  public void reopen(Workflows workflows, Agents agents) throws IOException {
    FileChannel lock = lockPointer();
    try (lock) {
      refuseIfActive();
      Stored failed =
          history().stream()
              .filter(stored -> stored.run().hasFailed())
              .findFirst()
              .orElseThrow(() -> new BatonRefusal("there is no failed run to retry"));
      Run run = reread(failed, workflows, agents).reopened();
      Files.deleteIfExists(failed.folder().cancelMarker());
      point(failed.folder());
      failed.folder().save(run);
    }
  }

  private Run reread(Stored stored, Workflows workflows, Agents agents) throws IOException {
    Run run = stored.run();
    if (workflows.ids().contains(run.workflowId())) {
      WorkflowSource source = workflows.find(run.workflowId());
      Workflow workflow = source.parse(agents);
      if (workflow.steps().containsKey(run.step())) {
        stored.folder().keepWorkflow(source);
        return run.following(source, workflow);
      }
    }
    warnings.accept(
        "There is no longer a workflow \""
            + run.workflowId()
            + "\" with the step \""
            + run.step()
            + "\", so the run keeps its own copy.");
    return run;
  }

  /** Takes the active run for this process. */
  public Claim claim() throws IOException {
    RunFolder folder = requireActive().folder();
    keepOutOfCommits();
    FileChannel lock =
        folder
            .lock(GLANCE)
            .orElseThrow(
                () ->
                    new BatonRefusal(
                        "another process is working on the active run; wait for it, or end it with"
                            + " `turnfmt baton cancel`"));
    return new Claim(folder.read(), folder, lock);
  }

  /**
   * Takes the active run from the process that is working on it, which stops its step and lets go.
   */
  public Claim claimToCancel() throws IOException {
    RunFolder folder = requireActive().folder();
    Files.writeString(folder.cancelMarker(), "");
    FileChannel lock =
        folder
            .lock(PATIENCE)
            .orElseThrow(
                () ->
                    new IOException(
                        "the run's process has been told to stop, and has not yet; see `turnfmt"
                            + " baton status`"));
    return new Claim(folder.read(), folder, lock);
  }

  /**
   * Removes the pointer to a run that has finished. A pointer that a kill left behind does no harm.
   */
  public void tidy() throws IOException {
    FileChannel lock = lockPointer();
    try (lock) {
      if (active().isEmpty()) {
        Files.deleteIfExists(pointer());
      }
    }
  }

  private Optional<Stored> active() {
    if (!Files.exists(pointer())) {
      return Optional.empty();
    }
    try {
      String id = StateFiles.read(pointer()).path("runId").asString("");
      if (!id.matches("\\w[\\w.:-]*")) {
        throw new IOException("it names no run");
      }
      return load(folder(id)).filter(stored -> !stored.run().isFinished());
    } catch (IOException e) {
      warnings.accept("Passing over " + pointer() + ": " + e.getMessage());
      return Optional.empty();
    }
  }

  /** Returns the active run, or else the latest finished one. */
  public Optional<Stored> current() {
    return active().or(() -> history().stream().findFirst());
  }

  /** Returns the only run whose id holds a text. */
  public Stored find(String id) throws IOException {
    List<Path> matching = folders().filter(path -> FileTree.name(path).contains(id)).toList();
    if (matching.size() != 1) {
      throw new BatonRefusal(
          (matching.isEmpty() ? "there is no run \"" : "several runs match \"")
              + id
              + "\"; `turnfmt baton history` lists them");
    }
    return load(new RunFolder(matching.get(0), clock))
        .orElseThrow(() -> new IOException("the run cannot be read"));
  }

  private Stream<Path> folders() {
    return StateFiles.list(top.resolve("runs")).stream().filter(Files::isDirectory);
  }

  /** Returns the finished runs, newest first. */
  public List<Stored> history() {
    return folders()
        .flatMap(path -> load(new RunFolder(path, clock)).stream())
        .filter(stored -> stored.run().isFinished())
        .sorted(Comparator.comparing((Stored stored) -> stored.run().updatedAt()).reversed())
        .toList();
  }

  private Optional<Stored> load(RunFolder folder) {
    try {
      return Optional.of(new Stored(folder.read(), folder));
    } catch (IOException e) {
      warnings.accept("Passing over the damaged run " + folder.path() + ": " + e.getMessage());
      return Optional.empty();
    }
  }

  private Stored requireActive() {
    return active()
        .orElseThrow(
            () ->
                new BatonRefusal(
                    "no run is active; begin one with `turnfmt baton start WORKFLOW BRIEF`, or"
                        + " reopen a failed one with `turnfmt baton run --retry`"));
  }

  private void refuseIfActive() {
    active()
        .ifPresent(
            stored -> {
              throw new BatonRefusal(
                  "the run "
                      + stored.run().id()
                      + " is still active; finish it with `turnfmt baton run`, or end it with"
                      + " `turnfmt baton cancel`");
            });
  }

  private FileChannel lockPointer() throws IOException {
    keepOutOfCommits();
    return StateFiles.lock(top.resolve("lock"), PATIENCE)
        .orElseThrow(() -> new BatonRefusal("another baton command is at work here; try again"));
  }

  /**
   * Workflows are for committing, and runs are not. A file of our own making ignores itself too.
   */
  private void keepOutOfCommits() throws IOException {
    Path file = Files.createDirectories(top).resolve(".gitignore");
    String text = Files.exists(file) ? Files.readString(file, ISO_8859_1) : "/.gitignore\n";
    String missing =
        IGNORED.stream()
            .filter(line -> text.lines().noneMatch(line::equals))
            .map(line -> line + "\n")
            .collect(joining());
    if (!missing.isEmpty()) {
      Files.writeString(file, text + (text.endsWith("\n") ? "" : "\n") + missing, ISO_8859_1);
    }
  }

  private void point(RunFolder folder) throws IOException {
    StateFiles.write(
        pointer(),
        JsonNodeFactory.instance
                .objectNode()
                .put("runId", String.valueOf(folder.path().getFileName()))
                .toPrettyString()
            + "\n");
  }

  private Path pointer() {
    return top.resolve("active-run.json");
  }

  private RunFolder folder(String id) {
    return new RunFolder(top.resolve("runs").resolve(id), clock);
  }
}
