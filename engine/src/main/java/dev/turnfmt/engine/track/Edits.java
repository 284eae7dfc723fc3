package dev.turnfmt.engine.track;

import dev.turnfmt.engine.shell.Move;
import java.nio.file.Path;
import java.util.List;

/**
 * What one call of an editing tool does to files.
 *
 * @param written includes the new name of each file that moves
 */
public record Edits(List<Path> written, List<Move> moves, List<Path> deleted) {
  public static final Edits NONE = new Edits(List.of(), List.of(), List.of());
}
