package dev.turnfmt.engine.history;

import static org.assertj.core.api.Assertions.assertThat;

import dev.turnfmt.platform.FileTree;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SegmentsTest {
  private static final Duration AGE = Duration.ofDays(14);
  private static final Segments.Limits SMALL = new Segments.Limits(1000, 5000, 8000, AGE);

  @TempDir Path state;

  @Test
  void aProjectKeepsItsNewestFramesWithoutAGap() throws IOException {
    Segments project = segments("a", SMALL);
    append(project, 0, 200);
    assertThat(storedBytes()).isBetween(3000L, SMALL.projectBytes() + 2 * SMALL.segmentBytes());
    List<Long> kept = ids(project);
    assertThat(kept).isEqualTo(LongStream.range(kept.get(0), 200).boxed().toList());
  }

  @Test
  void allProjectsTogetherAreBounded() throws IOException {
    for (String name : List.of("a", "b", "c", "d")) {
      append(segments(name, SMALL), 0, 30);
      age(Duration.ofMinutes(1));
    }
    assertThat(storedBytes()).isLessThan(SMALL.totalBytes() + 2 * SMALL.segmentBytes());
    assertThat(ids(segments("a", SMALL))).isEmpty();
    assertThat(ids(segments("d", SMALL))).hasSize(30);
  }

  @Test
  void anotherProjectsFlushDropsOneThatIsNeverUsedAgain() throws IOException {
    append(segments("a", SMALL), 0, 1);
    age(AGE.plusMinutes(1));
    append(segments("b", SMALL), 0, 1);
    assertThat(files()).singleElement().matches(file -> file.getName().startsWith("b-"));
  }

  @Test
  void whatHasExpiredIsNotRead() throws IOException {
    append(segments("a", SMALL), 0, 1);
    age(AGE.minusMinutes(1));
    assertThat(ids(segments("a", SMALL))).containsExactly(0L);
    age(Duration.ofMinutes(2));
    assertThat(ids(segments("a", SMALL))).isEmpty();
  }

  @Test
  void writersAtOnceLoseNothingWhileSegmentsFill() throws Exception {
    Segments project = segments("a", new Segments.Limits(5000, 1 << 20, 1 << 20, AGE));
    List<Callable<Long>> writers = new ArrayList<>();
    LongStream.range(0, 4).forEach(at -> writers.add(() -> append(project, at * 250, 250)));
    ExecutorService threads = Executors.newFixedThreadPool(4);
    for (Future<Long> writer : threads.invokeAll(writers)) {
      writer.get();
    }
    threads.shutdown();
    assertThat(ids(project)).hasSize(1000).doesNotHaveDuplicates();
  }

  @Test
  void onlyTheOwnerCanReadIt() throws IOException {
    append(segments("a", SMALL), 0, 20);
    assertThat(mode(state.resolve("history"))).isEqualTo("rwx------");
    assertThat(files())
        .hasSizeGreaterThan(1)
        .allSatisfy(file -> assertThat(mode(file.toPath())).isEqualTo("rw-------"));
  }

  private Segments segments(String project, Segments.Limits limits) {
    return new Segments(state.resolve("history"), project, limits);
  }

  /** Returns the next id. */
  private static long append(Segments project, long firstId, int count) throws IOException {
    for (long id = firstId; id < firstId + count; id++) {
      Frame.Head head = new Frame.Head(id, Instant.EPOCH, "pi", "turn", Path.of("/p"));
      Entry entry = new Entry.Skipped("x".repeat(80), "missing");
      project.append(FrameTest.stored(new Frame(head, List.of(entry))));
    }
    return firstId + count;
  }

  private static List<Long> ids(Segments project) throws IOException {
    return project.read().stream().map(frame -> frame.head().id()).toList();
  }

  private void age(Duration by) {
    files().forEach(file -> file.setLastModified(file.lastModified() - by.toMillis()));
  }

  private long storedBytes() {
    return files().stream().mapToLong(File::length).sum();
  }

  private List<File> files() {
    return FileTree.entries(state.resolve("history")).toList();
  }

  private static String mode(Path path) throws IOException {
    return PosixFilePermissions.toString(Files.getPosixFilePermissions(path));
  }
}
