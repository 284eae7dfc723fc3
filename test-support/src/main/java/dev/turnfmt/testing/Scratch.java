package dev.turnfmt.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/**
 * A fresh git project with a home, a {@code PATH} and an environment of its own. Register it with
 * {@code @RegisterExtension}, or close it.
 */
public final class Scratch implements AfterEachCallback, AutoCloseable {
  public static final String MESSY = "a   =   1\n";
  public static final String TIDY = "a = 1\n";

  /** The body of {@code tidy}, an in-place formatter that is on every scratch {@code PATH}. */
  public static final String SQUEEZE =
      "for f; do s=$(tr -s ' ' <\"$f\"); printf '%s\\n' \"$s\" >\"$f\"; done";

  /** The parent of the project, the home and the {@code bin} folder. */
  public final Path top;

  public final Path root;
  public final Path home;
  public final Path bin;

  /** The whole environment of every process; a test may change it. */
  public final Map<String, String> env = new HashMap<>();

  /** How a process ended. */
  public record Ran(int exitCode, String stdout, String stderr) {}

  public Scratch() {
    this(newFolder());
  }

  private Scratch(Path top) {
    this.top = top;
    root = top.resolve("project");
    home = top.resolve("home");
    bin = top.resolve("bin");
    for (String name : List.of("project", "home", "bin", "run", "tmp")) {
      io(
          () ->
              Files.createDirectory(
                  top.resolve(name),
                  PosixFilePermissions.asFileAttribute(
                      PosixFilePermissions.fromString("rwx------"))));
    }
    link(bin.resolve("java"), Path.of(System.getProperty("java.home"), "bin", "java"));
    env.put("HOME", home.toString());
    env.put("LANG", "C.UTF-8");
    env.put("TMPDIR", top.resolve("tmp").toString());
    env.put("XDG_RUNTIME_DIR", top.resolve("run").toString());
    env.put("PATH", bin + ":/usr/bin:/bin");
    write(
        "../home/.gitconfig",
        "[user]\nname = Test\nemail = test@example.com\n[init]\ndefaultBranch = main\n");
    sh("git init -q");
    write(".git/info/exclude", "node_modules\n");
    script("tidy", SQUEEZE);
  }

  /** Returns a scratch project whose {@link #top} takes exactly so many bytes. */
  public static Scratch withTopOfLength(int bytes) {
    Path folder = newFolder();
    int missing = bytes - folder.toString().getBytes(UTF_8).length;
    if (missing < 0) {
      throw new IllegalStateException(
          folder + " is too long; set java.io.tmpdir to a shorter path");
    }
    return new Scratch(io(() -> Files.move(folder, Path.of(folder + "_".repeat(missing)))));
  }

  private static Path newFolder() {
    return io(() -> Files.createTempDirectory("tf").toRealPath());
  }

  public Path path(String relative) {
    return root.resolve(relative).normalize();
  }

  public Path write(String relative, String text) {
    return write(relative, text.getBytes(UTF_8));
  }

  public Path write(String relative, byte[] content) {
    Path file = path(relative);
    io(() -> Files.createDirectories(file.getParent()));
    return io(() -> Files.write(file, content));
  }

  public String read(String relative) {
    return io(() -> Files.readString(path(relative)));
  }

  /** Writes {@code turnfmt.json} from its members, in which {@code '} stands for {@code "}. */
  public void config(String members) {
    write("turnfmt.json", "{" + members.replace('\'', '"') + "}\n");
  }

