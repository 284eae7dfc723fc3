package dev.turnfmt.testkit;

import static dev.turnfmt.testkit.Io.io;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.turnfmt.api.Tool;
import java.io.File;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;

/** Compiles and packages a small plugin with one library, which a test can spoil first. */
final class PluginBuild {
  static final String SERVICES = "META-INF/services/dev.turnfmt.api.";
  static final Path API = locationOf(Tool.class);

  private static final String LIBRARY =
      """
      package org.caps;
      public class Caps {
        public static String of(String text) { return text.toUpperCase(java.util.Locale.ROOT); }
      }
      """;

  private static final String PLUGIN =
      """
      package com.loud;
      import dev.turnfmt.api.*;
      import java.nio.file.Path;
      import java.util.List;
      public class Loud implements TextFormatter {
        static final long WIDE_CONSTANT = 1L << 40;
        public String id() { return "loud"; }
        public String format(String text, Path file, Context context) throws ToolException {
          try {
            String needed = context.options().text("needs", "com.loud.Loud");
            Thread.currentThread().getContextClassLoader().loadClass(needed);
          } catch (ClassNotFoundException e) {
            throw ToolException.failed("it sees no " + e.getMessage());
          }
          return org.caps.Caps.of(text);
        }
        public static class Step implements ChainStep {
          public String id() { return "loud"; }
          public void run(Batch batch) { batch.members().forEach(it -> it.run(batch.files())); }
        }
        public static class Declared implements Catalogue {
          public List<Tool> tools(CommandTool.Factory commands) {
            return List.of(commands.of("cat", "cat", "install cat").stdin("-").formatter());
          }
        }
        public static class Quiet implements Linter {
          public String id() { return "quiet"; }
          public List<Diagnostic> lint(List<Source> sources, Context context) { return List.of(); }
        }
      }
      """;

  final Path classes;
  final Path library;
  final Map<String, String> manifest =
      new HashMap<>(
          Map.of("Plugin-Id", "loud", "Plugin-Version", "1.0.0", "Plugin-Requires", ">=0.1.0"));
  private final Path folder;

  PluginBuild(Path folder) {
    this.folder = folder;
    classes = folder.resolve("classes");
    library = folder.resolve("loud/caps.jar");
    Path libraryClasses = folder.resolve("library");
    compile("-d", libraryClasses, source("Caps.java", LIBRARY));
    io(() -> Files.createDirectory(library.getParent()));
    run("jar", "-cf", library, "-C", libraryClasses, ".");
    compile("-cp", API + File.pathSeparator + library, "-d", classes, source("Loud.java", PLUGIN));
    add(SERVICES + "Formatter", "# a comment\ncom.loud.Loud\n");
    add(SERVICES + "ChainStep", "com.loud.Loud$Step");
    add(SERVICES + "Linter", "com.loud.Loud$Quiet\n");
  }

  static Path locationOf(Class<?> type) {
    return Path.of(URI.create(type.getProtectionDomain().getCodeSource().getLocation().toString()));
  }

  void add(String entry, String text) {
    Io.write(classes.resolve(entry), text);
  }

  void addClass(String name, String text) {
    compile("-cp", API, "-d", classes, source(name, text));
  }

  void declareModule(String directives) {
    String text = "module com.loud { requires dev.turnfmt.api; " + directives + " }";
    compile("-p", API, "-d", classes, source("module-info.java", text));
  }

  /** The jar's name is not its id, as with Maven's default. */
  PluginJarTester packaged() {
    Path jar = folder.resolve("loud-1.0.0.jar");
    String lines =
        manifest.entrySet().stream()
            .map(it -> it.getKey() + ": " + it.getValue() + "\n")
            .collect(joining());
    run("jar", "-cfm", jar, source("manifest.txt", lines), "-C", classes, ".");
    return PluginJarTester.of(jar);
  }

  private Path source(String name, String text) {
    Io.write(folder.resolve(name), text);
    return folder.resolve(name);
  }

  private static void compile(Object... arguments) {
    run("javac", Stream.concat(Stream.of("-proc:none"), Stream.of(arguments)).toArray());
  }

  private static void run(String tool, Object... arguments) {
    StringWriter output = new StringWriter();
    PrintWriter out = new PrintWriter(output);
    String[] words = Stream.of(arguments).map(String::valueOf).toArray(String[]::new);
    int status = ToolProvider.findFirst(tool).orElseThrow().run(out, out, words);
    assertThat(status).as(output::toString).isZero();
  }
}
