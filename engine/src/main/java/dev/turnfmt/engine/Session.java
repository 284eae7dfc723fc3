package dev.turnfmt.engine;

import static java.util.Objects.requireNonNull;

import dev.turnfmt.engine.config.HostConfig;
import dev.turnfmt.engine.config.Json;
import dev.turnfmt.engine.flush.Mode;
import dev.turnfmt.engine.memory.SessionMemory;
import dev.turnfmt.engine.memory.SessionState;
import dev.turnfmt.engine.report.HoldText;
import dev.turnfmt.engine.services.Services;
import dev.turnfmt.engine.shell.ShellLine;
import dev.turnfmt.platform.FileTree;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.BooleanSupplier;

/**
 * One conversation of one agent: the files that it has touched, and what it has been told.
 *
 * <p>Any thread may call any method. Flushes of one session take turns, and a file that is recorded
 * during one waits for the next. What goes wrong in a formatter or a plugin ends up in the {@link
 * Report}, never in an exception. After the session has ended, recording or flushing throws {@link
 * IllegalStateException}.
 */
public final class Session implements AutoCloseable {
  private final Engine engine;
  private final Path cwd;
  private final ProjectView project;
  private final SessionMemory memory;
  private final Recorder recorder;
  private final Flusher flusher;

  private Session(Builder builder, SessionSettings settings) {
    Services services = builder.engine.services();
    this.engine = builder.engine;
    this.cwd = settings.cwd();
    this.memory =
        SessionMemory.of(
            builder.state.map(SessionState::parse).orElse(SessionState.EMPTY),
            builder.contentFolder);
    this.project = new ProjectView(services, settings, memory.notices());
    this.recorder = new Recorder(services, project, memory, cwd, settings.environment());
    this.flusher = new Flusher(engine, project, memory, settings);
    if (builder.state.isEmpty()) {
      project.markIssuesTold();
    }
  }

  /**
   * Returns what is wrong with the config, as it was last read. Issues that arise later are also
   * notices.
   */
  public List<ConfigIssue> issues() {
    return project.latest().issues().stream().map(ConfigIssue::new).toList();
  }

  /** Returns the directory that holds the project's config, or else the top of its work tree. */
  public Path projectRoot() {
    return project.latest().root();
  }

  /** Returns the config files that exist, the one that wins last. */
  public List<Path> configFiles() {
    return project.latest().sources().files();
  }

  /** Says whether the config has any chain; without one, nothing ever runs. */
  public boolean hasChains() {
    return !project.latest().config().namesInChains().isEmpty();
  }

  /** Says whether formatters may run in the project. */
  public boolean isTrusted() {
    return project.distrust(project.latest()).isEmpty();
  }

  /** Reads the config afresh, and returns the means to record trust in the project as it is now. */
  public ProjectTrust trust() {
    return project.trust();
  }

  /** Says whether the user wants a host with an event bus to listen for touched files. */
  public boolean isEventBusEnabled() {
    return project.latest().config().eventBus().enabled();
  }

  /** Returns the channel on which a host with an event bus listens for touched files. */
  public String eventBusChannel() {
    return project.latest().config().eventBus().channel();
  }

  /**
   * Announces a tool that is about to run.
   *
   * @return the report of the settle that precedes {@code git add} and {@code git commit}; if it
   *     has a {@linkplain Report#hold() hold}, refuse the command
   */
  public Optional<Report> toolCall(ToolUse use) {
    flusher.requireOpen();
    Optional<ShellLine> line = recorder.shellLine(use);
    Optional<Report> settled =
        line.filter(ShellLine::stages)
            .map(
                staging ->
                    staging.commits()
                        ? flusher.settleAndReview(HoldText.BEFORE_COMMIT)
                        : flusher.flushQueue(Mode.SETTLE));
    recorder.before(use, line);
    return settled;
  }

