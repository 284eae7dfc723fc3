package dev.turnfmt.benchmarks.peers;

import dev.turnfmt.testing.RealTools;
import dev.turnfmt.testing.Scratch;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The built turnfmt, as a user runs it. */
public final class Distribution {
  static final Path HOME = RealTools.CHECKOUT.resolve("cli/target/turnfmt");

  private Distribution() {}

  static List<String> command(String... args) {
    return Stream.concat(Stream.of(HOME.resolve("bin/turnfmt").toString()), Stream.of(args))
        .toList();
  }

  /**
   * Returns the JVM's settings in a running {@code serve}, which the daemon shares. Its class
   * archive is left out, as it fits no other class path.
   */
  public static List<String> residentJvmFlags() throws IOException {
    try (Scratch project = new Scratch();
        LineServer serve = new LineServer(project.process(command("serve")))) {
      serve.ask("{}"); // Once it answers, the launcher has become the JVM.
      String[] arguments =
          ProcessHandle.of(serve.pid()).orElseThrow().info().arguments().orElseThrow();
      return Stream.of(arguments)
          .filter(flag -> flag.startsWith("-X") && !flag.contains("SharedArchiveFile"))
          .toList();
    }
  }

  /** Returns google-java-format's own command, from the jars that turnfmt embeds. */
  static List<String> googleJavaFormat(String file) {
    List<String> command = new ArrayList<>(List.of("java"));
    for (String name : List.of("api", "code", "file", "parser", "tree", "util")) {
      command.add("--add-exports=jdk.compiler/com.sun.tools.javac." + name + "=ALL-UNNAMED");
    }
    command.addAll(List.of("-cp", HOME.resolve("plugins/builtin") + "/*"));
    command.add("com.google.googlejavaformat.java.Main");
    command.addAll(List.of("--replace", "--skip-removing-unused-imports", file));
    return command;
  }

  /** Has the launcher make its class archives, and waits: making them would disturb a timing. */
  static void awaitArchives(Scratch project) throws IOException {
    if (!hasArchives()) {
      project.run("", command("--version"));
      Scratch.await(Distribution::hasArchives);
    }
  }

  private static boolean hasArchives() throws IOException {
    Path folder = HOME.resolve("archives");
    if (!Files.isDirectory(folder)) {
      return false;
    }
    Path java = Path.of(System.getProperty("java.home"), "bin", "java");
    long built = HOME.resolve("lib/turnfmt-cli.jar").toFile().lastModified();
    try (var sets = Files.newDirectoryStream(folder, "*.set")) {
      for (Path set : sets) {
        if (set.toFile().lastModified() >= built
            && Files.exists(set.resolve("java"))
            && Files.isSameFile(set.resolve("java"), java)) {
          return true;
        }
      }
    }
    return false;
  }
}
