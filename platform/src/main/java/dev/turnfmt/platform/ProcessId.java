package dev.turnfmt.platform;

import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Names a process in a text that can be stored: its id, which gets reused, and its start time. */
public final class ProcessId {
  private static final Pattern TEXT = Pattern.compile("(\\d{1,18}) (\\d{1,18})");

  /** Start times are derived from the boot time, which the system adjusts. */
  private static final Duration START_TOLERANCE = Duration.ofSeconds(2);

  private ProcessId() {}

  public static String of(ProcessHandle process) {
    return process.pid() + " " + process.info().startInstant().orElse(Instant.EPOCH).toEpochMilli();
  }

  /** Returns the process, unless it is gone or the text is damaged. */
  public static Optional<ProcessHandle> find(String text) {
    Matcher words = TEXT.matcher(text);
    if (!words.matches()) {
      return Optional.empty();
    }
    Instant started = Instant.ofEpochMilli(Long.parseLong(words.group(2)));
    return ProcessHandle.of(Long.parseLong(words.group(1)))
        .filter(process -> startedAbout(started, process));
  }

  private static boolean startedAbout(Instant moment, ProcessHandle process) {
    return process
        .info()
        .startInstant()
        .filter(actual -> Duration.between(moment, actual).abs().compareTo(START_TOLERANCE) < 0)
        .isPresent();
  }
}
