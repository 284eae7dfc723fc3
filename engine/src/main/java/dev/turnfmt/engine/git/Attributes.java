package dev.turnfmt.engine.git;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.turnfmt.engine.git.AttributeFile.Line;
import dev.turnfmt.engine.git.AttributeFile.Setting;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * What a repository's attributes files say about the files of one folder, found without running
 * git. It keeps only the lines that bear on the attributes that are asked for.
 */
public final class Attributes {
  private static final String FILE_NAME = ".gitattributes";

  /** An attribute that is on for a file, and the line that turned it on. */
  public record Mark(String attribute, Path file, int line) {}

  /** A line, whose pattern starts after so many bytes of an absolute path. */
  private record Rule(Line line, GitPattern pattern, int offset) {}

  private final Set<String> wanted;
  private final Map<String, List<Setting>> macros;

  /** Those of {@code info/attributes}, which outrank every folder's. */
  private final List<Rule> overriding;

  /** The strongest comes first. */
  private final List<Rule> rules;

  private Attributes(
      Set<String> wanted,
      Map<String, List<Setting>> macros,
      List<Rule> overriding,
      List<Rule> rules) {
    this.wanted = wanted;
    this.macros = macros;
    this.overriding = overriding;
    this.rules = rules;
  }

  /** Reads those of the top of a work tree, where alone macros can be defined. */
  public static Attributes atTop(Path top, Set<String> wanted) {
    AttributeFile info = AttributeFile.read(GitDirectory.common(top).resolve("info/attributes"));
    Optional<AttributeFile> own = fileIn(top);
    Map<String, List<Setting>> macros = new HashMap<>();
    own.ifPresent(file -> macros.putAll(file.macros()));
    macros.putAll(info.macros());
    Attributes none = new Attributes(wanted, macros, List.of(), List.of());
    List<Rule> rules = own.map(file -> none.rulesOf(file, top)).orElse(List.of());
    return new Attributes(wanted, macros, none.rulesOf(info, top), rules);
  }

  /** Returns those of a folder directly below this one. */
  public Attributes enter(Path folder) {
    return fileIn(folder)
        .map(file -> Stream.concat(rulesOf(file, folder).stream(), rules.stream()).toList())
        .map(all -> new Attributes(wanted, macros, overriding, all))
        .orElse(this);
  }

  /** Returns one of the wanted attributes that is on for a file of this folder. */
  public Optional<Mark> markOf(Path file) {
    if (rules.isEmpty() && overriding.isEmpty()) {
      return Optional.empty();
    }
    String path = asBytes(file);
    Set<String> decided = new HashSet<>();
    for (List<Rule> ranked : List.of(overriding, rules)) {
      for (Rule rule : ranked) {
        if (rule.pattern().matches(path.substring(rule.offset()))) {
          Optional<String> on = apply(rule.line().settings(), decided);
          if (on.isPresent()) {
            return Optional.of(new Mark(on.get(), rule.line().file(), rule.line().number()));
          }
        }
      }
    }
    return Optional.empty();
  }

  /** Decides the attributes that are still open, until a wanted one turns out to be on. */
  private Optional<String> apply(List<Setting> settings, Set<String> decided) {
    for (Setting setting : settings) {
      if (decided.add(setting.name()) && setting.isOn()) {
        List<Setting> expansion =
            setting.isSet() ? macros.getOrDefault(setting.name(), List.of()) : List.of();
        Optional<String> on =
            wanted.contains(setting.name())
                ? Optional.of(setting.name())
                : apply(expansion, decided);
        if (on.isPresent()) {
          return on;
        }
      }
    }
    return Optional.empty();
  }

  private List<Rule> rulesOf(AttributeFile file, Path folder) {
    int offset = folder.getParent() == null ? 1 : asBytes(folder).length() + 1;
    List<Rule> found = new ArrayList<>();
    for (Line line : file.lines()) {
      if (line.settings().stream().map(Setting::name).anyMatch(this::matters)) {
        GitPattern.of(line.pattern())
            .ifPresent(pattern -> found.add(0, new Rule(line, pattern, offset)));
      }
    }
    return found;
  }

  private boolean matters(String attribute) {
    return wanted.contains(attribute) || macros.containsKey(attribute);
  }

  /** Git follows no link to an attributes file in the work tree. */
  private static Optional<AttributeFile> fileIn(Path folder) {
    Path file = folder.resolve(FILE_NAME);
    return file.toFile().isFile() && !Files.isSymbolicLink(file)
        ? Optional.of(AttributeFile.read(file))
        : Optional.empty();
  }

  private static String asBytes(Path path) {
    return new String(path.toString().getBytes(UTF_8), ISO_8859_1);
  }
}
