package dev.turnfmt.baton.changes;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.turnfmt.baton.process.ProcessFolder;
import dev.turnfmt.platform.FileTree;
import dev.turnfmt.platform.GitVariables;
import dev.turnfmt.platform.Launch;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.function.BooleanSupplier;

/** The {@code git} command in a directory. */
record Git(Launch launch, ProcessFolder process, BooleanSupplier stop) {
  private static final ProcessFolder.Streams STREAMS =
      new ProcessFolder.Streams("stdin", "stdout", "stderr");

  /** Whatever the person's config says, nothing is left in the repository, and no hook runs. */
  private static final List<String> SETTINGS =
      List.of(
          "core.splitIndex=false",
          "core.hooksPath=/dev/null",
          "core.fsmonitor=",
          "core.safecrlf=false",
          "core.quotePath=false",
          "core.bigFileThreshold=" + Snapshot.MAX_FILE_BYTES);

  /** Returns git at the top of a project's work tree, with a folder for its streams. */
  static Git at(Path project, Map<String, String> environment, Path scratch, BooleanSupplier stop)
      throws IOException {
    Path top =
        FileTree.workTree(project)
            .orElseThrow(() -> new IOException("the project is not in a git work tree"));
    Path program =
        Launch.find("git", top, environment)
            .orElseThrow(() -> new IOException("git is not on the PATH"));
    List<String> command = new ArrayList<>(List.of(program.toString()));
    SETTINGS.forEach(setting -> command.addAll(List.of("-c", setting)));
    command.addAll(List.of("-c", "lfs.storage=" + scratch.resolve("lfs"), "--no-optional-locks"));
    Map<String, String> variables = GitVariables.removedFrom(environment);
    return new Git(new Launch(command, top, variables), new ProcessFolder(scratch), stop);
  }

  Path directory() {
    return launch.directory();
  }

  /** Returns this git in a directory, with further variables. */
  Git in(Path directory, Map<String, String> more) {
    Map<String, String> variables = new HashMap<>(launch.environment());
    variables.putAll(more);
    return new Git(new Launch(launch.arguments(), directory, variables), process, stop);
  }

  /** Returns the one line that a command prints. */
  String ask(String... arguments) throws IOException {
    return text(run(new byte[0], arguments));
  }

  /** Returns the file that holds a command's output until the next command runs. */
  Path run(byte[] input, String... arguments) throws IOException {
    List<String> command = new ArrayList<>(launch.arguments());
    command.addAll(List.of(arguments));
    OptionalInt exitCode =
        process.run(
            new Launch(command, directory(), launch.environment()),
            input,
            STREAMS,
            stop::getAsBoolean);
    if (exitCode.orElse(-1) != 0) {
      String complaint = text(process.file(STREAMS.errors()));
      throw new IOException(
          "git " + arguments[0] + " failed" + (complaint.isEmpty() ? "" : ": " + complaint));
    }
    return process.file(STREAMS.output());
  }

  private static String text(Path file) throws IOException {
    return new String(Files.readAllBytes(file), UTF_8).stripTrailing();
  }
}
