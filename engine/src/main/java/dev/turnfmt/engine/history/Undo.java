package dev.turnfmt.engine.history;

import dev.turnfmt.api.Source;
import dev.turnfmt.engine.base.Cancellation;
import dev.turnfmt.engine.config.ConfigSources;
import dev.turnfmt.engine.git.Git;
import dev.turnfmt.engine.git.IndexRule;
import dev.turnfmt.engine.git.IndexRule.Rewrite;
import dev.turnfmt.engine.report.Notices;
import dev.turnfmt.engine.store.FileLocks;
import dev.turnfmt.engine.store.LastEditors;
import dev.turnfmt.engine.store.Loss;
import dev.turnfmt.engine.store.Store;
import dev.turnfmt.engine.store.UserFiles;
import dev.turnfmt.engine.store.WorkingFiles;
import dev.turnfmt.platform.FileTree;
import dev.turnfmt.platform.UserDirs;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.ThreadLocalRandom;

/** Puts back what the latest flush that changed files replaced. */
public final class Undo {
  private static final Duration LOCK_PATIENCE = Duration.ofSeconds(30);

  /**
   * Why a file stays as it is.
   *
   * @param canBeMended whether the next undo tries it again
   */
  public record Obstacle(String text, boolean canBeMended) {
    static final Obstacle EDITED = new Obstacle("it was edited since", false);
    static final Obstacle REMOVED = new Obstacle("it was moved or removed since", false);
    static final Obstacle NOT_KEPT = new Obstacle("the flush was too large to keep it", false);
    static final Obstacle READ_ONLY = new Obstacle("it is read-only", true);

    static Obstacle of(Loss loss) {
      return loss instanceof Loss.Unwritable failed ? new Obstacle(failed.cause(), true) : EDITED;
    }
  }

  public record Result(PastFlush flush, List<Path> restored, SortedMap<Path, Obstacle> left) {
    /** Says whether the next undo goes on to the flush before. */
    public boolean isFinal() {
      return left.values().stream().noneMatch(Obstacle::canBeMended);
    }
  }

  private final UserDirs user;
  private final Path project;
  private final Store store;
  private final Git git;
  private final Notices notices;

  public Undo(UserDirs user, ConfigSources project, Git git, Notices notices) {
    this.git = git;
    this.user = user;
    this.project = Scope.of(project);
    this.store = new Store(user, project.top());
    this.notices = notices;
  }

  /** Returns nothing if no flush is left to undo. */
  public Optional<Result> run() throws IOException {
    Optional<PastFlush> latest = latest();
    while (latest.isPresent()) {
      PastFlush flush = latest.get();
      FileLocks.Held locks = lock(files(flush));
      try (locks) {
        // Whoever held the locks may have flushed or undone these files.
        latest = latest();
        if (latest.filter(now -> isSame(now, flush)).isPresent()) {
          return Optional.of(undo(flush));
        }
      }
    }
    return Optional.empty();
  }

  private Optional<PastFlush> latest() throws IOException {
    return PastFlush.all(user, project).stream().filter(PastFlush::awaitsUndo).findFirst();
  }

  private static boolean isSame(PastFlush first, PastFlush second) {
    return first.head().equals(second.head()) && files(first).equals(files(second));
  }

  private static List<Path> files(PastFlush flush) {
    return flush.standingChanges().stream().map(file -> flush.resolve(file.path())).toList();
  }

  private FileLocks.Held lock(List<Path> files) throws IOException {
    return store
        .lock(files, LOCK_PATIENCE, new Cancellation(), notices)
        .orElseThrow(
            () -> new IOException("nothing was undone, as a flush is using the files; try again"));
  }

  private Result undo(PastFlush flush) {
    WorkingFiles disk = new WorkingFiles(store);
    SortedMap<Path, Obstacle> left = new TreeMap<>();
    List<Rewrite> rewrites = new ArrayList<>();
    for (Entry.Ran file : flush.standingChanges()) {
      Path path = flush.resolve(file.path());
      if (file.change().isEmpty()) {
        left.put(path, Obstacle.NOT_KEPT);
        continue;
      }
      Entry.Change change = file.change().get();
      Rewrite back = new Rewrite(source(path, change.after()), source(path, change.before()));
      open(back, disk).ifPresentOrElse(why -> left.put(path, why), () -> rewrites.add(back));
    }
    // The person becomes their last editor, so no session's settle formats them again.
    new LastEditors(user, ThreadLocalRandom.current().nextLong()).record(paths(rewrites));
    disk.write(rewrites.stream().map(Rewrite::after).toList());
    for (Path path : paths(rewrites)) {
      disk.loss(path).ifPresent(loss -> left.put(path, Obstacle.of(loss)));
    }
    rewrites.removeIf(rewrite -> left.containsKey(rewrite.after().path()));
    followInIndex(rewrites);
    Result result = new Result(flush, paths(rewrites), left);
    record(result);
    return result;
  }

  /**
   * A file that holds its earlier content passes, so that an undo that was killed can be redone.
   */
  private static Optional<Obstacle> open(Rewrite back, WorkingFiles disk) {
    Path path = back.before().path();
    UserFiles.Stat stat = UserFiles.stat(path);
    if (!stat.isFile() || !FileTree.real(path).equals(path)) {
      return Optional.of(Obstacle.REMOVED);
    }
    try {
      int longest = Math.max(UserFiles.size(back.before()), UserFiles.size(back.after()));
      Source now = UserFiles.read(path, stat, longest);
      if (!UserFiles.same(now, back.after())) {
        if (!UserFiles.same(now, back.before())) {
          return Optional.of(Obstacle.EDITED);
        } else if (stat.kind() == UserFiles.Kind.READ_ONLY_FILE) {
          return Optional.of(Obstacle.READ_ONLY);
        }
      }
      disk.open(now, stat);
      return Optional.empty();
    } catch (IOException e) {
      return Optional.of(new Obstacle(FileTree.describe(e), true));
    }
  }

  private void followInIndex(List<Rewrite> rewrites) {
    try {
      new IndexRule(git).follow(rewrites);
    } catch (IOException e) {
      notices.add(
          "Git's index may still hold the formatted content ("
              + FileTree.describe(e)
              + "). Run 'git add' on those restored files that were staged.");
    }
  }

  private static List<Path> paths(List<Rewrite> rewrites) {
    return rewrites.stream().map(rewrite -> rewrite.after().path()).toList();
  }

  private void record(Result result) {
    Frame.Head head = result.flush().head();
    List<String> paths =
        result.restored().stream().map(path -> FileTree.relative(head.cwd(), path)).toList();
    FrameWriter frame = new FrameWriter(head);
    frame.add(new Entry.Undone(paths, result.isFinal()));
    try {
      Segments.of(user, project).append(frame.take());
    } catch (IOException e) {
      notices.add(
          "This undo was not recorded ("
              + FileTree.describe(e)
              + "), so the next one takes the same flush. Free some space, or make that writable.");
    }
  }

  private static Source source(Path path, ByteBuffer content) {
    byte[] bytes = new byte[content.remaining()];
    content.duplicate().get(bytes);
    return Source.of(path, bytes);
  }
}
