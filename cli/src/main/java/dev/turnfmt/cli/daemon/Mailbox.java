package dev.turnfmt.cli.daemon;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.turnfmt.cli.runtime.Invocation;
import dev.turnfmt.platform.AtomicFiles;
import dev.turnfmt.platform.FileTree;
import dev.turnfmt.platform.PrivateFiles;
import java.io.File;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * The private folder in which hooks meet the daemon of one installation, Java and data folder. The
 * first hook makes it, and it outlasts each daemon. Hooks also keep a stock of pipes there.
 */
record Mailbox(Path folder) {
  /** What {@code daemon stop} says through the bell. A hook says an empty line. */
  static final char STOP = 's';

  private static final Duration LEFTOVER_LIFE = Duration.ofMinutes(10);

  /** Returns those of this installation and data folder, which differ in their Java. */
  static List<Mailbox> allOf(Invocation invocation) {
    Path parent = invocation.user().runtime().resolve("turnfmt-daemon");
    return names(parent)
        .sorted()
        .map(name -> new Mailbox(parent.resolve(name)))
        .filter(mailbox -> mailbox.linksTo("home", invocation.installation().directory()))
        .filter(mailbox -> mailbox.linksTo("data", invocation.user().data()))
        .toList();
  }

  private boolean linksTo(String link, Path target) {
    return FileTree.real(folder.resolve(link)).equals(FileTree.real(target));
  }

  Path java() {
    return folder.resolve("java");
  }

  /** Returns the pipe on which the daemon hears that there is a call. */
  Path bell() {
    return folder.resolve("bell");
  }

  /** Opens the file that a daemon locks for as long as it takes calls. */
  FileChannel openLock() throws IOException {
    Files.setPosixFilePermissions(folder, PosixFilePermissions.fromString("rwx------"));
    return PrivateFiles.open(folder.resolve("lock"), StandardOpenOption.CREATE);
  }

  /** Names this process as the one that holds the lock. */
  void moveIn(String description) throws IOException {
    String record = ProcessHandle.current().pid() + "\n" + description;
    AtomicFiles.replacePrivate(tenantFile(), record.getBytes(UTF_8));
  }

  void moveOut() throws IOException {
    Files.deleteIfExists(tenantFile());
  }

  boolean isInhabited() {
    return tenantFile().toFile().exists();
  }

  /** The daemon that takes this mailbox's calls, and what it says of itself. */
  record Tenant(ProcessHandle process, String description) {}

  /** The recorded id counts only if its process was started for this mailbox. */
  Optional<Tenant> tenant() throws IOException {
    String[] record =
        new String(FileTree.read(tenantFile(), 1 << 12).orElse(new byte[0]), UTF_8).split("\n", 2);
    if (record.length < 2 || !record[0].matches("\\d{1,18}")) {
      return Optional.empty();
    }
    return ProcessHandle.of(Long.parseLong(record[0]))
        .filter(this::wasStartedForThis)
        .map(process -> new Tenant(process, record[1]));
  }

  private boolean wasStartedForThis(ProcessHandle process) {
    String line = process.info().commandLine().orElse("");
    return line.contains(" daemon run /") && line.endsWith("/" + FileTree.name(folder));
  }

  /** Says whether a daemon has been here for so long, and a call has waited as long for it. */
  boolean isNeglectedFor(Duration time) {
    return FileTree.isOlder(tenantFile(), time)
        && calls().stream().anyMatch(it -> FileTree.isOlder(it.call(), time));
  }

  /** Returns the hooks that have written a call, or are writing one. */
  List<HookFiles> calls() {
    return names(folder).filter(name -> name.endsWith(HookFiles.CALL)).map(this::filesOf).toList();
  }

  /** Removes the files of hooks that were killed before a daemon took them. */
  void sweep(Predicate<HookFiles> inUse) {
    names(folder)
        .filter(name -> name.contains(".") && !name.endsWith(".pipe"))
        .filter(name -> FileTree.isOlder(folder.resolve(name), LEFTOVER_LIFE))
        .map(this::filesOf)
        .filter(inUse.negate())
        .forEach(HookFiles::delete);
  }

  private HookFiles filesOf(String name) {
    return new HookFiles(folder.resolve(name.substring(0, name.lastIndexOf('.'))));
  }

  private Path tenantFile() {
    return folder.resolve("tenant");
  }

  private static Stream<String> names(Path folder) {
    return FileTree.entries(folder).map(File::getName);
  }
}
