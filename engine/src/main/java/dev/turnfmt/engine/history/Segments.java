package dev.turnfmt.engine.history;

import static java.util.Comparator.comparingLong;

import dev.turnfmt.engine.base.Digests;
import dev.turnfmt.platform.FileTree;
import dev.turnfmt.platform.PrivateFiles;
import dev.turnfmt.platform.UserDirs;
import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ThreadLocalRandom;

/**
 * The files that hold one project's history, in a folder that all projects share.
 *
 * <p>Frames are appended to {@code PROJECT-DAY.VERSION}, each in one write, which the system does
 * not interleave with another; so nobody locks. A full segment gets the time added to its name, and
 * names sort by age. Only the start of a segment lists the folder, and prunes every project's.
 */
record Segments(Path folder, String project, Limits limits) {
  private static final String VERSION = ".1";

  record Limits(long segmentBytes, long projectBytes, long totalBytes, Duration age) {
    static final Limits USUAL = new Limits(4 << 20, 64 << 20, 256 << 20, Duration.ofDays(14));
  }

  private record Found(File file, long modified) {}

  static Segments of(UserDirs user, Path project) {
    Path folder = user.state().resolve("history");
    return new Segments(folder, Digests.hex(project.toString()), Limits.USUAL);
  }

  void append(ByteBuffer frame) throws IOException {
    String stem = project + "-" + Duration.ofMillis(System.currentTimeMillis()).toDays();
    File current = folder.resolve(stem + VERSION).toFile();
    long length = current.length();
    boolean full = length >= limits.segmentBytes();
    if (full) {
      long micros = ChronoUnit.MICROS.between(Instant.EPOCH, Instant.now());
      // Two processes may do this at once, and neither must replace the other's.
      String unique = Long.toHexString(ThreadLocalRandom.current().nextLong());
      current.renameTo(folder.resolve(stem + "-" + micros + "-" + unique + VERSION).toFile());
    }
    if (full || length == 0) {
      PrivateFiles.open(current.toPath(), StandardOpenOption.CREATE).close();
      prune();
    }
    try (OutputStream out = new FileOutputStream(current, true)) {
      out.write(frame.array(), frame.arrayOffset(), frame.limit());
    }
  }

  /** Returns the frames that have not expired, oldest first. */
  List<Frame> read() throws IOException {
    prune();
    List<File> names = own();
    while (true) {
      List<Frame> frames = new ArrayList<>();
      for (File segment : names) {
        frames.addAll(read(segment.toPath()));
      }
      // A segment that was set aside meanwhile would be missed.
      List<File> listed = names;
      names = own();
      if (names.equals(listed)) {
        return frames;
      }
    }
  }

  private static List<Frame> read(Path segment) throws IOException {
    try (FileChannel channel = FileChannel.open(segment)) {
      return FrameReader.read(channel.map(FileChannel.MapMode.READ_ONLY, 0, channel.size()));
    } catch (NoSuchFileException gone) {
      return List.of();
    }
  }

  private List<File> own() {
    return FileTree.entries(folder)
        .filter(file -> projectOf(file).equals(project) && file.getName().endsWith(VERSION))
        .sorted()
        .toList();
  }

  /** The oldest go first, so what is kept of a project has no gap that an undo could jump. */
  private void prune() {
    List<Found> newestFirst =
        FileTree.entries(folder)
            .map(file -> new Found(file, file.lastModified()))
            .sorted(comparingLong(Found::modified).thenComparing(Found::file).reversed())
            .toList();
    Map<String, Long> projectBytes = new HashMap<>();
    long totalBytes = 0;
    for (Found found : newestFirst) {
      File file = found.file();
      long length = file.length();
      boolean stays =
          projectBytes.merge(projectOf(file), length, Long::sum) <= limits.projectBytes()
              && !FileTree.isOlder(file.toPath(), limits.age());
      totalBytes += stays ? length : 0;
      if (!stays || totalBytes > limits.totalBytes()) {
        file.delete();
      }
    }
  }

  private static String projectOf(File segment) {
    return segment.getName().split("-", 2)[0];
  }
}