  /** Puts a shell script on the {@code PATH}, and logs its calls. */
  public Path script(String name, String body) {
    String log = "{ printf '%s\\t' \"$@\"; echo; } >>'" + top.resolve(name + ".calls") + "'";
    Path file = write("../bin/" + name, "#!/bin/sh\n" + log + "\n" + body + "\n");
    return io(
        () -> Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rwxr-xr-x")));
  }

  /** Returns the arguments of each call of a script, with paths relative to the project. */
  public List<List<String>> calls(String name) {
    Path log = top.resolve(name + ".calls");
    return !Files.exists(log)
        ? List.of()
        : io(() -> Files.readAllLines(log)).stream()
            .map(
                line ->
                    Stream.of(line.replace(root + "/", "").split("\t"))
                        .filter(word -> !word.isEmpty())
                        .toList())
            .toList();
  }

  /** Puts real programs on the {@code PATH}. */
  public Scratch use(String... programs) {
    for (String program : programs) {
      link(bin.resolve(program), RealTools.program(program));
    }
    return this;
  }

  /**
   * Links a real npm package into the project's {@code node_modules}, and node onto the {@code
   * PATH}.
   */
  public Scratch npm(String name) {
    return npm(name, ".", name);
  }

  /**
   * Links the real package {@code installed} into a folder's {@code node_modules} as {@code name}.
   */
  public Scratch npm(String installed, String folder, String name) {
    Path real = RealTools.npmPackage(installed);
    Path modules = path(folder).resolve("node_modules");
    link(modules.resolve(name), real);
    JsonNode programs = JsonMapper.shared().readTree(real.resolve("package.json")).path("bin");
    if (programs.isString()) {
      link(
          modules.resolve(".bin").resolve(Path.of(name).getFileName()),
          real.resolve(programs.asString()));
    }
    programs
        .properties()
        .forEach(
            program ->
                link(
                    modules.resolve(".bin").resolve(program.getKey()),
                    real.resolve(program.getValue().asString())));
    return use("node");
  }

  public void link(Path link, Path target) {
    io(() -> Files.createDirectories(link.getParent()));
    io(() -> Files.deleteIfExists(link));
    io(() -> Files.createSymbolicLink(link, target));
  }

  /** Runs a shell command in the project, insists on success and returns its stdout. */
  public String sh(String command) {
    Ran ran = run("", List.of("/bin/sh", "-c", command));
    if (ran.exitCode() != 0) {
      throw new AssertionError(command + ": " + ran);
    }
    return ran.stdout();
  }

  public void commit() {
    sh("git add -A && git commit -qm work");
  }

  /** Prepares a process in the project with the scratch environment and nothing else. */
  public ProcessBuilder process(List<String> command) {
    List<String> throughPath = Stream.concat(Stream.of("/usr/bin/env"), command.stream()).toList();
    ProcessBuilder builder = new ProcessBuilder(throughPath).directory(root.toFile());
    builder.environment().clear();
    builder.environment().putAll(env);
    builder.environment().put("PWD", root.toString());
    return builder;
  }

  /** Runs a process in the project to its end. */
  public Ran run(String stdin, List<String> command) {
    return io(
        () -> {
          Path streams = Files.createTempDirectory(top, "streams");
          Process process =
              process(command)
                  .redirectInput(Files.writeString(streams.resolve("in"), stdin).toFile())
                  .redirectOutput(streams.resolve("out").toFile())
                  .redirectError(streams.resolve("err").toFile())
                  .start();
          if (!process.waitFor(3, TimeUnit.MINUTES)) {
            process.descendants().forEach(ProcessHandle::destroyForcibly);
            process.destroyForcibly();
            throw new AssertionError(command + " did not end");
          }
          return new Ran(
              process.exitValue(),
              new String(Files.readAllBytes(streams.resolve("out")), UTF_8),
              new String(Files.readAllBytes(streams.resolve("err")), UTF_8));
        });
  }

  /** Waits for a condition, and fails after a minute. */
  public static void await(Callable<Boolean> condition) {
    long deadline = System.nanoTime() + TimeUnit.MINUTES.toNanos(1);
    while (!io(condition)) {
      if (System.nanoTime() > deadline) {
        throw new AssertionError("waited in vain");
      }
      LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(10));
    }
  }

  /** Says whether a process runs; one that has ended but was not yet collected does not. */
  public static boolean isRunning(long pid) {
    return ProcessHandle.of(pid).flatMap(process -> process.info().command()).isPresent();
  }

  @Override
  public void afterEach(ExtensionContext context) {
    close();
  }

  @Override
  public void close() {
    io(() -> new ProcessBuilder("rm", "-rf", top.toString()).start().waitFor());
  }

  private static <T> T io(Callable<T> action) {
    try {
      return action.call();
    } catch (Exception e) {
      throw new IllegalStateException(e);
    }
  }
}
