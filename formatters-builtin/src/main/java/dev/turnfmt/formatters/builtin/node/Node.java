package dev.turnfmt.formatters.builtin.node;

import dev.turnfmt.api.Command;
import dev.turnfmt.api.Context;
import dev.turnfmt.api.ToolException;
import dev.turnfmt.commands.Versions;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;

/** Tells a working {@code node} from a version manager's shim that has no Node behind it. */
final class Node {
  private Node() {}

  /**
   * Starts it once.
   *
   * @throws ToolException missing if that fails
   */
  static void requireStart(Path directory, Context context) throws ToolException {
    Versions.printedBy(Command.of("node", "--version").withDirectory(directory), context);
  }

  /** Says whether it is a script, or a link to a program of another name. */
  static boolean mayBeShim(Path node) {
    try (InputStream in = Files.newInputStream(node)) {
      return in.read() == '#' || !node.toRealPath().endsWith("node");
    } catch (IOException e) {
      return true;
    }
  }
}
