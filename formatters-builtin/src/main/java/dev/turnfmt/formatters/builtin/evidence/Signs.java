package dev.turnfmt.formatters.builtin.evidence;

import static java.util.stream.Collectors.joining;

import dev.turnfmt.api.Evidence;
import dev.turnfmt.api.Folder;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The signs by which a project shows that it chose one tool. It is immutable; the first sign found
 * counts.
 */
public record Signs(Evidence.Role role, List<String> fileKeys, List<Sign> signs, boolean weak)
    implements Function<Folder, List<Evidence>> {
  record Sign(boolean weak, Function<Folder, Optional<String>> reason) {}

  /** Starts with no signs, and the tool's usual file keys. */
  public static Signs of(KnownTool tool) {
    return new Signs(tool.role(), tool.usualKeys(), List.of(), false);
  }

  /** Returns these signs for other file keys. */
  public Signs forKeys(Stream<String> keys) {
    return new Signs(role, keys.distinct().toList(), signs, weak);
  }

  /** Adds the suffix of each plugin that a folder's package or one of its configs names. */
  public Signs withPlugins(Folder folder, String configs, String pluginPrefix, String suffixes) {
    String text =
        folder.fileNames().stream()
            .filter(name -> name.equals("package.json") || name.matches(configs))
            .flatMap(name -> folder.read(name).stream())
            .collect(joining());
    Stream<String> named =
        Stream.of(suffixes.split(" "))
            .filter(it -> Pattern.compile(pluginPrefix + it + "\\b").matcher(text).find())
            .map(it -> "." + it);
    return forKeys(Stream.concat(fileKeys.stream(), named));
  }

  /** Makes the signs that follow give way to a rival tool's. */
  public Signs orWeakly() {
    return new Signs(role, fileKeys, signs, true);
  }

  /** A file of one of these names; {@code .*} at the end stands for any extension. */
  public Signs file(String... names) {
    return sign(
        folder -> Stream.of(names).flatMap(name -> Manifests.named(folder, name)).findFirst());
  }

  /** A key in a JSON, TOML or YAML file, such as {@code tool.black} in {@code pyproject.toml}. */
  public Signs key(String file, String dottedKey) {
    return sign(
        folder ->
            Manifests.tree(folder, file).at("/" + dottedKey.replace('.', '/')).isMissingNode()
                ? Optional.empty()
                : Optional.of(file + " has " + dottedKey));
  }

  /** A line of a file that starts, after its indentation, with one of these texts. */
  public Signs line(String file, String... starts) {
    return sign(
        folder -> {
          List<String> lines = folder.read(file).orElse("").lines().map(String::strip).toList();
          return Stream.of(starts)
              .filter(start -> lines.stream().anyMatch(line -> line.startsWith(start)))
              .findFirst()
              .map(start -> file + " has " + start);
        });
  }

  public Signs npmDependency(String name) {
    return sign(
        folder ->
            Manifests.hasNpmDependency(folder, name)
                ? Optional.of("package.json depends on " + name)
                : Optional.empty());
  }

  public Signs pythonDependency(String name) {
    return sign(
        folder ->
            Manifests.declaringPythonDependency(folder, name)
                .map(file -> file + " depends on " + name));
  }

  /** Any other sign; the function returns the reason, starting with a file's name. */
  public Signs sign(Function<Folder, Optional<String>> reason) {
    return new Signs(
        role,
        fileKeys,
        Stream.concat(signs.stream(), Stream.of(new Sign(weak, reason))).toList(),
        weak);
  }

  /** Returns the evidence in one folder. */
  @Override
  public List<Evidence> apply(Folder folder) {
    for (Sign sign : signs) {
      Optional<Evidence> found =
          sign.reason().apply(folder).map(reason -> Evidence.of(role, reason, fileKeys));
      if (found.isPresent()) {
        return List.of(sign.weak() ? found.get().weak() : found.get());
      }
    }
    return List.of();
  }
}
