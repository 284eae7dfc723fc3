package dev.turnfmt.formatters.builtin.tasks;

import static java.util.Map.entry;

import dev.turnfmt.commands.Versions;
import dev.turnfmt.formatters.builtin.scope.FileSet;
import dev.turnfmt.formatters.builtin.scope.PathRegex;
import dev.turnfmt.formatters.builtin.scope.Tree;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** Reads {@code .pre-commit-config.yaml}. A remote hook is known by its id, as mirrors abound. */
final class PreCommit {
  /** The commands of hooks whose id is not their program's name. */
  private static final Map<String, String> COMMANDS =
      Map.ofEntries(
          entry("ruff|ruff-check", "ruff check"),
          entry("ruff-format", "ruff format"),
          entry("black-jupyter", "black"),
          entry("biome-check", "biome check --write"),
          entry("biome-ci", "biome ci"),
          entry("biome-format", "biome format"),
          entry("biome-lint", "biome lint"),
          entry("deno[-_]fmt", "deno fmt"),
          entry("deno[-_]lint", "deno lint"),
          entry("dprint", "dprint fmt"),
          entry("go-fmt(-repo)?|pretty-format-golang", "gofmt"),
          entry("go-fumpt(-repo)?", "gofumpt"),
          entry("go-imports(-repo)?", "goimports"),
          entry("fmt|cargo-fmt|pretty-format-rust", "rustfmt"),
          entry("(cargo-)?clippy", "cargo clippy"),
          entry("go-vet(-.*)?", "go vet"),
          entry("golangci-lint(-full|(-repo)?-(mod|pkg))?", "golangci-lint run"),
          entry("shfmt-.*", "shfmt"),
          entry("stylua-.*", "stylua"),
          entry("taplo(-format)?", "taplo fmt"),
          entry("(terraform|tofu)[-_]fmt", "terraform fmt"),
          entry("buf-format", "buf format"),
          entry("zig-fmt", "zig fmt"),
          entry("rubocop", "rubocop"),
          entry("pretty-format-kotlin", "ktlint"),
          entry("pretty-format-java", "google-java-format"));

  /** The file keys of the tags that hooks select by. */
  private static final Map<String, String> TYPES =
      Map.ofEntries(
          entry("python", ".py"),
          entry("jupyter", ".ipynb"),
          entry("cython", ".pyx .pxd"),
          entry("javascript", ".js .mjs .cjs"),
          entry("ts", ".ts .mts .cts"),
          entry("markdown", ".md .markdown"),
          entry("yaml", ".yaml .yml"),
          entry("c", ".c .h"),
          entry("c++", ".cc .cpp .cxx .c++ .h .hh .hpp .hxx .inl .ipp .tpp .ino"),
          entry("c#", ".cs"),
          entry("cuda", ".cu .cuh"),
          entry("objective-c", ".m"),
          entry("objective-c++", ".mm"),
          entry("cmake", ".cmake CMakeLists.txt"),
          entry("shell", ".sh .bash .bats .zsh"),
          entry("rust", ".rs"),
          entry("ruby", ".rb .rake .gemspec"),
          entry("kotlin", ".kt .kts"),
          entry("terraform", ".tf .tfvars"));

  private static final String NO_TYPE = "file|text|(non-)?executable";

  /** Repositories of many hooks, whose releases are not a tool's. */
  private static final String COLLECTION =
      "(?i).*(hooks|pre-commit-(golang|rust|terraform|opentofu|shell)|(biomejs|gruntwork-io)/pre-commit|(ComPWA)/.*)(\\.git)?/?";

  private static final Pattern VERSION = Pattern.compile("v?(\\d+\\.\\d+(?:\\.\\d+)?).*");

  private final Tree tree;
  private final String file;
  private final String folder;
  private final JsonNode config;

  private PreCommit(Tree tree, String file) {
    this.tree = tree;
    this.file = file;
    folder = Tree.folderOf(file);
    config = tree.parse(file);
  }

  static Stream<Task> tasks(Tree tree, boolean withManual) {
    return tree.named("\\.pre-commit-config\\.ya?ml|prek\\.toml").stream()
        .flatMap(file -> new PreCommit(tree, file).tasks(withManual));
  }

  private Stream<Task> tasks(boolean withManual) {
    return config
        .path("repos")
        .valueStream()
        .flatMap(
            repo ->
                repo.path("hooks")
                    .valueStream()
                    .filter(hook -> withManual || !isManual(hook))
                    .map(hook -> task(repo, hook)));
  }

