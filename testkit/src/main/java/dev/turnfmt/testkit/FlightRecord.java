package dev.turnfmt.testkit;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;
import jdk.jfr.Recording;
import jdk.jfr.consumer.RecordedEvent;
import jdk.jfr.consumer.RecordedFrame;
import jdk.jfr.consumer.RecordedThread;
import jdk.jfr.consumer.RecordedThreadGroup;
import jdk.jfr.consumer.RecordingFile;

/**
 * Finds the processes that a plugin starts by itself and the files that it writes, through the
 * JDK's flight recorder. That misses none, however short-lived, and says whose code it was.
 */
final class FlightRecord implements AutoCloseable {
  private static final String PROCESS_START = "jdk.ProcessStart";
  private static final String FILE_WRITE = "jdk.FileWrite";
  private static final Pattern JDK = Pattern.compile("(javax?|jdk|sun|com\\.sun)\\..*");
  private static final Pattern HOST =
      Pattern.compile("dev\\.turnfmt\\.(engine\\..*|platform\\..*|testkit\\.(Io|FlightRecord))");

  /** Where a log goes is the host's choice. */
  private static final Pattern LOGGING =
      Pattern.compile("(java\\.util\\.logging|ch\\.qos\\.logback|org\\.apache\\.logging)\\..*");

  private final Bench bench;
  private final Recording recording = new Recording();

  FlightRecord(Bench bench) {
    this.bench = bench;
    recording.enable(PROCESS_START).withStackTrace();
    recording.enable(FILE_WRITE).withStackTrace().withoutThreshold().with("throttle", "off");
    recording.start();
  }

  /** Ends the recording, and returns the first breach of each kind. */
  List<String> breaches() {
    recording.stop();
    Path dump = bench.top.resolve("flight.jfr");
    Map<String, String> found = new TreeMap<>();
    try {
      recording.dump(dump);
      try (RecordingFile events = new RecordingFile(dump)) {
        while (events.hasMoreEvents()) {
          RecordedEvent event = events.readEvent();
          breach(event).ifPresent(text -> found.putIfAbsent(event.getEventType().getName(), text));
        }
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return List.copyOf(found.values());
  }

  @Override
  public void close() {
    recording.close();
  }

  private Optional<String> breach(RecordedEvent event) {
    // Other recordings in this JVM add their events to ours.
    boolean isStart = event.getEventType().getName().equals(PROCESS_START);
    if (!isStart && !event.getEventType().getName().equals(FILE_WRITE)) {
      return Optional.empty();
    }
    String target = event.getString(isStart ? "command" : "path");
    if (target == null || event.getStackTrace() == null) {
      return Optional.empty();
    }
    List<RecordedFrame> stack = event.getStackTrace().getFrames();
    Optional<RecordedFrame> author = stack.stream().filter(frame -> !isIn(JDK, frame)).findFirst();
    if (author.filter(frame -> isIn(HOST, frame)).isPresent() || !isOurs(event, target, stack)) {
      return Optional.empty();
    }
    String place = author.map(FlightRecord::place).orElse("");
    return isStart ? Optional.of(started(target, place, stack)) : wrote(target, place, stack);
  }

  /**
   * On a shared or an older thread, an event is ours if it names our folder or the task is ours.
   */
  private boolean isOurs(RecordedEvent event, String target, List<RecordedFrame> stack) {
    Optional<RecordedFrame> task =
        stack.stream().filter(frame -> !isIn(JDK, frame)).reduce((inner, outer) -> outer);
    return Optional.ofNullable(event.getThread()).filter(this::isOurs).isPresent()
        || target.contains(bench.top.toString())
        || task.filter(this::isInSubject).isPresent();
  }

  /** A thread of the common pool has the group of whoever first needed it. */
  private boolean isOurs(RecordedThread thread) {
    RecordedThreadGroup group = thread.getThreadGroup();
    return group != null
        && bench.threads.groupName().equals(group.getName())
        && !String.valueOf(thread.getJavaName()).startsWith("ForkJoinPool.commonPool");
  }

  private boolean isInSubject(RecordedFrame frame) {
    return bench
        .instance
        .map(instance -> instance.getClass().getName() + "$")
        .filter(prefix -> (className(frame) + "$").startsWith(prefix))
        .isPresent();
  }

  private static String started(String command, String place, List<RecordedFrame> stack) {
    String what = " (" + command + ")" + place + ". ";
    boolean inAvailability =
        stack.stream()
            .takeWhile(frame -> !isIn(HOST, frame))
            .anyMatch(frame -> frame.getMethod().getName().matches("(lambda\\$)?availability.*"));
    return inAvailability
        ? "starts a process in availability, by itself" + what + Fixes.PROCESS_IN_AVAILABILITY
        : "starts a process by itself"
            + what
            + "Leave that to a tool's Context.run, runOnFiles, runInPlace or ask, which add a"
            + " deadline and end what it starts.";
  }

  private Optional<String> wrote(String path, String place, List<RecordedFrame> stack) {
    Path file = Path.of(path).toAbsolutePath().normalize();
    if (file.startsWith("/dev")
        || bench.seen.cacheFolders.stream().anyMatch(file::startsWith)
        || stack.stream().anyMatch(frame -> isIn(LOGGING, frame))) {
      return Optional.empty();
    }
    return Optional.of(
        "wrote %s by itself%s. Return new content as an Outcome, and keep caches and scratch files"
                .formatted(file, place)
            + " in Context.cacheFolder.");
  }

  private static String place(RecordedFrame frame) {
    return ", at %s.%s, line %d"
        .formatted(className(frame), frame.getMethod().getName(), frame.getLineNumber());
  }

  private static boolean isIn(Pattern classes, RecordedFrame frame) {
    return classes.matcher(className(frame)).matches();
  }

  private static String className(RecordedFrame frame) {
    return frame.getMethod().getType().getName();
  }
}
