package dev.turnfmt.commands.builds;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.turnfmt.commands.jars.ParsedFiles;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.MissingNode;
import tools.jackson.dataformat.toml.TomlMapper;

/** A Gradle build's version catalog. One that is absent or malformed is empty. */
record Catalog(JsonNode tables) {
  private static final Catalog EMPTY = new Catalog(MissingNode.getInstance());
  private static final ParsedFiles<Catalog> FILES =
      new ParsedFiles<>(text -> Optional.of(parse(new String(text, UTF_8))));

  static Catalog parse(String text) {
    try {
      return new Catalog(TomlMapper.shared().readTree(text.replaceFirst("^\uFEFF", "")));
    } catch (JacksonException malformed) {
      return EMPTY;
    }
  }

  /** An included build tends to borrow the catalog of the build around it. */
  static Catalog of(Path root) {
    return Folders.upward(root).stream()
        .flatMap(folder -> FILES.read(folder.resolve("gradle/libs.versions.toml")).stream())
        .findFirst()
        .orElse(EMPTY);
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

  private static boolean names(JsonNode entry, String coordinates) {
    String named =
        entry.has("group")
            ? entry.path("group").asString("") + ":" + entry.path("name").asString("")
            : entry.path(entry.has("id") ? "id" : "module").asString("");
    return ((entry.isString() ? entry.asString() : named) + ":")
        .matches(coordinates + ":(\\d[^:]*:)?");
  }

  Optional<String> version(String table, String alias) {
    return entries(table)
        .filter(entry -> accessor(entry.getKey()).equals(accessor(alias)))
        .findFirst()
        .flatMap(entry -> version(entry.getValue()));
  }

  private Optional<String> version(JsonNode entry) {
    if (entry.isString()) {
      return Optional.of(entry.asString().replaceFirst(".*:", ""));
    }
    if (entry.has("ref")) {
      return Optional.of(tables.path("versions").path(entry.path("ref").asString("")))
          .filter(version -> !version.has("ref") && !version.has("version"))
          .flatMap(this::version);
    }
    return Stream.of("version", "strictly", "require")
        .filter(entry::has)
        .findFirst()
        .flatMap(key -> version(entry.path(key)));
  }

  private Stream<Map.Entry<String, JsonNode>> entries(String table) {
    return tables.path(table).propertyStream();
  }

  private static String accessor(String alias) {
    return alias.replaceAll("[-_]", ".");
  }
}
