package dev.turnfmt.engine.git;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import dev.turnfmt.api.CommandResult;
import dev.turnfmt.api.Source;
import dev.turnfmt.platform.FileTree;
import dev.turnfmt.platform.GitVariables;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The index of one work tree. Content goes in and out in its form in the work tree, so line ends
 * and filters are git's affair.
 */
public record Index(Git git, Path top, Path file) {
  private static final int MAX_DRAFT_BYTES = 1 << 20;
  private static final int LOCK_ATTEMPTS = 20;
  private static final long RETRY_NANOS = TimeUnit.MILLISECONDS.toNanos(50);

  /** Returns the files with staged content; one that was renamed shows as new. */
  public List<Change> staged() throws IOException {
    return diff("--no-renames").stream().filter(change -> !change.deletes()).toList();
  }

  /** Returns the staged changes, deletions and renames included. */
  public List<Change> allChanges() throws IOException {
    return diff("--find-renames");
  }

  /** Returns what {@link #staged} does, less what a merge in progress has changed by itself. */
  public List<Change> stagedByHand() throws IOException {
    Optional<String> merged = git.commit(top, "MERGE_HEAD");
    if (merged.isEmpty()) {
      return staged();
    }
    String base = git.mergeBase(top, merged.get()).orElse(Git.HEAD);
    Set<Path> theirs = Set.copyOf(git.changedBetween(top, base, merged.get()));
    // The message that git has drafted lists the conflicts.
    byte[] draft =
        FileTree.read(GitDirectory.of(top).resolve("MERGE_MSG"), MAX_DRAFT_BYTES)
            .orElse(new byte[0]);
    Set<String> conflicts =
        new String(draft, UTF_8)
            .lines()
            .map(line -> line.replaceFirst("^.?\t", ""))
            .collect(toSet());
    return staged().stream()
        .filter(
            it ->
                !theirs.contains(it.file())
                    || conflicts.contains(FileTree.relative(top, it.file())))
        .toList();
  }

  /** Leaves out the files that the person has told git to pass over: staging would undo that. */
  public List<Change> lessHidden(List<Change> changes) throws IOException {
    if (changes.isEmpty()) {
      return changes;
    }
    Set<Path> hidden =
        Stream.of(run(file, List.of("ls-files", "-v", "-z"), new byte[0]).stdout().split("\0"))
            .filter(entry -> entry.matches("(?s)[Ssh] .*"))
            .map(entry -> top.resolve(entry.substring(2)))
            .collect(toSet());
    return changes.stream().filter(change -> !hidden.contains(change.file())).toList();
  }

  private List<Change> diff(String arguments) throws IOException {
    String diff = Change.DIFF + " --cached " + arguments + " --";
    return Change.parse(top, run(file, List.of(diff.split(" ")), new byte[0]).stdoutBytes());
  }

  /** Returns those files that hold in the work tree just what is staged. */
  public Set<Path> stagedWhole(List<Change> changes) throws IOException {
    Map<Path, String> staged = changes.stream().collect(toMap(Change::file, Change::id));
    List<Path> present =
        Git.askable(
            changes.stream()
                .map(Change::file)
                .filter(path -> Files.isRegularFile(path, LinkOption.NOFOLLOW_LINKS))
                .toList());
    List<String> ids = git.contentIds(top, present);
    return IntStream.range(0, present.size())
        .filter(at -> ids.get(at).equals(staged.get(present.get(at))))
        .mapToObj(present::get)
        .collect(toSet());
  }

  public Source content(Change change) throws IOException {
    List<String> show = List.of("cat-file", "--filters", pathOption(change), change.id());
    return Source.of(change.file(), run(file, show, new byte[0]).stdoutBytes());
  }

  /** Says whether this content is what is staged. */
  boolean holds(Change change, Source content) throws IOException {
    return Blobs.names(change.id(), content)
        || change.id().equals(hash(content, pathOption(change)));
  }

  /** Stages files as they are in the work tree. */
  void add(List<Path> files) throws IOException {
    update("--stdin", files.stream().map(path -> FileTree.relative(top, path)));
  }

  /** Stages other content in the place of a change, and leaves the work tree alone. */
  public void replace(Change change, Source staged, Source content) throws IOException {
    // Under text=auto git leaves the CRLF of a file that has them in the index.
    boolean keepsCr = Blobs.names(change.id(), staged) && staged.text().contains("\r\n");
    String id = hash(content, keepsCr ? "--no-filters" : pathOption(change), "-w");
    put(List.of(new Change(change.file(), change.from(), change.mode(), id)));
  }

  void put(List<Change> changes) throws IOException {
    update(
        "--index-info",
        changes.stream()
            .map(it -> it.mode() + " " + it.id() + "\t" + FileTree.relative(top, it.file())));
  }

  private String hash(Source content, String... options) throws IOException {
    List<String> hash = new ArrayList<>(List.of("hash-object", "--stdin"));
    hash.addAll(List.of(options));
    return run(file, hash, content.bytes()).stdout().strip();
  }

  private String pathOption(Change change) {
    return "--path=" + FileTree.relative(top, change.file());
  }

  private void update(String form, Stream<String> records) throws IOException {
    byte[] input = records.map(record -> record + "\0").collect(joining()).getBytes(UTF_8);
    if (input.length == 0) {
      return;
    }
    List<String> update = List.of("update-index", "-z", form);
    onceUnlocked(file, update, input);
    // `git commit PATH` commits a second index, and holds the one that stays in the lock file.
    if (FileTree.name(file).startsWith("next-index-")) {
      onceUnlocked(file.resolveSibling("index.lock"), update, input);
    }
  }

  /** An editor's {@code git status} takes the lock now and then, and git does not wait for it. */
  private void onceUnlocked(Path index, List<String> arguments, byte[] input) throws IOException {
    for (int attempt = 1; ; attempt++) {
      try {
        run(index, arguments, input);
        return;
      } catch (IOException e) {
        if (attempt == LOCK_ATTEMPTS || !String.valueOf(e.getMessage()).contains(".lock")) {
          throw e;
        }
        LockSupport.parkNanos(RETRY_NANOS);
      }
    }
  }

  private CommandResult run(Path index, List<String> arguments, byte[] input) throws IOException {
    return git.run(top, arguments, Map.of(GitVariables.INDEX, index.toString()), input);
  }
}
