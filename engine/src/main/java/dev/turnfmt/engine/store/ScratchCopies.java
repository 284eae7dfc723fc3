package dev.turnfmt.engine.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.turnfmt.api.CommandResult;
import dev.turnfmt.api.Source;
import dev.turnfmt.platform.FileTree;
import dev.turnfmt.platform.PrivateFiles;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Stand-ins for files whose real content must not be touched. Closing removes them. */
public final class ScratchCopies implements Closeable {
  private static final int MAX_NAME_CHARACTERS = 56;

  private final List<Source> originals;
  private final List<Path> paths = new ArrayList<>();
  private final Map<CommandResult, CommandResult> renamed = new HashMap<>();
  private final String marker = "turnfmt_" + Store.randomWord() + "_";
  private final Journal journal;

  /** Puts each source's content in a short-lived file beside its own, whose name ends the same. */
  public ScratchCopies(Store store, List<Source> originals) throws IOException {
    this.originals = originals;
    List<Journal.Entry> entries = new ArrayList<>();
    for (Source original : originals) {
      Path folder = FileTree.parent(original.path());
      if (!folder.toFile().isDirectory()) {
        throw new IOException("it takes only files on disk; create the folder " + folder);
      }
      String name = marker + shortened(FileTree.name(original.path()), paths.size());
      paths.add(original.path().resolveSibling(name));
      entries.add(Journal.Entry.of(Journal.Kind.SCRATCH_COPY, Source.of(original.path(), name)));
    }
    journal = store.journal(entries);
    try {
      for (int at = 0; at < paths.size(); at++) {
        PrivateFiles.write(paths.get(at), originals.get(at).bytes());
      }
    } catch (IOException e) {
      close();
      throw e;
    }
  }

  private static String shortened(String name, int index) {
    return name.length() <= MAX_NAME_CHARACTERS
        ? name
        : index + name.substring(name.offsetByCodePoints(name.length(), -MAX_NAME_CHARACTERS / 2));
  }

  public Journal journal() {
    return journal;
  }

  /** Returns the copies, in the order of their originals. */
  public List<Path> paths() {
    return paths;
  }

  /** Returns a result whose output names the originals where it named the copies. */
  public CommandResult withRealNames(CommandResult result) {
    return renamed.computeIfAbsent(result, this::rename);
  }

  private CommandResult rename(CommandResult run) {
    byte[] stdout = withRealNames(run.stdout()).getBytes(UTF_8);
    return CommandResult.of(run.ending(), run.exitCode(), stdout, withRealNames(run.stderr()));
  }

  private String withRealNames(String output) {
    String text = output;
    for (int at = 0; at < paths.size(); at++) {
      String copy = FileTree.name(paths.get(at));
      String original = FileTree.name(originals.get(at).path());
      if (!copy.equals(marker + original)) { // Its name was too long, and was shortened.
        text = text.replace(copy, original);
      }
    }
    return text.replace(marker, "");
  }

  /** Gives a copy the content of its original again. */
  public void reset(int index) throws IOException {
    UserFiles.restore(Source.of(paths.get(index), originals.get(index).bytes()), Set.of());
  }

  @Override
  public void close() {
    paths.forEach(path -> path.toFile().delete());
    journal.close();
  }
}
