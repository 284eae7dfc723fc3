package dev.turnfmt.engine.run;

import dev.turnfmt.api.CommandResult;
import dev.turnfmt.api.Context;
import dev.turnfmt.api.Outcome;
import dev.turnfmt.api.Source;
import dev.turnfmt.engine.report.Skip;
import dev.turnfmt.engine.store.ScratchCopies;
import dev.turnfmt.engine.store.UserFiles;
import dev.turnfmt.engine.text.Contents;
import java.io.IOException;
import java.nio.file.Path;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** One file that a command may rewrite: the real one, or a copy that stands in for it. */
final class InPlaceFile implements Context.Rewrite {
  private static final CommandResult NOT_RUN = CommandResult.exited(0, "", "");

  private static final Pattern NO_SPACE =
      Pattern.compile("(?i)no space left|ENOSPC|quota exceeded|file too large");

  private final Workplace workplace;
  private final Document document;
  private final Source before;
  private Path path;
  private Source content;
  private CommandResult result = NOT_RUN;
  private @Nullable CommandResult failure;
  private @Nullable ScratchCopies copies;
  private int copyIndex;

  InPlaceFile(Workplace workplace, Document document, Source before) {
    this.workplace = workplace;
    this.document = document;
    this.before = before;
    this.path = document.path;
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
    return document.withdrawn == null && failure == null && UserFiles.same(before, content);
  }

  /** Takes in what a run did to the file, and undoes what must not stand. */
  void afterRun(CommandResult run, boolean mayEmpty) throws IOException {
    result = run;
    UserFiles.Stat stat = UserFiles.stat(path);
    int limit =
        (int)
            Math.min(
                1 << 30, 4L * Math.max(workplace.config.maxFileBytes(), UserFiles.size(before)));
    if (run.ending() != CommandResult.Ending.EXIT) {
      undo();
    } else if (!stat.isFile()) {
      removed();
    } else if (stat.size() > limit) {
      undo();
      fail(
          CommandResult.of(
              CommandResult.Ending.CRASH,
              run.exitCode(),
              new byte[0],
              "It made the file larger than " + limit + " bytes."));
    } else {
      Source found = UserFiles.read(path, stat, limit);
      if (Contents.isBlank(found.buffer())
          && !Contents.isBlank(before.buffer())
          && !(mayEmpty && run.succeeded())) {
        undo();
        fail(
            CommandResult.of(
                CommandResult.Ending.EMPTIED, run.exitCode(), new byte[0], run.stderr()));
      } else if (!UserFiles.same(found, before) && ranOutOfSpace(run, found)) {
        undo();
        fail(
            CommandResult.exited(
                Math.max(1, run.exitCode()),
                "",
                run.stderr() + "\nThe disk is full; free some space."));
      } else if (!UserFiles.same(found, before)) {
        accept(found, stat);
      }
    }
  }

  /** A command that fills the disk leaves part of a file, and may not even notice. */
  private boolean ranOutOfSpace(CommandResult run, Source found) {
    return (!run.succeeded() && NO_SPACE.matcher(run.stderr()).find())
        || (UserFiles.size(found) < UserFiles.size(before)
            && path.toFile().getTotalSpace() > 0
            && path.toFile().getFreeSpace() == 0);
  }

  private void accept(Source found, UserFiles.Stat stat) throws IOException {
    content = copies == null ? found : Source.of(document.path, found.bytes());
    if (copies == null) {
      document.onDisk = content;
      document.current = content;
      UserFiles.keepPermissions(path, stat, document.permissions);
      if (!result.succeeded() && UserFiles.size(found) < UserFiles.size(before) / 2) {
        workplace.notices.add(
            workplace.relative(path)
                + " lost most of its content to a formatter that failed. Its earlier content is in "
                + workplace.store.keep(before));
      }
    }
  }

  private void removed() throws IOException {
    document.withdrawn = Skip.MISSING;
    if (copies == null) {
      workplace.notices.add(
          workplace.relative(path)
              + " was removed while it was being formatted. Its content is in "
              + workplace.store.keep(before));
    }
  }

  private void undo() throws IOException {
    if (copies != null) {
      copies.reset(copyIndex);
    } else if (!UserFiles.holds(before)) {
      workplace
          .store
          .undo(before, document.permissions)
          .ifPresent(
              copy ->
                  workplace.notices.add(
                      workplace.relative(path)
                          + " was restored after its formatter failed. What stood there is in "
                          + copy));
    }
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
