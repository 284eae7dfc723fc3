package dev.turnfmt.commands.builds;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.turnfmt.commands.jars.ParsedFiles;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** A Gradle build's version catalog. One that is absent or malformed is empty. */
record Catalog(Toml tables) {
  private static final ParsedFiles<Toml> FILES =
      new ParsedFiles<>(text -> Optional.of(TomlParser.parse(new String(text, UTF_8))));

  /** An included build tends to borrow the catalog of the build around it. */
  static Catalog of(Path root) {
    return new Catalog(
        Folders.upward(root).stream()
            .flatMap(folder -> FILES.read(folder.resolve("gradle/libs.versions.toml")).stream())
            .findFirst()
            .orElse(Toml.NOTHING));
  }

  /** Returns the entries whose id or module matches a pattern, as their accessors and versions. */
  List<Map.Entry<String, String>> entriesFor(String coordinates) {
    return Stream.of("plugins", "libraries")
        .flatMap(
            table ->
                entries(table)
                    .filter(entry -> names(entry.getValue(), coordinates))
                    .map(
                        entry ->
                            Map.entry(
                                (table.equals("plugins") ? "libs.plugins." : "libs.")
                                    + accessor(entry.getKey()),
                                version(entry.getValue()).orElse(""))))
        .toList();
  }

  private static boolean names(Toml entry, String coordinates) {
    String named =
        entry.has("group")
            ? entry.string("group") + ":" + entry.string("name")
            : entry.string(entry.has("id") ? "id" : "module");
    return (entry.string().orElse(named) + ":").matches(coordinates + ":(\\d[^:]*:)?");
  }

  Optional<String> version(String table, String alias) {
    return entries(table)
        .filter(entry -> accessor(entry.getKey()).equals(accessor(alias)))
        .findFirst()
        .flatMap(entry -> version(entry.getValue()));
  }

  private Optional<String> version(Toml entry) {
    if (entry.string().isPresent()) {
      return entry.string().map(text -> text.replaceFirst(".*:", ""));
    }
    if (entry.has("ref")) {
      return Optional.of(tables.get("versions").get(entry.string("ref")))
          .filter(version -> !version.has("ref") && !version.has("version"))
          .flatMap(this::version);
    }
    return Stream.of("version", "strictly", "require")
        .filter(entry::has)
        .findFirst()
        .flatMap(key -> version(entry.get(key)));
  }

  private Stream<Map.Entry<String, Toml>> entries(String table) {
    return tables.get(table).members().entrySet().stream();
  }

  private static String accessor(String alias) {
    return alias.replaceAll("[-_]", ".");
  }
}
