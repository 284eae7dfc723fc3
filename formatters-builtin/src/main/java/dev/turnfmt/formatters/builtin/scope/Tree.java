package dev.turnfmt.formatters.builtin.scope;

import dev.turnfmt.api.Folder;
import dev.turnfmt.formatters.builtin.evidence.Manifests;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** A project's files by their paths from its root, which is the empty path. */
public final class Tree {
  private final Folder root;
  private final Map<String, Folder> folders = new HashMap<>();
  private final NavigableSet<String> files = new TreeSet<>();
  private final Map<String, List<String>> byName = new HashMap<>();
  private final Map<String, JsonNode> parsed = new HashMap<>();
  private final Map<List<String>, List<String>> searches = new HashMap<>();

  public Tree(Folder root) {
    this.root = root;
    add(root);
  }

  private void add(Folder folder) {
    String path = relative(folder.path());
    folders.put(path, folder);
    for (String name : folder.fileNames()) {
      files.add(join(path, name));
      byName.computeIfAbsent(name, unused -> new ArrayList<>()).add(join(path, name));
    }
    folder.children().forEach(this::add);
  }

  public Folder root() {
    return root;
  }

  public String relative(Path path) {
    return root.path().relativize(path).toString();
  }

  public Path absolute(String path) {
    return root.path().resolve(path);
  }

  public boolean isFolder(String path) {
    return folders.containsKey(path);
  }

  public boolean has(String path) {
    return isFolder(path) || files.contains(path);
  }

  /** Returns the files at any depth in a folder. */
  public List<String> under(String folder) {
    return List.copyOf(folder.isEmpty() ? files : files.subSet(folder + "/", folder + "0"));
  }

  /** Returns the files in a folder that one of some file keys stands for. */
  public List<String> under(String folder, List<String> keys) {
    return under(folder).stream().filter(file -> hasKey(file, keys)).toList();
  }

  /** Says whether one of some file keys is a file's suffix or its name. */
  public static boolean hasKey(String file, List<String> keys) {
    return keys.stream()
        .anyMatch(key -> key.startsWith(".") ? file.endsWith(key) : nameOf(file).equals(key));
  }

  /** Returns the project's own files whose name matches a pattern, outer ones first. */
  public List<String> named(String regex) {
    return named(regex, ".*");
  }

  /** Returns those of them whose whole path matches a second pattern. */
  public List<String> named(String regex, String pathRegex) {
    // A search reads each file that it finds, and every call of a tool repeats some.
    return searches.computeIfAbsent(List.of(regex, pathRegex), unused -> search(regex, pathRegex));
  }

  private List<String> search(String regex, String pathRegex) {
    Predicate<String> matches = Pattern.compile(regex).asMatchPredicate();
    return byName.entrySet().stream()
        .filter(entry -> matches.test(entry.getKey()))
        .flatMap(entry -> entry.getValue().stream())
        .filter(Pattern.compile(pathRegex).asMatchPredicate())
        .filter(file -> read(file).isPresent())
        .sorted(Comparator.comparingInt(Tree::depth).thenComparing(Comparator.naturalOrder()))
        .toList();
  }

  /** Returns a file's text with plain line ends. It is empty for what is not the project's own. */
  public String text(String file) {
    return read(file).orElse("").replace("\r\n", "\n");
  }

  private Optional<String> read(String file) {
    return Optional.ofNullable(folders.get(folderOf(file)))
        .flatMap(folder -> folder.read(nameOf(file)));
  }

  /** Returns a JSON, YAML or TOML file as a tree, which is missing if it does not parse. */
  public JsonNode parse(String file) {
    return parsed.computeIfAbsent(file, unused -> Manifests.parse(nameOf(file), text(file)));
  }

  /** Returns the files that were asked for as trees, and have content that does not parse. */
  public List<String> malformed() {
    return parsed.entrySet().stream()
        .filter(entry -> entry.getValue().isMissingNode() && !text(entry.getKey()).isBlank())
        .map(Map.Entry::getKey)
        .sorted()
        .toList();
  }

  /** Returns a folder and those above it, the nearest first. */
  public static Stream<String> upward(String folder) {
    return Stream.concat(
        Stream.iterate(folder, it -> !it.isEmpty(), Tree::folderOf), Stream.of(""));
  }

  /** Says whether a path is a folder or lies in it. */
  public static boolean isIn(String folder, String path) {
    return folder.isEmpty() || path.equals(folder) || path.startsWith(folder + "/");
  }

  public static String folderOf(String path) {
    return path.substring(0, Math.max(0, path.lastIndexOf('/')));
  }

  public static String nameOf(String path) {
    return path.substring(path.lastIndexOf('/') + 1);
  }

  /** Joins a path or a glob to a folder. What leads out of the project starts with {@code ..}. */
  public static String join(String folder, String path) {
    Deque<String> parts = new ArrayDeque<>();
    for (String part : (folder + "/" + path).split("/", -1)) {
      if (part.equals("..") && !parts.isEmpty() && !parts.getLast().equals("..")) {
        parts.removeLast();
      } else if (!part.isEmpty() && !part.equals(".")) {
        parts.add(part);
      }
    }
    return String.join("/", parts);
  }

  private static int depth(String path) {
    return (int) path.chars().filter(c -> c == '/').count();
  }
}