  /**
   * Records a tool that has run, whether or not it was announced.
   *
   * @return the report of the flush that follows an edit under {@code "flushOn": "edit"}
   */
  public Optional<Report> toolResult(ToolUse use, String output, boolean isError) {
    flusher.requireOpen();
    boolean wrote = recorder.after(use, output, isError);
    return wrote && project.latest().config().flushOnEdit()
        ? Optional.of(flush())
        : Optional.empty();
  }

  /**
   * Queues files that were written in some other way; a relative path starts at the working
   * directory.
   */
  public void touch(Collection<Path> files) {
    flusher.requireOpen();
    recorder.touched(resolve(files));
  }

  /** Formats the queued files at the end of a turn. Steps that remove code wait for a settle. */
  public Report flush() {
    return flusher.flushQueue(Mode.TURN);
  }

  /**
   * Formats the queued files, and those that waited, at a point where work is finished, and runs
   * the whole-project checks. The report may have a {@linkplain Report#hold() hold}.
   */
  public Report settle() {
    return flusher.settleAndReview(HoldText.AT_END);
  }

  /**
   * Settles the files of a request, apart from the queue, and lists all their findings.
   *
   * @throws java.io.UncheckedIOException if the request names a commit or the index, and git cannot
   *     read it
   */
  public Report format(FormatRequest request) {
    return flusher.flushApart(resolve(request.files()), request.mode());
  }

  /**
   * Formats and lints a text as {@link #format(FormatRequest)} would if a file held it. The file
   * need not exist, and is not written. Only a command that cannot take content gets a short-lived
   * copy, for which the file's folder must exist.
   *
   * @param file chooses the chain and the tools' settings
   */
  public FormattedText format(Path file, String text) {
    return flusher.flushText(FileTree.real(cwd.resolve(file)), requireNonNull(text));
  }

  /**
   * Cancels the flush that is running, if one is, and returns at once. Its commands end, its files
   * stay whole, and its report lists them as {@code cancelled}. Those that came from the queue stay
   * in it, and the session goes on.
   */
  public void cancelFlush() {
    flusher.cancelCurrent();
  }

  /**
   * Settles a last time and ends the session. If another thread is in mid-flush, that flush is
   * cancelled instead: its processes end and its files stay whole. A second call does nothing.
   */
  public Report finish() {
    try {
      return flusher.settleIfIdle();
    } finally {
      abandon();
      engine.baselines().drop(memory.id());
    }
  }

  /**
   * Ends the session without a settle, for a host whose process does not outlive one event.
   *
   * @return what {@link Builder#resume} needs to carry on; it can hold the user's source, so store
   *     it privately
   */
  public byte[] suspend() {
    abandon();
    return snapshot();
  }

  /**
   * Returns what {@link #suspend()} would, and lets the session go on. A host that stores this
   * before a flush keeps its queue even if it is killed during the flush.
   */
  public byte[] snapshot() {
    return flusher.betweenFlushes(() -> memory.state().toBytes());
  }

  /** Does what {@link #finish()} does, and drops the report. */
  @Override
  public void close() {
    finish();
  }

  void cancel() {
    flusher.cancel();
  }

  /** Ends the session without a settle, once a running flush has wound down. */
  void abandon() {
    flusher.end(() -> engine.unregister(this));
  }

  private List<Path> resolve(Collection<Path> files) {
    return files.stream().map(file -> FileTree.real(cwd.resolve(file))).toList();
  }

  /** Chooses how a session opens. */
  public static final class Builder {
    private final Engine engine;
    private final Path workingDirectory;
    private final Map<String, String> environment;
    private Optional<Boolean> trusted = Optional.empty();
    private Optional<byte[]> state = Optional.empty();
    private Optional<Path> contentFolder = Optional.empty();
    private String host = "embedded";
    private boolean warmUp = true;
    private BooleanSupplier cancelled = () -> false;
    private HostConfig config = HostConfig.NONE;
    private Optional<BiConsumer<String, String>> onDiff = Optional.empty();
    private Optional<BiConsumer<Integer, Integer>> onProgress = Optional.empty();

