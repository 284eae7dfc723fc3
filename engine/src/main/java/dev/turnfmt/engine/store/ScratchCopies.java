package dev.turnfmt.engine.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.turnfmt.api.CommandResult;
import dev.turnfmt.api.Source;
import dev.turnfmt.platform.FileTree;
import dev.turnfmt.platform.PrivateFiles;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Stand-ins for files whose real content must not be touched. Closing removes them. */
public final class ScratchCopies implements Closeable {
  private final List<Source> originals;
  private final List<Path> paths;
  private final Map<CommandResult, CommandResult> renamed = new HashMap<>();
  private final String marker;
  private final Journal journal;

  private ScratchCopies(List<Source> originals, List<Path> paths, String marker, Journal journal) {
    this.marker = marker;
    this.originals = originals;
    this.paths = paths;
    this.journal = journal;
  }

  static ScratchCopies create(
      List<Source> originals, List<Path> paths, String marker, Journal journal) throws IOException {
    ScratchCopies copies = new ScratchCopies(originals, paths, marker, journal);
    try {
      for (int at = 0; at < paths.size(); at++) {
        try (OutputStream out = PrivateFiles.create(paths.get(at))) {
          out.write(originals.get(at).bytes());
        }
      }
      return copies;
    } catch (IOException e) {
      copies.close();
      throw e;
    }
  }

  /** Returns the copies, in the order of their originals. */
  public List<Path> paths() {
    return paths;
  }

  /** Returns a result whose output names the originals where it named the copies. */
  public CommandResult withRealNames(CommandResult result) {
    return renamed.computeIfAbsent(
        result,
        unused ->
            CommandResult.of(
                result.ending(),
                result.exitCode(),
                withRealNames(result.stdout()).getBytes(UTF_8),
                withRealNames(result.stderr())));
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
