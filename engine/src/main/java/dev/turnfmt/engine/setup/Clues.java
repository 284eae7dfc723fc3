package dev.turnfmt.engine.setup;

import static java.util.Objects.requireNonNull;

import dev.turnfmt.api.Clue;
import dev.turnfmt.api.Evidence;
import dev.turnfmt.api.Tool;
import dev.turnfmt.commands.syntax.Glob;
import dev.turnfmt.engine.base.PluginCode;
import dev.turnfmt.engine.plan.Planner;
import dev.turnfmt.engine.plugins.Providers;
import dev.turnfmt.platform.FileTree;
import dev.turnfmt.platform.Visible;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/** Asks the plugins what a project shows of their tools, and reads their answers. */
final class Clues {
  private Clues() {}

  /**
   * Returns the clues in the order of their folders and, within one, of their tools' precedence. A
   * plugin that fails gets a remark.
   *
   * @param folders the root first
   */
  static List<Clue> gather(Providers providers, List<ProjectFolder> folders) {
    ProjectFolder root = folders.get(0);
    List<Clue> clues = new ArrayList<>();
    Map<String, Tool> tools = new LinkedHashMap<>(providers.tools());
    for (ProjectFolder folder : folders) {
      for (String name : List.copyOf(tools.keySet())) {
        try {
          Tool tool = requireNonNull(tools.get(name));
          for (Evidence evidence : PluginCode.call(tool, () -> tool.evidence(folder))) {
            clues.add(Clue.of(name, folder.path(), evidence));
          }
        } catch (RuntimeException | LinkageError e) {
          String fault = name + " failed while it looked at " + folder.path();
          clues.add(remark(root, fault + ", and takes no further part: " + e));
          tools.remove(name);
        }
      }
    }
    providers
        .toolSets()
        .forEach(
            (set, names) -> {
              Predicate<Clue> isOwn = clue -> names.contains(clue.tool());
              try {
                List<Clue> own = clues.stream().filter(isOwn).toList();
                List<Clue> weighed = List.copyOf(PluginCode.call(set, () -> set.weigh(root, own)));
                clues.removeIf(isOwn);
                weighed.stream().filter(isOwn.or(Clues::isRemark)).forEach(clues::add);
              } catch (RuntimeException | LinkageError | StackOverflowError e) {
                String fault =
                    set.getClass().getName() + " failed while it read the project's scripts";
                clues.add(remark(root, fault + ", so check its tools' files by hand: " + e));
              }
            });
    List<String> precedence = List.copyOf(providers.tools().keySet());
    clues.sort(
        Comparator.comparing(Clue::folder).thenComparingInt(it -> precedence.indexOf(it.tool())));
    return clues;
  }

  private static Clue remark(ProjectFolder root, String text) {
    return Clue.of("", root.path(), Evidence.of(Evidence.Role.LAYOUT, text, List.of()));
  }

  static boolean isRemark(Clue clue) {
    return clue.evidence().fileKeys().isEmpty();
  }

  static boolean isLayout(Clue clue) {
    return clue.evidence().role() == Evidence.Role.LAYOUT;
  }

  /** Returns a clue's reason, with the name that it starts with as a path from the root. */
  static String reason(Clue clue, Path root) {
    String[] words = clue.evidence().reason().split("(?= )", 2);
    String folder = FileTree.relative(root, clue.folder());
    String file = words[0];
    for (; file.startsWith("../"); file = file.substring(3)) {
      folder = folder.substring(0, Math.max(0, folder.lastIndexOf('/')));
    }
    return Visible.line(
        (folder.isEmpty() ? "" : folder + "/") + file + (words.length == 2 ? words[1] : ""));
  }

  /** Returns the test of whether a clue gives a file to its tool. */
  static Predicate<Path> covering(Clue clue, Path root) {
    Evidence evidence = clue.evidence();
    List<Glob> files = evidence.files().stream().map(Glob::of).toList();
    List<Glob> exclude = evidence.exclude().stream().map(Glob::of).toList();
    return file -> {
      String name = FileTree.name(file);
      if (!file.startsWith(clue.folder())
          || evidence.fileKeys().stream()
              .noneMatch(it -> it.equals(Planner.EVERY_FILE) || name.endsWith(it))) {
        return false;
      }
      String path = FileTree.relative(root, file);
      return (files.isEmpty() || files.stream().anyMatch(glob -> glob.covers(path)))
          && exclude.stream().noneMatch(glob -> glob.covers(path));
    };
  }
}