    Builder(Engine engine, Path workingDirectory, Map<String, String> environment) {
      this.engine = engine;
      this.workingDirectory = workingDirectory.toAbsolutePath();
      this.environment = Map.copyOf(environment);
    }

    /**
     * Vouches for the project, with its commands as they are at {@link #open()}, or forbids it.
     * Without this call, the record of {@code turnfmt trust} decides.
     */
    public Builder trusted(boolean trusted) {
      this.trusted = Optional.of(trusted);
      return this;
    }

    /**
     * Lays a config over those of the files. It has the form of {@code turnfmt.json} and is checked
     * alike, so look at {@link Session#issues()}.
     */
    public Builder config(String json) {
      config = new HostConfig(Optional.of(json), config.readsFiles());
      return this;
    }

    /**
     * Does what {@link #config(String)} does, with maps, lists, strings, paths, numbers and
     * booleans.
     *
     * @throws IllegalArgumentException for a value of another type
     */
    public Builder config(Map<String, ?> settings) {
      return config(Json.writeSettings(settings));
    }

    /** Says whether the user's and the project's config files are read, as they are by default. */
    public Builder configFiles(boolean read) {
      config = new HostConfig(config.json(), read);
      return this;
    }

    /**
     * Gives a listener the path and unified diff of each file that a flush or a settle changes, on
     * the thread that flushes. What it throws becomes a notice, and it cannot start another flush
     * of the session.
     */
    public Builder onDiff(BiConsumer<String, String> listener) {
      onDiff = Optional.of(listener);
      return this;
    }

    /**
     * Gives a listener the number of files done and their total, as a flush or a settle begins and
     * goes on. It is called as that of {@link #onDiff} is.
     */
    public Builder onProgress(BiConsumer<Integer, Integer> listener) {
      onProgress = Optional.of(listener);
      return this;
    }

    /**
     * Carries on from the state that {@link Session#suspend()} gave, in this release or an earlier
     * one.
     */
    public Builder resume(byte[] state) {
      this.state = Optional.of(state.clone());
      return this;
    }

    /**
     * Makes {@link Session#suspend()} keep what grows with the session in a folder, so that the
     * state stays small: the earlier content of edited files, and what is known of each. Name the
     * same folder on resuming, and delete it with the state. It is created when needed, for its
     * owner alone.
     */
    public Builder contentFolder(Path folder) {
      this.contentFolder = Optional.of(folder.toAbsolutePath());
      return this;
    }

    /** Names the host, as {@code turnfmt log} is to show it. */
    public Builder host(String name) {
      this.host = requireNonNull(name);
      return this;
    }

    /**
     * Says whether workers start in the background as the session opens, as they do by default. So
     * does the run of the whole-project checks that shows what the project had before.
     */
    public Builder warmUp(boolean warmUp) {
      this.warmUp = warmUp;
      return this;
    }

    /**
     * Cancels any flush during which a condition holds: its commands end, its files stay whole and
     * queued, and the session goes on. The condition is asked often, and from any thread.
     */
    public Builder cancelWhen(BooleanSupplier cancelled) {
      this.cancelled = requireNonNull(cancelled);
      return this;
    }

    /**
     * Reads the config, mends what a killed session left behind, and returns the session.
     *
     * @throws IllegalArgumentException if the working directory is not a directory, or the state to
     *     resume from is damaged
     */
    public Session open() {
      if (!Files.isDirectory(workingDirectory)) {
        throw new IllegalArgumentException(workingDirectory + " is not a directory");
      }
      Path cwd = FileTree.real(workingDirectory);
      Session session =
          new Session(
              this,
              new SessionSettings(
                  cwd, environment, config, trusted, host, cancelled, onDiff, onProgress));
      engine.register(session);
      session.flusher.start(warmUp);
      return session;
    }
  }
}