  private static boolean isManual(JsonNode hook) {
    return Tasks.strings(hook.path("stages")).toList().equals(List.of("manual"));
  }

  private Task task(JsonNode repo, JsonNode hook) {
    String id = hook.path("id").asString("");
    String command =
        hook.path("entry")
            .stringValueOpt()
            .or(
                () ->
                    COMMANDS.entrySet().stream()
                        .filter(known -> id.matches(known.getKey()))
                        .map(Map.Entry::getValue)
                        .findAny())
            .orElse(id);
    if (Tasks.strings(hook.path("args")).anyMatch(flag -> flag.matches("--palantir|--ktfmt"))) {
      // With these, a hook runs another formatter, which only a build can supply.
      command = id;
    }
    if (id.equals("mypy") && !hook.has("entry") && !hook.has("args")) {
      // These are the hook's own, for an environment without the project's packages.
      command += " --ignore-missing-imports --scripts-are-modules";
    }
    String script =
        command.strip().replace('\n', ' ') + Tasks.quoted(Tasks.strings(hook.path("args")));
    List<String> unread = new ArrayList<>();
    FileSet files = files(hook, unread);
    FileSet exclude =
        matching(config.path("exclude"), unread)
            .orElse(FileSet.NONE)
            .or(matching(hook.path("exclude"), unread).orElse(FileSet.NONE))
            .or(FileSet.of(keys(hook.path("exclude_types")).map(key -> "*" + key).toList()));
    Optional<String> version = version(repo, hook, command.split(" ", -1)[0]);
    Hook given =
        new Hook(
            Optional.of(files).filter(any -> hook.path("pass_filenames").asBoolean(true)),
            exclude,
            keys(hook, id, version),
            version,
            unread.stream().findFirst(),
            false);
    return new Task(file, id, folder, Variables.assignedIn("").fill(script), Optional.of(given));
  }

  private FileSet files(JsonNode hook, List<String> unread) {
    Optional<FileSet> all = matching(config.path("files"), unread);
    Optional<FileSet> own = matching(hook.path("files"), unread);
    return own.isPresent() && all.isPresent()
        ? own.get().and(all.get())
        : own.or(() -> all).orElse(FileSet.folder(folder));
  }

  private Optional<FileSet> matching(JsonNode pattern, List<String> unread) {
    Optional<String> regex = pattern.stringValueOpt().filter(it -> !it.isBlank());
    Optional<FileSet> found = regex.flatMap(it -> PathRegex.search(folder, it));
    if (found.isEmpty()) {
      regex.ifPresent(unread::add);
    }
    return found;
  }

  private static List<String> keys(JsonNode hook, String id, Optional<String> version) {
    List<String> named =
        Stream.of("types", "types_or")
            .map(key -> keys(hook.path(key)).toList())
            .filter(keys -> !keys.isEmpty())
            .findFirst()
            .orElse(List.of());
    boolean isBeforeNotebooks =
        id.startsWith("ruff") && version.filter(it -> Versions.isBefore(it, "0.6")).isPresent();
    if (named.isEmpty() && (id.equals("black") || isBeforeNotebooks)) {
      return List.of(".py", ".pyi");
    }
    return named.isEmpty() && id.equals("black-jupyter") ? List.of(".py", ".pyi", ".ipynb") : named;
  }

  private static Stream<String> keys(JsonNode tags) {
    return Tasks.strings(tags)
        .filter(tag -> !tag.matches(NO_TYPE))
        .flatMap(tag -> Stream.of(TYPES.getOrDefault(tag, "." + tag).split(" ")));
  }

  /** A frozen revision is a commit, with its tag in a comment. */
  private Optional<String> version(JsonNode repo, JsonNode hook, String program) {
    Stream<String> added =
        Tasks.strings(hook.path("additional_dependencies"))
            .map(it -> it.split("@(?=\\d)|==", 2))
            .filter(parts -> parts.length == 2 && Tree.nameOf(parts[0]).equals(program))
            .map(parts -> parts[1]);
    String revision = repo.path("rev").asString("");
    Matcher frozen =
        Pattern.compile(Pattern.quote(revision) + "['\"]? +# *frozen: *(\\S+)")
            .matcher(tree.text(file));
    Stream<String> tagged =
        revision.isEmpty() || repo.path("repo").asString("").matches(COLLECTION)
            ? Stream.empty()
            : Stream.of(frozen.find() ? frozen.group(1) : revision);
    return Stream.concat(added, tagged)
        .map(VERSION::matcher)
        .filter(Matcher::matches)
        .map(version -> version.group(1))
        .findFirst();
  }
}
