package dev.turnfmt.testkit;

import static dev.turnfmt.testkit.Io.io;

import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import java.util.stream.Stream;
import java.util.zip.ZipFile;

/** A packaged plugin, with the jars in the folder beside it that is named after its id. */
record PluginJar(Path file) {
  static JarFile open(Path jar) throws IOException {
    return new JarFile(jar.toFile(), false, ZipFile.OPEN_READ, Runtime.version());
  }

  /** Returns the names of a jar's entries, as this JVM sees those of a multi-release jar. */
  static List<String> entries(Path jar) {
    try (JarFile opened = open(jar)) {
      return opened.versionedStream().map(JarEntry::getName).sorted().toList();
    } catch (IOException e) {
      throw new AssertionError(jar + " cannot be read as a jar; package the plugin first", e);
    }
  }

  /** Reads the entries whose names pass a test. */
  Map<String, byte[]> read(Predicate<String> wanted) {
    List<String> names = entries(file).stream().filter(wanted).toList();
    Map<String, byte[]> contents = new TreeMap<>();
    try (JarFile jar = open(file)) {
      for (String name : names) {
        contents.put(name, jar.getInputStream(jar.getEntry(name)).readAllBytes());
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return contents;
  }

  Optional<String> manifestValue(String key) {
    return read(JarFile.MANIFEST_NAME::equals).values().stream()
        .findFirst()
        .map(bytes -> io(() -> new Manifest(new ByteArrayInputStream(bytes))))
        .map(manifest -> manifest.getMainAttributes().getValue(key));
  }

  /** An id that is no plain name is the engine's to refuse, and never used as a path. */
  String id() {
    return manifestValue("Plugin-Id").filter(id -> id.matches("\\w[\\w.-]*")).orElse("plugin");
  }

  Path libraryFolder() {
    return file.resolveSibling(id());
  }

  List<Path> libraries() {
    return Stream.ofNullable(libraryFolder().toFile().listFiles())
        .flatMap(Stream::of)
        .filter(each -> each.isFile() && each.getName().endsWith(".jar"))
        .map(File::toPath)
        .sorted()
        .toList();
  }

  List<Path> withLibraries() {
    return Stream.concat(Stream.of(file), libraries().stream()).toList();
  }

  /** Copies it as {@code turnfmt plugins add} does, and returns the new plugin folder. */
  Path installIn(Path parent) {
    Path folder = parent.resolve("plugins");
    Path libraries = io(() -> Files.createDirectories(folder.resolve(id())));
    io(() -> Files.copy(file, folder.resolve(id() + ".jar")));
    libraries().forEach(each -> io(() -> Files.copy(each, libraries.resolve(each.getFileName()))));
    return folder;
  }
}
