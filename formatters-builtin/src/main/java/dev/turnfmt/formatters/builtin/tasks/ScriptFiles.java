package dev.turnfmt.formatters.builtin.tasks;

import dev.turnfmt.formatters.builtin.scope.Tree;
import java.util.stream.Stream;

/** Reads the shell scripts whose names say that they format or lint, git hooks among them. */
final class ScriptFiles {
  /** A script in one of these serves the folder above. */
  private static final String TOOL_FOLDER =
      "\\..+|_?scripts?|tools?|utils?|bin|hack|ci|dev|build|support|etc|misc|(git-?)?hooks|lint|format";

  private ScriptFiles() {}

  static Stream<Task> tasks(Tree tree) {
    return tree.named("(?=[^.]*(\\.(ba)?sh)?$)" + Task.TIDYING).stream()
        .filter(file -> isShell(file, tree.text(file)))
        .map(
            file -> {
              String text = Variables.joined(tree.text(file));
              String folder =
                  Tree.upward(Tree.folderOf(file))
                      .filter(it -> !Tree.nameOf(it).matches(TOOL_FOLDER))
                      .findFirst()
                      .orElseThrow();
              return new Task(
                  file, Tree.nameOf(file), folder, Variables.assignedIn(text).fill(text));
            });
  }

  private static boolean isShell(String file, String text) {
    return file.endsWith("sh")
        || file.startsWith(".husky/")
        || text.lines().limit(1).anyMatch(line -> line.matches("#!.*\\b(ba|z|da)?sh\\b.*"));
  }
}
