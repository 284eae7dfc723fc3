package dev.turnfmt.formatters.builtin.tasks;

import dev.turnfmt.formatters.builtin.scope.Tree;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads the task files that have a syntax of their own: those of make, just, tox and nox. */
final class Recipes {
  private static final Pattern TARGET = Pattern.compile("@?([^\\s:=#][^:=#]*+):(?!=).*");
  private static final Pattern SECTION = Pattern.compile("\\[(.*)]\\s*");
  private static final Pattern KEY = Pattern.compile("(\\w+)\\s*=(.*)");
  private static final Pattern NOX =
      Pattern.compile("\\bdef (\\w+)|\\bsession\\.run\\(([^()]*)\\)");
  private static final Pattern NOX_WORD =
      Pattern.compile("[\"']([^\"']*)[\"']|(\\w+=[^,]*)|[^,\\s]+");

  private Recipes() {}

  static Stream<Task> tasks(Tree tree) {
    return Stream.of(
            tree.named("(GNUm|[Mm])akefile|\\.?[Jj]ustfile").stream()
                .map(file -> targets(file, tree.text(file))),
            tree.named("tox\\.ini").stream().map(file -> environments(file, tree.text(file))),
            tree.named("noxfile\\.py").stream().map(file -> sessions(file, tree.text(file))))
        .flatMap(lists -> lists)
        .flatMap(List::stream);
  }

  /** Fills in what tox and Hatch write in braces. */
  static String withoutPlaceholders(String script) {
    return script
        .replaceAll("(?<![${])\\{(?:pos)?args(?::([^{}]*))?}", "$1")
        .replaceAll("\\{(toxinidir|tox_root|root)}", ".")
        .replaceAll("\\{env_?python}", "python")
        .replaceAll("\\{(\\[|env:|/)[^{}]*}", "\\${unknown}");
  }

  /** Each line runs in a shell of its own. */
  private static List<Task> targets(String file, String text) {
    String joined = Variables.joined(text);
    Variables variables = Variables.assignedIn(joined);
    List<Task> tasks = new ArrayList<>();
    String name = "";
    for (String line : joined.lines().toList()) {
      Matcher target = TARGET.matcher(line);
      if (target.matches()) {
        name = target.group(1);
      } else if (line.startsWith("\t") || line.startsWith(" ")) {
        String script = variables.fill(line.replaceFirst("^[\\s@+-]+", ""));
        tasks.add(new Task(file, name, Tree.folderOf(file), script));
      }
    }
    return tasks;
  }

  private static List<Task> environments(String file, String text) {
    List<Task> tasks = new ArrayList<>();
    String name = "";
    String key = "";
    for (String line : Variables.joined(text).lines().toList()) {
      Matcher section = SECTION.matcher(line);
      Matcher setting = KEY.matcher(line);
      if (section.matches()) {
        name = section.group(1);
        key = "";
        continue;
      }
      key = setting.matches() ? setting.group(1) : key;
      if (key.startsWith("commands")) {
        // A line may start with the environments that it is for.
        String command = (setting.matches() ? setting.group(2) : line).strip();
        String script = withoutPlaceholders(command.replaceFirst("^([\\w,!-]+: +)?(- +)?", ""));
        tasks.add(new Task(file, name, Tree.folderOf(file), script));
      }
    }
    return tasks;
  }

  private static List<Task> sessions(String file, String text) {
    List<Task> tasks = new ArrayList<>();
    String name = "";
    for (Matcher next = NOX.matcher(text); next.find(); ) {
      if (next.group(1) != null) {
        name = next.group(1);
        continue;
      }
      StringBuilder script = new StringBuilder();
      for (Matcher word = NOX_WORD.matcher(next.group(2)); word.find(); ) {
        if (word.group(1) != null) {
          script.append(Tasks.quoted(Stream.of(word.group(1))));
        } else if (word.group(2) == null && !word.group().endsWith("posargs")) {
          script.append(" ${unknown}");
        }
      }
      tasks.add(new Task(file, name, Tree.folderOf(file), script.toString()));
    }
    return tasks;
  }
}
