package dev.turnfmt.engine.inplace;

import dev.turnfmt.api.CommandResult;
import dev.turnfmt.api.CommandResult.Ending;
import dev.turnfmt.api.Context;
import dev.turnfmt.api.Outcome;
import dev.turnfmt.api.Source;
import dev.turnfmt.engine.store.DiskSpace;
import dev.turnfmt.engine.store.Loss;
import dev.turnfmt.engine.store.ScratchCopies;
import dev.turnfmt.engine.store.UserFiles;
import dev.turnfmt.engine.text.Contents;
import dev.turnfmt.platform.FileTree;
import java.io.IOException;
import java.nio.file.Path;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** One file that a command may rewrite: the real one, or a copy that stands in for it. */
final class InPlaceFile implements Context.Rewrite {
  private static final CommandResult NOT_RUN = CommandResult.exited(0, "", "");

  private static final String DISK_FULL = "The disk is full; free some space.";
  private static final Pattern NO_SPACE =
      Pattern.compile("(?i)no space left|ENOSPC|quota exceeded|file too large");

  private final Stage stage;
  private final Source before;
  private Path path;
  private Source content;
  private CommandResult result = NOT_RUN;
  private @Nullable CommandResult failure;
  private @Nullable ScratchCopies copies;
  private int copyIndex;

  InPlaceFile(Stage stage, Source before) {
    this.stage = stage;
    this.before = before;
    this.path = before.path();
    this.content = before;
  }

  Source before() {
    return before;
  }

  void useCopy(ScratchCopies copies, int index) {
    this.copies = copies;
    this.copyIndex = index;
    this.path = copies.paths().get(index);
  }

  /**
   * Says whether the command has left the file as it was, so that running it again does no harm.
   */
  boolean isUntouched() {
    return stage.files.loss(before.path()).isEmpty()
        && failure == null
        && UserFiles.same(before, content);
  }

  /** Whatever a command frees there, another writer may take before the file can be restored. */
  void refuseOnFullDisk() {
    if (DiskSpace.isGone(path)) {
      fail(CommandResult.exited(1, "", DISK_FULL));
    }
  }

  /** Takes in what a run did to the file, and undoes what must not stand. */
  void afterRun(CommandResult run) throws IOException {
    result = run;
    UserFiles.Stat stat = UserFiles.stat(path);
    int limit = stage.maxBytesAfter(before);
    if (run.ending() != Ending.EXIT) {
      undo();
    } else if (!stat.isFile()) {
      removed();
    } else if (stat.size() > limit) {
      reject(Ending.CRASH, run.exitCode(), "It made the file larger than " + limit + " bytes.");
    } else {
      Source found = UserFiles.read(path, stat, limit);
      boolean emptied = Contents.isBlank(found.buffer()) && !Contents.isBlank(before.buffer());
      if (emptied && !(stage.mayEmpty && run.succeeded())) {
        reject(Ending.EMPTIED, run.exitCode(), run.stderr());
      } else if (!UserFiles.same(found, before) && ranOutOfSpace(run, found)) {
        String cause = run.stderr() + "\n" + DISK_FULL;
        reject(Ending.EXIT, Math.max(1, run.exitCode()), cause);
      } else if (!UserFiles.same(found, before)) {
        accept(found, stat);
      }
    }
  }

  private void reject(Ending ending, int exitCode, String cause) throws IOException {
    undo();
    fail(CommandResult.of(ending, exitCode, new byte[0], cause));
  }

  /**
   * A command that fills the disk leaves part of a file, and may not even notice. What it cut from
   * the file is free again, and so does not count as room.
   */
  private boolean ranOutOfSpace(CommandResult run, Source found) {
    return run.succeeded()
        ? DiskSpace.isGone(path)
        : NO_SPACE.matcher(run.stderr() + run.stdout()).find()
            || DiskSpace.isShort(path, Math.max(0, UserFiles.size(before) - UserFiles.size(found)));
  }

  private void accept(Source found, UserFiles.Stat stat) throws IOException {
    if (copies != null) {
      content = Source.of(before.path(), found.bytes());
      return;
    }
    content = found;
    stage.reach(found);
    stage.files.adopt(found, stat);
    if (!result.succeeded() && UserFiles.size(found) < UserFiles.size(before) / 2) {
      Path kept = stage.files.store().keep(before);
      stage.tell(
          path,
          "lost most of its content to a formatter that failed. Its earlier content is in " + kept);
    }
  }

  private void removed() throws IOException {
    stage.files.lose(before.path(), new Loss.Removed());
    if (copies == null) {
      Path kept = stage.files.store().keep(before);
      stage.tell(path, "was removed while it was being formatted. Its content is in " + kept);
    }
  }

  private void undo() throws IOException {
    if (copies != null) {
      copies.reset(copyIndex);
    } else {
      String news = "was restored after its formatter failed. What stood there is in ";
      try {
        stage.files.undo(path).ifPresent(kept -> stage.tell(path, news + kept));
      } catch (IOException e) {
        cannotRestore(e);
      }
    }
  }

  /** The command may have given the file's space to something else. */
  private void cannotRestore(IOException cause) throws IOException {
    String news =
        "was damaged by its formatter, and cannot be restored (%s). Mend that, then copy it back from %s"
            .formatted(FileTree.describe(cause), stage.files.store().keep(before));
    stage.files.lose(path, new Loss.Unwritable("the file " + news));
    stage.tell(path, news);
  }

  /** Puts the file at fault, unless it is already. */
  void fail(CommandResult cause) {
    if (failure == null) {
      failure = copies == null ? cause : copies.withRealNames(cause);
    }
  }

  boolean hasFailed() {
    return failure != null;
  }

  @Override
  public Path path() {
    return path;
  }

  @Override
  public CommandResult result() {
    return result;
  }

  @Override
  public Outcome outcome() {
    boolean same = UserFiles.same(before, content);
    if (failure != null) {
      return same ? Outcome.failed(failure) : Outcome.failed(failure, content.bytes());
    }
    return same ? Outcome.unchanged() : Outcome.formatted(content.bytes());
  }
}
