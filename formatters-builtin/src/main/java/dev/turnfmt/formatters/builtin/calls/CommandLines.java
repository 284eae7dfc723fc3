package dev.turnfmt.formatters.builtin.calls;

import dev.turnfmt.commands.syntax.ShellLexer.Kind;
import dev.turnfmt.commands.syntax.ShellLexer.Token;
import dev.turnfmt.commands.syntax.ShellParser;
import dev.turnfmt.commands.syntax.SimpleCommand;
import dev.turnfmt.formatters.builtin.scope.Tree;
import dev.turnfmt.formatters.builtin.tasks.Task;
import dev.turnfmt.formatters.builtin.tasks.Tasks;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the programs that a task starts, also through runners and other package scripts. */
final class CommandLines {
  private static final int MAX_SCRIPTS = 50;
  private static final Pattern PACKAGE_MANAGER = Pattern.compile("npm|pnpm|yarn|bun|nr");
  private static final Pattern RUNNER =
      Pattern.compile(
          "npm|pnpm|yarn|bun|nr|npx|pnpx|bunx|corepack|node|cross-env|dotenv|uvx?|poetry|pdm|pipenv"
              + "|pipx|hatch|rye|pixi|py(thon[\\d.]*)?|bundle|go|mise|(ba)?sh|run(-script)?|exec"
              + "|dlx|x|tool|\\w+=.*");
  private static final Pattern FOLDER_FLAG = Pattern.compile("-C|--(dir|cwd|prefix|directory)");
  private static final Pattern VALUE_FLAG =
      Pattern.compile("-[pe]|--(from|with|package|group|only-group|extra|python|project|spec)");

  private static final Pattern PACKAGE_FLAG = Pattern.compile("-F|--(filter|workspace)");

  /** The command then runs in other packages than the caller's. */
  private static final Pattern WORKSPACE_FLAG =
      Pattern.compile(PACKAGE_FLAG + "|-r|--(recursive|workspaces)");

  private static final Pattern PROGRAM =
      Pattern.compile(
          "(.+?)(?:\\.(?:py|c?js|exe|cmd))?(?:(?:@v?|==|-(?![^\\d]))(?:(\\d[\\d.]*)|.*))?");

  private final Tree tree;
  private final Task task;
  private final List<Invocation> found = new ArrayList<>();
  private final Set<List<String>> scriptsRead = new HashSet<>();

  private CommandLines(Tree tree, Task task) {
    this.tree = tree;
    this.task = task;
  }

  static List<Invocation> of(Tree tree, Task task) {
    CommandLines lines = new CommandLines(tree, task);
    lines.read(task.script(), task.folder());
    return lines.found;
  }

  /** Takes a line at a time, as a list of files is meant for a command on its own line. */
  private void read(String script, String startFolder) {
    Path start = tree.absolute(startFolder);
    Path directory = start;
    for (String line : script.lines().toList()) {
      // The last command is there to tell where the line ends up.
      List<SimpleCommand> commands = ShellParser.parse(line + "\n:", directory, start);
      Optional<Listings.Listing> listed = Optional.empty();
      for (SimpleCommand command : commands) {
        // Scripts that change to a computed folder nearly always go to the one that they serve.
        directory = command.directory().orElse(start);
        Optional<String> folder = Optional.of(tree.relative(directory)).filter(tree::isFolder);
        if (Listings.isOne(command)) {
          listed = Listings.after(listed, command, folder.orElse(""));
        } else {
          add(command.words(), folder, listed);
        }
      }
    }
  }

  private void add(List<Token> words, Optional<String> start, Optional<Listings.Listing> listed) {
    Optional<String> folder = start;
    boolean runsScripts = false;
    for (int at = 0; at < words.size(); at++) {
      String word = words.get(at).text();
      List<Token> rest = words.subList(at + 1, words.size());
      if (word.startsWith("-")) {
        String[] flag = word.split("=", 2);
        boolean isFolder = FOLDER_FLAG.matcher(flag[0]).matches();
        boolean isPackage = PACKAGE_FLAG.matcher(flag[0]).matches();
        if (flag.length == 1
            && !rest.isEmpty()
            && (isFolder || isPackage || VALUE_FLAG.matcher(word).matches())) {
          at++;
        }
        String value = flag.length == 2 ? flag[1] : words.get(at).text();
        if (isFolder) {
          folder = folder.map(it -> Tree.join(it, value)).filter(tree::isFolder);
        } else if (WORKSPACE_FLAG.matcher(flag[0]).matches()) {
          folder = isPackage ? packageFolder(value) : Optional.empty();
        }
        continue;
      }
      if (runsScripts && folder.isPresent() && readScript(word, rest, folder.get())) {
        return;
      }
      Invocation invocation = invocation(words.get(at), rest, folder, listed);
      if (invocation.phrase().matches("go (fmt|vet)")
          || !RUNNER.matcher(invocation.program()).matches()) {
        found.add(invocation);
        return;
      }
      runsScripts |= PACKAGE_MANAGER.matcher(word).matches();
    }
  }

  /** Finds a package by its name or its path. Patterns are left to the package manager. */
  private Optional<String> packageFolder(String selector) {
    return tree.named("package\\.json").stream()
        .filter(
            file ->
                tree.parse(file).path("name").asString("").equals(selector)
                    || Tree.folderOf(file).equals(Tree.join("", selector)))
        .map(Tree::folderOf)
        .findFirst();
  }

  private Invocation invocation(
      Token word, List<Token> rest, Optional<String> folder, Optional<Listings.Listing> listed) {
    String name = SimpleCommand.baseName(word);
    // What is left of a variable that picks the program's folder.
    Matcher program =
        PROGRAM.matcher(word.kind() == Kind.DYNAMIC ? name.replaceFirst("^\\{.*}", "") : name);
    boolean hasToolchain = !rest.isEmpty() && rest.get(0).text().startsWith("+");
    return program.matches()
        ? new Invocation(
            task,
            program.group(1),
            hasToolchain
                ? Optional.of(rest.get(0).text().substring(1))
                : Optional.ofNullable(program.group(2)),
            rest.subList(hasToolchain ? 1 : 0, rest.size()),
            folder,
            listed)
        : new Invocation(task, name, Optional.empty(), rest, folder, listed);
  }

  /** Reads a package script with the words that its caller appends, if there is one. */
  private boolean readScript(String name, List<Token> appended, String folder) {
    Optional<String> script =
        tree.parse(Tree.join(folder, "package.json")).path("scripts").path(name).stringValueOpt();
    if (script.isEmpty()
        || appended.stream().map(Token::text).anyMatch(WORKSPACE_FLAG.asMatchPredicate())) {
      return script.isPresent();
    }
    String more =
        Tasks.quoted(
            appended.stream()
                .filter(word -> word.kind() != Kind.DYNAMIC)
                .map(Token::text)
                .filter(word -> !word.equals("--")));
    List<String> key = List.of(folder, name);
    boolean isNew = scriptsRead.size() < MAX_SCRIPTS && scriptsRead.add(key);
    if (isNew) {
      read(script.get() + more, folder);
    }
    return isNew;
  }
}
