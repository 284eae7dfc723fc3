package dev.turnfmt.engine.history;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.turnfmt.api.Source;
import dev.turnfmt.engine.base.Cancellation;
import dev.turnfmt.engine.chain.ChainResult;
import dev.turnfmt.engine.config.ConfigSources;
import dev.turnfmt.engine.config.KnownNames;
import dev.turnfmt.engine.config.LoadedConfig;
import dev.turnfmt.engine.git.Git;
import dev.turnfmt.engine.report.Notices;
import dev.turnfmt.engine.report.Summary;
import dev.turnfmt.platform.FileTree;
import dev.turnfmt.platform.UserDirs;
import dev.turnfmt.testing.Scratch;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Records that no ordinary flush leaves, and what an undo makes of them. */
class RecordingTest {
  @RegisterExtension final Scratch scratch = new Scratch();
  private final UserDirs user = UserDirs.of(scratch.env);
  private final ConfigSources project = ConfigSources.read(scratch.root, user);
  private final Notices notices = new Notices();

  @Test
  void aFlushThatWasKilledBeforeItsEndCanBeUndone() throws IOException {
    begin().add(List.of(written("a", "old", "new")));
    assertThat(flushes().get(0).end()).isEmpty();
    assertThat(undo().restored()).containsExactly(scratch.path("a"));
    assertThat(scratch.read("a")).isEqualTo("old");
  }

  @Test
  void theLatestFlushIsTheOneThatWroteLast() throws IOException {
    Recording waitedForTheLock = begin();
    Recording lintedLong = begin();
    lintedLong.add(List.of(written("a", "1", "2")));
    waitedForTheLock.add(List.of(written("a", "2", "3")));
    waitedForTheLock.end(Summary.EMPTY, List.of());
    lintedLong.end(Summary.EMPTY, List.of());
    assertThat(List.of(undo().left(), undo().left())).allMatch(Map::isEmpty);
    assertThat(scratch.read("a")).isEqualTo("1");
  }

  @Test
  void whatAFlushWritesAfterItWasUndoneCanBeUndoneToo() throws IOException {
    Recording running = begin();
    running.add(List.of(written("a", "old", "new")));
    undo();
    running.add(List.of(written("b", "old", "new")));
    assertThat(undo().restored()).containsExactly(scratch.path("b"));
  }

  @Test
  void anUndoThatWasKilledCanBeRedone() throws IOException {
    flush(written("a", "old", "new"), written("b", "old", "new"));
    scratch.write("a", "old");
    assertThat(undo().restored()).containsExactly(scratch.path("a"), scratch.path("b"));
  }

  @Test
  void contentPastTheLimitIsNamedAndNoOlderFlushIsUndoneInstead() throws IOException {
    flush(written("older", "old", "new"));
    flush(written("huge", "x".repeat(Recording.MAX_CONTENT_BYTES), "new"));
    assertThat(segments().get(0).length()).isLessThan(1000);
    assertThat(undo().left()).isEqualTo(Map.of(scratch.path("huge"), Undo.Obstacle.NOT_KEPT));
    assertThat(scratch.read("older")).isEqualTo("new");
    assertThat(undo().restored()).containsExactly(scratch.path("older"));
  }

  @Test
  void filesPastTheLimitAreCountedButAChangeAmongThemIsKept() throws IOException {
    Recording recording = begin();
    recording.add(
        IntStream.range(0, Recording.MAX_FILES + 5)
            .mapToObj(at -> result("f" + at, "same", "same"))
            .toList());
    recording.add(List.of(written("last", "old", "new")));
    recording.end(Summary.EMPTY, List.of());
    assertThat(flushes().get(0).end().orElseThrow().omitted()).isEqualTo(5);
    assertThat(undo().restored()).containsExactly(scratch.path("last"));
  }

  @Test
  void damagedContentIsNeverWrittenAndNoOlderFlushIsUndoneInstead() throws IOException {
    flush(written("older", "old", "new"));
    flush(written("a", "precious", "new"));
    Path segment = segments().get(0).toPath();
    String damaged = Files.readString(segment, ISO_8859_1).replace("precious", "preXious");
    Files.writeString(segment, damaged, ISO_8859_1);
    assertThat(undo().flush().unlistedChanges()).isEqualTo(1);
    assertThat(List.of(scratch.read("a"), scratch.read("older"))).containsOnly("new");
  }

  @Test
  void aFlushInWhichNothingRanWritesNothing() {
    flush();
    assertThat(segments()).isEmpty();
  }

  @Test
  void aFolderThatCannotBeWrittenIsOneNotice() {
    scratch.write(user.state().resolve("history").toString(), "in the way");
    flush(written("a", "old", "new"));
    assertThat(notices.take()).singleElement().asString().contains("XDG_STATE_HOME");
  }

  private Recording begin() {
    return new Recording(user, LoadedConfig.of(project, KnownNames.NONE), "pi", "turn", notices);
  }

  private void flush(ChainResult... slice) {
    Recording recording = begin();
    recording.add(List.of(slice));
    recording.end(Summary.EMPTY, List.of());
  }

  private ChainResult written(String name, String before, String after) {
    scratch.write(name, after);
    return result(name, before, after);
  }

  private ChainResult result(String name, String before, String after) {
    Path path = scratch.path(name);
    var trail = new ChainResult.Trail(List.of("tidy"), List.of(), List.of(), false, false);
    return new ChainResult.Formatted(Source.of(path, before), Source.of(path, after), trail);
  }

  private Undo.Result undo() throws IOException {
    Git git = new Git(Runnable::run, scratch.env, new Cancellation());
    return new Undo(user, project, git, notices).run().orElseThrow();
  }

  private List<PastFlush> flushes() throws IOException {
    return PastFlush.all(user, scratch.root);
  }

  private List<File> segments() {
    return FileTree.entries(user.state().resolve("history")).toList();
  }
}
