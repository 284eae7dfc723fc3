package dev.turnfmt.engine.store;

import dev.turnfmt.engine.report.Notices;
import dev.turnfmt.platform.FileTree;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** Acts on the backups whose process was killed. */
final class Recovery {
  private static final Duration KEPT_COPY_LIFE = Duration.ofDays(30);

  private final Store store;
  private final Notices notices;

  Recovery(Store store, Notices notices) {
    this.notices = notices;
    this.store = store;
  }

  void run(List<Path> journals, List<Path> keptFolders) {
    for (Path journal : journals) {
      try {
        recover(journal);
      } catch (IOException e) {
        if (journal.toFile().exists()) {
          String cause = " cannot be used: " + FileTree.describe(e);
          notices.once("The backup " + journal + cause + ". Look into it, then delete it.");
        }
      }
    }
    keptFolders.stream()
        .filter(folder -> FileTree.isOlder(folder, KEPT_COPY_LIFE))
        .forEach(Recovery::deleteFolder);
  }

  private void recover(Path journal) throws IOException {
    List<Journal.Entry> entries = Journal.read(journal);
    Journal.endCommands(journal, entries);
    List<Path> files = entries.stream().map(Journal.Entry::path).toList();
    Optional<FileLocks.Held> locked = store.locks().tryLock(files);
    if (locked.isEmpty()) {
      return;
    }
    try {
      // Read again, since another session may have dealt with it meanwhile.
      for (Journal.Entry entry : Journal.read(journal)) {
        mend(entry);
      }
      Files.delete(journal);
    } finally {
      locked.get().close();
    }
  }

  private void mend(Journal.Entry entry) throws IOException {
    Path path = entry.path();
    if (entry.kind() == Journal.Kind.SCRATCH_COPY) {
      Files.deleteIfExists(path.resolveSibling(entry.before().text()));
      return;
    }
    if (entry.kind() == Journal.Kind.PROCESS || entry.isIntact()) {
      return;
    }
    UserFiles.Stat stat = UserFiles.stat(path);
    String story = "turnfmt was stopped while " + path + " was being formatted";
    if (stat.isFile() && (stat.size() == 0 || isHalfWritten(entry))) {
      Optional<Path> replaced = store.undo(entry.before(), stat.permissions());
      String copy = replaced.map(kept -> " What stood there is in " + kept).orElse("");
      notices.add(story + ", and has restored it." + copy);
    } else {
      notices.add(
          story + ", and it differs now. Its earlier content is in " + store.keep(entry.before()));
    }
  }

  /** Says whether every byte of the file comes from the old content or the new. */
  private static boolean isHalfWritten(Journal.Entry entry) throws IOException {
    if (entry.kind() != Journal.Kind.ENGINE_WRITE) {
      return false;
    }
    byte[] before = entry.before().bytes();
    byte[] after = entry.after().bytes();
    byte[] found =
        FileTree.read(entry.path(), Math.max(before.length, after.length)).orElse(new byte[0]);
    IntPredicate isOld = at -> at < before.length && found[at] == before[at];
    IntPredicate isNew = at -> at < after.length && found[at] == after[at];
    return found.length >= before.length
        && IntStream.range(0, found.length).allMatch(isOld.or(isNew));
  }

  private static void deleteFolder(Path folder) {
    FileTree.entries(folder).forEach(File::delete);
    folder.toFile().delete();
  }
}
