package dev.turnfmt.engine.setup;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.turnfmt.engine.base.Cancellation;
import dev.turnfmt.engine.config.ConfigSources;
import dev.turnfmt.engine.git.Git;
import dev.turnfmt.engine.history.Entry;
import dev.turnfmt.engine.history.PastFlush;
import dev.turnfmt.engine.history.Pause;
import dev.turnfmt.engine.history.Scope;
import dev.turnfmt.engine.history.Undo;
import dev.turnfmt.engine.report.Notices;
import dev.turnfmt.engine.text.LineDiff;
import dev.turnfmt.platform.FileTree;
import dev.turnfmt.platform.UserDirs;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * A project's past flushes and its pause, for {@code log}, {@code undo}, {@code pause} and {@code
 * resume}. Paths are relative to the working directory.
 */
public final class History {
  /**
   * One flush.
   *
   * @param duration empty if it was killed or still runs
   * @param omitted how many files, skips and failures there was no room for
   */
  public record Flush(
      Instant time,
      String host,
      String reason,
      Optional<Duration> duration,
      List<File> files,
      List<Reason> skipped,
      List<Failure> failures,
      int findings,
      int omitted,
      boolean undone) {}

  /**
   * A file on which tools ran.
   *
   * @param diff gives nothing if the file did not change, or the flush was too large to keep it
   */
  public record File(
      String path,
      List<String> tools,
      boolean changed,
      boolean undone,
      Supplier<Optional<String>> diff) {}

  /** Why a flush skipped a file, or an undo left it. */
  public record Reason(String path, String reason) {}

  public record Failure(
      String formatter, String kind, int exitCode, List<String> files, String output) {}

  /**
   * What an undo did.
   *
   * @param unlisted how many changed files are missing from the flush's record
   * @param isFinal whether the next undo goes on to the flush before
   */
  public record Undone(
      Flush flush, List<String> restored, List<Reason> left, int unlisted, boolean isFinal) {}

  private final UserDirs user;
  private final ConfigSources project;
  private final Git git;

  public History(Path cwd, Map<String, String> environment) {
    user = UserDirs.of(environment);
    project = ConfigSources.read(FileTree.real(cwd), user);
    git = new Git(Runnable::run, environment, new Cancellation());
  }

  /** Returns the top of the folders that share this history and this pause. */
  public Path top() {
    return Scope.of(project);
  }

  /** Returns the latest flushes, the newest first. */
  public List<Flush> flushes(long count) throws IOException {
    return PastFlush.all(user, top()).stream().limit(count).map(this::view).toList();
  }

  /** Returns nothing if no flush is left to undo. */
  public Optional<Undone> undo(Consumer<String> onNotice) throws IOException {
    Notices notices = new Notices();
    try {
      return new Undo(user, project, git, notices).run().map(this::view);
    } finally {
      notices.take().forEach(notice -> onNotice.accept(notice.text()));
    }
  }

  public boolean isPaused() {
    return new Pause(user, project).isOn();
  }

  /** Returns whether that changed anything. */
  public boolean setPaused(boolean paused) throws IOException {
    Pause pause = new Pause(user, project);
    try {
      return paused ? pause.turnOn() : pause.turnOff();
    } catch (IOException e) {
      String cause = FileTree.describe(e);
      throw new IOException(
          "nothing changed (" + cause + "); free some space, or make that folder writable", e);
    }
  }

  private Undone view(Undo.Result undo) {
    return new Undone(
        view(undo.flush()),
        undo.restored().stream().map(this::shown).toList(),
        undo.left().entrySet().stream()
            .map(left -> new Reason(shown(left.getKey()), left.getValue().text()))
            .toList(),
        undo.flush().unlistedChanges(),
        undo.isFinal());
  }

  private Flush view(PastFlush flush) {
    Optional<Entry.Ended> end = flush.end();
    return new Flush(
        flush.time(),
        flush.host(),
        flush.reason(),
        end.map(Entry.Ended::millis).map(Duration::ofMillis),
        flush.entries(Entry.Ran.class).stream().map(file -> view(flush, file)).toList(),
        flush.entries(Entry.Skipped.class).stream()
            .map(skip -> new Reason(shown(flush.resolve(skip.path())), skip.reason()))
            .toList(),
        flush.entries(Entry.Failed.class).stream().map(failure -> view(flush, failure)).toList(),
        end.map(Entry.Ended::findings).orElse(0),
        end.map(Entry.Ended::omitted).orElse(0),
        flush.isUndone());
  }

  private File view(PastFlush flush, Entry.Ran file) {
    String path = shown(flush.resolve(file.path()));
    Supplier<Optional<String>> diff = () -> file.change().map(change -> diff(path, change));
    return new File(path, file.tools(), file.changed(), flush.wasRestored(file), diff);
  }

  private Failure view(PastFlush flush, Entry.Failed failure) {
    List<String> files = failure.files().stream().map(flush::resolve).map(this::shown).toList();
    return new Failure(
        failure.formatter(), failure.kind(), failure.exitCode(), files, failure.output());
  }

  private static String diff(String path, Entry.Change change) {
    String before = UTF_8.decode(change.before().duplicate()).toString();
    return LineDiff.unified(path, before, UTF_8.decode(change.after().duplicate()).toString(), 3);
  }

  private String shown(Path file) {
    return FileTree.relative(project.cwd(), file);
  }
}
